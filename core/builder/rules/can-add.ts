import type { Card } from '../../cards/types.ts';
import { costOf, roundTotal } from '../../cards/values.ts';
import { LIMITS } from '../../shared/limits.ts';
import {
	allOf,
	type CardTest,
	type Demand,
	leadersOf,
	rulesInForce,
	type Situation,
	suits,
	sumOver,
} from './in-force.ts';

function cardsWhere({ lines }: Situation, test = (_card: Card, held: number) => held > 0): Card[] {
	return lines.filter(({ card, quantity }) => test(card, quantity)).map(({ card }) => card);
}

/** Whether one more copy fits the budget, breaks no rule, and makes no broken one worse. */
export function canAdd(situation: Situation): CardTest {
	const { settings, budget } = situation;
	const demands = rulesInForce(situation);
	const spare = spareCopies(situation, demands);
	const within = (most: number, weigh: (card: Card) => number): CardTest => {
		const room = Math.max(0, roundTotal(most - sumOver(situation, weigh)));
		return (card) => roundTotal(weigh(card)) <= room;
	};
	const tests = [
		within(budget ?? Infinity, (card) => costOf(card, settings)),
		(card: Card) => spare(card) > 0,
	];
	for (const demand of demands) {
		if (demand.kind === 'tally') tests.push(within(demand.most, demand.weigh));
		if (demand.kind !== 'match') continue;
		const held = cardsWhere(situation);
		const leaders = leadersOf(demand, held);
		// A first leader must suit the cards already there; another can only suit more of them.
		const waiting = leaders.length ? [] : held.map(demand.needs);
		tests.push((card) =>
			demand.leads(card)
				? waiting.every((needs) => suits(needs, [demand.offers(card)]))
				: suits(demand.needs(card), leaders),
		);
	}
	return allOf(tests);
}

/** How many more copies of a card the army may take, whatever they cost. */
export function spareCopies(
	{ lines, limits }: Situation,
	demands: Demand[],
): (card: Card) => number {
	const held = new Map(lines.map(({ card, quantity }) => [card.id, quantity]));
	const caps = demands.filter((demand) => demand.kind === 'copies');
	return (card) => {
		let most = Math.min(LIMITS.quantity, limits ? (limits.get(card.id) ?? 0) : Infinity);
		for (const cap of caps) if (cap.most < most && cap.covers(card)) most = cap.most;
		return Math.max(0, Math.floor(most) - (held.get(card.id) ?? 0));
	};
}
