import { expect, it } from 'vitest';
import { LIMITS } from '../shared/limits.ts';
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
	expect([{ format: 2 }, null, { format: 1, characters: 7 }].map(readParty)).toEqual([
		'newer',
		'damaged',
		'damaged',
	]);
});

it('changes the others around a damaged character, and has it back once it is readable', () => {
	const { run, give, party } = pair();
	run(give);
	const [ash, bo] = party().characters;
	const read = readParty({ ...party(), characters: [{ ...ash, format: 2 }, bo], unreadable: null });
	const undone = applyToParty(read, { type: 'undo', id: 'bo' }, THIRD);
	expect(undone.report.refused[0].why).toMatch('deleted or damaged');
	const action = { type: 'master', book: 'tome', classKey: 'wizard' };
	const after = applyToParty(read, { type: 'change', id: 'bo', action, seed: 'x' }, THIRD).party;
	expect(after.characters).toMatchObject([{ known: [{ spell: 'glass-coat' }] }]);
	const mended = after.unreadable.map((each) => ({ ...each, format: 1 }));
	expect(readParty({ ...after, unreadable: mended }).characters[1]).toEqual(ash);
});

it('lets neither a damaged step nor a huge book make a character unreadable', () => {
	const { run, give, party } = pair();
	const undo = [{ label: '', changes: [{ id: 'ash', parts: { known: 7 } }] }];
	const { report } = applyToParty({ ...party(), undo }, { type: 'undo', id: 'ash' }, THIRD);
	expect(report.refused[0].why).toMatch('damaged');
	const entries = Array.from({ length: LIMITS.listLines }, (_, at) => ({
		spell: `${at}`,
		level: 1,
	}));
	expect(run({ ...give, id: 'ash', book: { ...give.book, id: 'huge', entries } })).toMatch(
		'more spells than Ash can keep',
	);
});

it('keeps one book when two tabs give it away, or take one link, at once', () => {
	const { run, holders, give, party } = pair();
	run({ type: 'create', id: 'cy', profile: party().characters[1] });
	run({ ...give, onlyIfHeld: true });
	run({ ...give, id: 'cy' });
	expect(holders()).toEqual(['cy']);
	expect(run({ type: 'undo', id: 'ash' })).toMatch('other changes that depend on it');
	run({ type: 'undo', id: 'cy' });
	run({ type: 'undo', id: 'ash' });
	expect(holders()).toEqual(['ash']);
});
