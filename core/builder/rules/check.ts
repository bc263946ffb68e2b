import type { Card } from '../../cards/types.ts';
import { costOf, roundTotal } from '../../cards/values.ts';
import { __, locale } from '../../shared/i18n.ts';
import { LIMITS } from '../../shared/limits.ts';
import { describeRule } from '../../settings/describe-rule.ts';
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

/** A broken rule. */
export interface Warning {
	text: string;
	/** The cards that break it; none where the fault is that cards are lacking. */
	cards: Card[];
}

/** The broken rules, in the owner's order. The budget is the counter's to show. */
export function checkRules(situation: Situation): Warning[] {
	const { settings, lines, limits } = situation;
	if (!lines.length) return [];
	const warnings = rulesInForce(situation).flatMap((demand): Warning[] => {
		const fault = findFault(demand, situation);
		if (!fault) return [];
		const text = describeRule(demand.rule, settings);
		if (fault.sum === undefined) return [{ text, cards: fault.cards }];
		const sum = fault.sum.toLocaleString(locale());
		/* translators: 1: a rule, such as "Hero: Exactly 1 card."; 2: the number that breaks it. */
		return [{ text: __('%1$s This army has %2$s.', text, sum), cards: fault.cards }];
	});
	const cards = cardsWhere(
		situation,
		(card, quantity) => !!limits && quantity > (limits.get(card.id) ?? 0),
	);
	if (cards.length)
		warnings.push({
			text: __('This draft has more copies of these cards than the army that it was drafted from:'),
			cards,
		});
	return warnings;
}

function findFault(demand: Demand, situation: Situation): { cards: Card[]; sum?: number } | null {
	let cards: Card[];
	if (demand.kind === 'tally') {
		const sum = sumOver(situation, demand.weigh);
		if (sum < demand.least) return { cards: [], sum };
		if (sum <= demand.most) return null;
		return { cards: cardsWhere(situation, (card) => demand.weigh(card) > 0), sum };
	} else if (demand.kind === 'copies') {
		cards = cardsWhere(situation, (card, held) => held > demand.most && demand.covers(card));
	} else {
		const leaders = leadersOf(demand, cardsWhere(situation));
		cards = cardsWhere(situation, (card) => !suits(demand.needs(card), leaders));
	}
	return cards.length ? { cards } : null;
}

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
