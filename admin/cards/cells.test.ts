import { expect, it } from 'vitest';
import { card, SETTINGS } from '../../core/testing/cards.ts';
import { choicesOf, readCell } from './cells.ts';

const GOLD = { key: 'gold', label: 'Gold', type: 'number' };
const FACTION = { key: 'faction', label: 'Faction', type: 'choice', options: ['Sylvan', 'Nomad'] };

it('offers each choice once, and none for a number', () => {
	const cards = ['Gath', 'Sylvan', null, ['Gath', 'Deep']].map((faction) =>
		card('Imp', { faction, gold: 1 }),
	);
	expect(choicesOf(FACTION, cards)).toEqual(['Gath', 'Deep', 'Sylvan', 'Nomad']);
	expect(choicesOf(GOLD, cards)).toEqual([]);
});

it.each([
	[' 3 ', 3],
	['0', 0],
	['', null],
	['N', null],
])('reads “%s” as %j with no caveat', (typed, value) => {
	expect(readCell(typed, GOLD, [], SETTINGS)).toEqual({ value, caveat: undefined });
});

it('warns of a word in a number’s box', () => {
	expect(readCell('three', GOLD, [], SETTINGS).caveat).toContain('“three” is not a number');
});
