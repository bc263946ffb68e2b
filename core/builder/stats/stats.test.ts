import fc from 'fast-check';
import { expect, it } from 'vitest';
import { card, SETTINGS } from '../../testing/cards.ts';
import { costCurve } from './curve.ts';
import { splits } from './split.ts';

const line = (quantity, values) => ({ card: card('Card', values), quantity });
const curve = (...costs) =>
	costCurve(
		costs.map((gold) => line(2, { gold })),
		SETTINGS,
	);
const text = (bars) => bars.map(({ label, cards }) => `${label}:${cards}`).join(' ');

it('counts copies at each cost, with gaps, and keeps words and null out of the average', () => {
	const { bars, others, average } = curve(null, 3, 0, 'X', 3);
	expect([text(bars), text(others), average]).toEqual(['0:2 1:0 2:0 3:4', 'X:2 N:2', 2]);
	expect(curve(null)).toMatchObject({ bars: [], average: null });
	expect(costCurve([], { ...SETTINGS, costField: null })).toBeNull();
});

it('steps by fractions, below zero, and by ranges where costs lie far apart', () => {
	expect(text(curve(0.1, 0.3).bars)).toBe('0.1:2 0.2:0 0.3:2');
	expect(text(curve(-1, 0.5).bars)).toBe('-1:2 -0.5:0 0:0 0.5:2');
	expect(text(curve(10, 49, 50, 180).bars)).toBe('0–49:4 50–99:2 100–149:0 150–199:2');
});

it('puts every card in one of a few bars', () => {
	const cost = fc.tuple(fc.integer(), fc.constantFrom(1, 3, 100, 1e9)).map(([a, b]) => a / b);
	const property = fc.property(fc.array(cost, { minLength: 1 }), (costs) => {
		const { bars } = curve(...costs);
		expect(bars.length).toBeLessThanOrEqual(16);
		expect(bars.reduce((sum, { cards }) => sum + cards, 0)).toBe(2 * costs.length);
	});
	fc.assert(property, { seed: 4, numRuns: 300 });
});

it('splits by the listed choice fields, in the order of their options', () => {
	const lines = [
		line(3, { type: 'Unit', gold: 0.1 }),
		line(1, { type: 'Ally', gold: 4, faction: 'Gath' }),
		line(1, { type: 'Hero', faction: 'gath', owner: 'Argog' }),
	];
	const summary = (settings) =>
		splits(lines, settings).map(({ field, parts }) => [
			field.key,
			text(parts),
			parts.map(({ cost }) => cost),
		]);
	expect(summary(SETTINGS)).toEqual([
		['type', 'Hero:1 Unit:3 Ally:1', [0, 0.3, 4]],
		['faction', 'Gath:2 N:3', [4, 0.3]],
	]);
	const fields = SETTINGS.fields.map((field) => ({ ...field, column: false }));
	expect(summary({ ...SETTINGS, fields }).map(([key]) => key)).toEqual([
		'type',
		'faction',
		'owner',
	]);
	expect(splits([line(1, {})], SETTINGS)).toEqual([]);
});
