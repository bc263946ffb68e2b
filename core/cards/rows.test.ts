import { expect, it } from 'vitest';
import { toCards, toDatabase, toRow } from './rows.ts';

const COLUMNS = ['id', 'name', 'gold', 'tags'];

it('gives every card every column, and keeps a zero', () => {
	expect(
		toCards(
			[
				['a', 'Imp', 0, ['Fast']],
				['b', 'Ogre'],
			],
			COLUMNS,
		),
	).toEqual([
		{ id: 'a', name: 'Imp', gold: 0, tags: ['Fast'] },
		{ id: 'b', name: 'Ogre', gold: null, tags: null },
	]);
});

it('writes a row in the order of the columns', () => {
	expect(toRow({ gold: 0, name: 'Imp', id: 'a', other: 1 }, COLUMNS)).toEqual([
		'a',
		'Imp',
		0,
		null,
	]);
});

it('joins chunks in order, without flattening list cells', () => {
	const manifest = { columns: COLUMNS };
	const chunks = [[['a', 'Imp', 1, ['Fast', 'Small']]], [], [['b', 'Ogre', 5, null]]];
	expect(toDatabase({ manifest, chunks })).toEqual({
		manifest,
		cards: [
			{ id: 'a', name: 'Imp', gold: 1, tags: ['Fast', 'Small'] },
			{ id: 'b', name: 'Ogre', gold: 5, tags: null },
		],
	});
});
