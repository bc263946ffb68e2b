import type { Rule } from '../../cards/types.ts';
import { roundTotal } from '../../cards/values.ts';
import type { Reading } from './demands.ts';
import type { Offer } from './offers.ts';
import type { ChosenLine, Situation } from './situation.ts';
import { excessOf, type Standing } from './standing.ts';
import { judge } from './verdict.ts';

/** Cards to add. A line has a section only where Add would not put its card there. */
export type Way = ChosenLine[];

/** So that a list looks like one, a card gets more copies than this only if it must. */
export const COPIES_A_LINE = 4;

export const toWay = (taken: Map<Offer, number>): Way =>
	Array.from(taken, ([{ line, chosen }, quantity]) => ({
		card: line.card,
		quantity,
		...(chosen && { section: chosen }),
	}));

export const withWay = (situation: Situation, way: Way): Situation => ({
	...situation,
	lines: [...situation.lines, ...way],
});

/**
 * The checker's word on a way. It must spend the budget exactly, meet every least, break no most,
 * and break none further. `rules` has those that it fails.
 */
export function checkWay(start: Standing, way: Way): { sound: boolean; rules: Rule[] } {
	const { situation, outlooks } = start;
	const { faults, total } = judge(withWay(situation, way));
	const rules = faults.flatMap((fault) => {
		if (fault.type !== 'rule') return [];
		const before = outlooks.find(({ demand }) => demand === fault.demand)!.readings;
		const fails = (one: Reading) =>
			one.amount < one.least || excessOf(one) > excessOf(before.get(one.group));
		return fault.readings.some(fails) ? [fault.demand.rule] : [];
	});
	const overdraws = faults.some(
		(fault) =>
			fault.type === 'draft' &&
			fault.cards.some(({ id }) => way.some(({ card }) => card.id === id)),
	);
	return {
		sound: !rules.length && !overdraws && total === roundTotal(situation.budget ?? total),
		rules,
	};
}
