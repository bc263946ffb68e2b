import { expect, it } from 'vitest';
import { card } from '../testing/cards.ts';
import { CardIndex } from './card-index.ts';
import { isPressed, pinValues, pressPin, shareRoom } from './pins.ts';

const CLAN = { key: 'clan', label: 'Clan', type: 'choice', options: ['Wolf', 'Unused'] };
const clans = ['Ant', 'Bee', 'Bee', 'Wolf', null];
const index = new CardIndex(
	clans.map((clan, at) => card(`Card ${at}`, { clan })),
	[CLAN],
);
const is = (value, not?) => ({ field: 'clan', op: 'is', value, not });

it('offers the values that cards have, giving room to the owner’s and then the commonest', () => {
	expect(pinValues(index, CLAN)).toEqual({
		values: ['Wolf', 'Ant', 'Bee'],
		ranked: ['Wolf', 'Bee', 'Ant'],
	});
});

it('shares the room in turns, and gives each field at least one value', () => {
	expect(shareRoom([Array(40).fill(2), [3, 3]], 16)).toEqual([5, 2]);
	expect(
		shareRoom(
			[
				[9, 1],
				[9, 1],
			],
			5,
		),
	).toEqual([1, 1]);
	expect(shareRoom([], 5)).toEqual([]);
});

it('adds a filter, removes it however it was typed, and replaces its opposite or a blank one', () => {
	expect(pressPin(index, [is('Ant')], CLAN, 'Bee')).toEqual([is('Ant'), is('Bee')]);
	expect(pressPin(index, [is('bee'), is('Ant')], CLAN, 'Bee')).toEqual([is('Ant')]);
	expect(isPressed(index, [is('Bee', true)], CLAN, 'Bee')).toBe(false);
	expect(pressPin(index, [is('Bee', true), is('')], CLAN, 'Bee')).toEqual([is('Bee')]);
});
