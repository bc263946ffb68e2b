import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { defaultBookOf, figuresOf } from './books.ts';
import { castersOf } from './caster.ts';
import { freeSpellsLeft } from './free-spells.ts';
import { bookLink, readBookLink, sentBook } from './links-and-files.ts';
import { applyToParty, blankParty, readParty } from './party.ts';
import { FIFTH, Seeded, taken, THIRD } from './testing/table.ts';

/** Has 3 starting spells in 3.5 and 6 in 5e. */
const wizard = (rules = THIRD, name = 'Ash') =>
	new Seeded(rules, [taken('wizard', 1)], { int: 11, name });

/** Runs an action of the party on the two characters. */
function together(pair, action) {
	const before = { ...blankParty(), characters: pair.map(({ character }) => character) };
	const { party } = applyToParty(before, action, THIRD);
	pair.forEach((each, place) => (each.character = party.characters[place]));
	return party;
}

const hand = (from, to, book = from.character.books.find(({ id }) => id === 'ash-0-0')) =>
	together([from, to], { type: 'receive', id: to.character.id, ...sentBook(from.character, book) });

describe('a lent book', () => {
	const lender = () => wizard().do('learn', { spells: 'Glass Coat, Door Bell' }).book('spare');

	it('comes back as one’s own and the default, with what was paid for what is still in it', () => {
		const [ash, bo] = [lender(), wizard(THIRD, 'Bo')];
		hand(ash, bo);
		expect(bo.character.books[1]).toMatchObject({
			own: false,
			entries: [{ paid: 0 }, { paid: 0 }],
		});
		bo.character.books[1].entries.pop();
		bo.do('stock', { book: 'ash-0-0', spells: 'Sting' });
		hand(bo, ash);
		const book = defaultBookOf(ash.character);
		expect(book.name).toBe('First spellbook');
		expect(figuresOf(THIRD, book)).toMatchObject({ paid: 100, costToWrite: 200 });
	});

	it('comes back by link as it left, and stays mastered for one who borrows it again', () => {
		const [ash, bo] = [lender(), wizard(THIRD, 'Bo')];
		const [book] = ash.character.books;
		const post = (from, to) => {
			const game = { database: 'spells', rules: THIRD };
			const link = bookLink(game, sentBook(from.character, book));
			from.do('removeBook', { book: book.id });
			together([to], { type: 'receive', id: to.character.id, ...readBookLink(game, link) });
		};
		post(ash, bo);
		post(bo.do('master', { book: book.id }), ash);
		expect(ash.character.books[0]).toEqual(book);
		post(ash, bo);
		expect(bo.character.books[1]).toMatchObject({ own: false, mastered: true });
	});

	it('leaves no trace when the lending is undone', () => {
		const [ash, bo] = [lender(), wizard(THIRD, 'Bo')];
		const before = [ash.character, bo.character];
		const { party } = applyToParty(hand(ash, bo), { type: 'undo', id: 'ash' }, THIRD);
		expect(party.characters[0]).toEqual(before[0]);
	});
});

describe('forgetting a free spell', () => {
	const free = { spells: 'Glass Coat', free: true };
	const forget = (ash) => freeSpellsLeft(ash.do('forget', { spell: 'Glass Coat' }).caster);

	it.each([
		[THIRD, 'Glass Coat', 3],
		[FIFTH, 'Dart', 6],
	])('gives it back and erases it, so learning it again uses it again', (rules, spell, all) => {
		const ash = wizard(rules).do('learn', { spells: spell, free: true }).do('forget', { spell });
		expect([freeSpellsLeft(ash.caster), ash.character.books[0].entries]).toEqual([all, []]);
		expect(freeSpellsLeft(ash.do('learn', { spells: spell, free: true }).caster)).toBe(all - 1);
	});

	it('gives nothing back while a copy is left, and counts it once if it is learned again', () => {
		const ash = wizard()
			.do('learn', free)
			.book('spare')
			.do('learn', { ...free, book: 'spare' });
		expect(forget(ash)).toBe(2);
		expect(freeSpellsLeft(ash.do('learn', free).caster)).toBe(2);
		expect(forget(ash)).toBe(2);
		const erase = (book) => {
			together([ash], {
				type: 'change',
				id: 'ash',
				action: { type: 'erase', book, spell: 'glass-coat' },
			});
			return freeSpellsLeft(ash.caster);
		};
		expect(['ash-0-0', 'spare'].map(erase)).toEqual([2, 3]);
	});

	it('gives nothing back while its book is lent', () => {
		const ash = wizard().do('learn', free);
		hand(ash, wizard(THIRD, 'Bo'));
		expect(forget(ash)).toBe(2);
	});

	it('gives it back when the lent book returns without it', () => {
		const [ash, bo] = [wizard().do('learn', free), wizard(THIRD, 'Bo')];
		hand(ash, bo);
		expect(forget(ash)).toBe(2);
		bo.character.books[1].entries.pop();
		hand(bo, ash);
		expect(freeSpellsLeft(ash.caster)).toBe(3);
	});

	it('gives it back to one who once mastered another’s book with the same spell', () => {
		const ash = wizard().do('learn', free).book('loan', { own: false, spells: 'Glass Coat' });
		ash.do('master', { book: 'loan' }).do('removeBook', { book: 'loan' });
		expect([forget(ash), ash.character.books[0].entries]).toEqual([3, []]);
	});

	it('is unlike forgetting one that was paid for, which stays written', () => {
		const ash = wizard().do('learn', { spells: 'Glass Coat' });
		expect([forget(ash), ash.character.books[0].entries.length]).toEqual([3, 1]);
	});
});

it('reads a stored character who has lent a book, forgotten a free spell and chosen to pay', () => {
	const file = new URL('../../tests/fixtures/characters-v1-lent.json', import.meta.url);
	const party = readParty(JSON.parse(readFileSync(file, 'utf8')));
	const back = { type: 'receive', id: 'ash', book: party.characters[1].books[1], spells: [] };
	const [ash] = applyToParty(party, back, THIRD).party.characters;
	expect(ash).toMatchObject({
		paysToLearn: true,
		books: [{ own: true, entries: [{ paid: 0 }, { paid: 100 }] }],
	});
	expect(freeSpellsLeft(castersOf(ash, THIRD)[0])).toBe(2);
});
