import { expect, it } from 'vitest';
import { applyToParty, blankParty, readParty } from './party.ts';
import { Seeded, taken, THIRD } from './testing/table.ts';

function pair() {
	const ash = new Seeded(THIRD, [taken('wizard', 3)], { int: 14 }).book('tome', {
		spells: 'Glass Coat',
	});
	const bo = new Seeded(THIRD, [taken('wizard', 3)], { name: 'Bo', int: 14 });
	let party = { ...blankParty(), characters: [ash.character, bo.character] };
	const run = (action) => {
		const outcome = applyToParty(party, action, THIRD);
		party = outcome.party;
		return outcome.report.refused[0]?.why;
	};
	const holders = () =>
		party.characters.flatMap(({ id, books }) =>
			books.filter((book) => book.id === 'tome').map(() => id),
		);
	const give = {
		type: 'receive',
		id: 'bo',
		book: ash.character.books[1],
		spells: ash.character.spells,
	};
	const change = (id, action) => run({ type: 'change', id, action, seed: 'x' });
	return { run, change, holders, give, party: () => party };
}

it('undoes and redoes a transfer for both characters at once', () => {
	const { run, holders, give } = pair();
	run(give);
	expect(run(give)).toBe('Bo already has “tome”.');
	run({ type: 'undo', id: 'ash' });
	expect(holders()).toEqual(['ash']);
	run({ type: 'redo', id: 'bo' });
	expect(holders()).toEqual(['bo']);
});

it('will not undo a transfer from under the taker’s later changes', () => {
	const { run, change, holders, give } = pair();
	run(give);
	change('bo', { type: 'master', book: 'tome', classKey: 'wizard' });
	expect(run({ type: 'undo', id: 'ash' })).toMatch('also changed Bo');
	expect(holders()).toEqual(['bo']);
});

it('will not bring back a removed book that another has since received', () => {
	const { run, change, holders, give } = pair();
	change('ash', { type: 'removeBook', book: 'tome' });
	run(give);
	expect(run({ type: 'undo', id: 'ash' })).toMatch('Another character has that book');
	expect(holders()).toEqual(['bo']);
});

it('gives a copied character books of their own', () => {
	const { run, holders, party } = pair();
	run({ type: 'add', id: 'copy', character: party().characters[0] });
	expect(holders()).toEqual(['ash']);
	expect(party().characters[2].books.map(({ name }) => name)).toEqual(['First spellbook', 'tome']);
});

it('keeps a damaged character as it was, beside the others', () => {
	const [ash, bo] = pair().party().characters;
	const damaged = { ...ash, books: 7 };
	expect(readParty({ ...blankParty(), characters: [damaged, bo] })).toMatchObject({
		characters: [bo],
		unreadable: [damaged],
	});
	expect([{ format: 2 }, null, { format: 1 }].map(readParty)).toEqual([
		'newer',
		'damaged',
		'damaged',
	]);
});
