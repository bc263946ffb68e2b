import { expect, it } from 'vitest';
import { costOf, findField, roundTotal, showValue } from './values.ts';

const SETTINGS = { costField: 'gold', fields: [{ key: 'gold', label: 'Gold', type: 'number' }] };

it('shows null as its label, and zero as zero', () => {
	const shown = [null, undefined, 0, 'X', ['Fast', 'Small']].map((value) => showValue(value, 'N'));
	expect(shown).toEqual(['N', 'N', '0', 'X', 'Fast, Small']);
});

it('finds a field by its key alone', () => {
	expect(findField(SETTINGS, 'gold').label).toBe('Gold');
	expect([findField(SETTINGS, 'Gold'), findField(SETTINGS, null)]).toEqual([undefined, undefined]);
});

it('charges nothing for null and words, and one a card without a cost field', () => {
	const costs = [3, -1, 0.5, null, '2+'].map((gold) => costOf({ gold }, SETTINGS));
	expect(costs).toEqual([3, -1, 0.5, 0, 0]);
	expect(costOf({ gold: 3 }, { ...SETTINGS, costField: null })).toBe(1);
});

it('drops binary noise and keeps real fractions', () => {
	expect([0.1 + 0.2, 1.1 * 3, 0.125].map(roundTotal)).toEqual([0.3, 3.3, 0.125]);
});
