import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { card } from '../../testing/cards.ts';
import { canAdd } from './can-add.ts';
import { games, heroGames, richGames, situation, worsens } from './testing/referee.ts';

const KAARTHUL = card('Kaar’thul', { type: 'Hero', faction: 'Gath' });
const ANWYN = card('Anwyn', { type: 'Hero', faction: 'Sylvan' });
const GRUNT = card('Grunt', { type: 'Unit', faction: 'Gath', gold: 2 });
const ARCHER = card('Archer', { type: 'Unit', faction: 'Sylvan', gold: 3 });
const SELLSWORD = card('Sellsword', { type: 'Unit', gold: 5 });
const ALL = [KAARTHUL, ANWYN, GRUNT, ARCHER, SELLSWORD];

const one = (...cards) => cards.map((card) => [1, card]);
const names = (cards) => cards.map(({ name }) => name);
const addable = (...how) => names(ALL.filter(canAdd(situation(...how))));

describe('canAdd', () => {
	it('hides nothing for a lacking hero, but a hero that the units do not suit', () => {
		expect(addable([])).toEqual(names(ALL));
		expect(addable(one(GRUNT))).toEqual(['Kaar’thul', 'Grunt', 'Archer', 'Sellsword']);
	});

	it('hides a second hero, other factions and what costs too much', () => {
		expect(addable(one(KAARTHUL), { budget: null })).toEqual(['Grunt', 'Sellsword']);
		expect(
			addable([
				[1, KAARTHUL],
				[39, GRUNT],
			]),
		).toEqual(['Grunt']);
		expect(
			addable(
				[
					[1, KAARTHUL],
					[999, GRUNT],
				],
				{ budget: null },
			),
		).toEqual(['Sellsword']);
	});

	it('agrees with adding the card and looking', () => {
		const property = fc.property(
			fc.oneof(games, heroGames, richGames, richGames, richGames),
			fc.boolean(),
			({ situation: draft, cards }, isDraft) => {
				const situation = isDraft ? draft : { ...draft, limits: null };
				expect(cards.map(canAdd(situation))).toEqual(
					cards.map((card) => !worsens(situation, [card])),
				);
			},
		);
		fc.assert(property, { seed: 4, numRuns: 2000 });
	});
});
