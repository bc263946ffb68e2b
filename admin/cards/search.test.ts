import { expect, it } from 'vitest';
import { card, catalog } from '../../core/testing/cards.ts';
import { searcher } from './search.ts';

const find = searcher(
	catalog([
		card('Élan Rider', { faction: 'Sylvan', gold: 12 }),
		card('Orc', { id: 'x7', faction: 'Gath', _aliases: ['Grunt'] }),
	]),
);

it.each([
	[' ', ['Élan Rider', 'Orc']],
	['SYLVAN elan', ['Élan Rider']],
	['12', ['Élan Rider']],
	['grunt', ['Orc']],
	['x7', ['Orc']],
	['orc sylvan', []],
	['null', []],
])('finds for “%s” %j', (query, names) => {
	expect(find(query).map(({ name }) => name)).toEqual(names);
});
