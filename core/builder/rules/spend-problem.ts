import type { Card } from '../../cards/types.ts';
import { costOf, roundTotal } from '../../cards/values.ts';
import type { Steps } from '../../shared/steps.ts';
import { spareCopies } from './can-add.ts';
import { leadersOf, rulesInForce, type Situation, sumOver } from './in-force.ts';

/** Cards that neither the budget nor any rule can tell apart. Searching these keeps it small. */
export interface Kind {
	/** What a copy adds to each of the problem's sums. */
	weights: number[];
	leads: boolean;
	/** For each matching rule: what a leader offers, or what another card needs. */
	values: string[][];
	members: { card: Card; spare: number }[];
	spare: number;
}

/** Spending the rest, as arithmetic. */
export interface SpendProblem {
	kinds: Kind[];
	/** What the added cards must add up to: their cost first, then each counting or summing rule. */
	bounds: { least: number; most: number }[];
	/** For each matching rule: what the army's leaders offer, and what its other cards need. */
	matches: { leaders: string[][]; needs: string[][] }[];
}

const CARDS_A_PAUSE = 250;

export function* toProblem(
	situation: Situation,
	budget: number,
	cards: Card[],
): Steps<SpendProblem> {
	const demands = rulesInForce(situation);
	const tallies = demands.filter((demand) => demand.kind === 'tally');
	const matches = demands.filter((demand) => demand.kind === 'match');
	const spareOf = spareCopies(situation, demands);
	const cost = (card: Card): number => costOf(card, situation.settings);

	const kinds = new Map<string, Kind>();
	for (const [place, card] of cards.entries()) {
		if (place % CARDS_A_PAUSE === 0) yield;
		const spare = spareOf(card);
		if (!spare) continue;
		const weights = [cost(card), ...tallies.map(({ weigh }) => weigh(card))];
		const leads = matches.some((match) => match.leads(card));
		const values = matches.map(({ offers, needs }) => (leads ? offers(card) : needs(card)));
		const key = JSON.stringify([weights, leads, values]);
		if (!kinds.has(key)) kinds.set(key, { weights, leads, values, members: [], spare: 0 });
		const kind = kinds.get(key)!;
		kind.members.push({ card, spare });
		kind.spare += spare;
	}

	const held = situation.lines.map(({ card }) => card);
	const left = budget - situation.lines.reduce((sum, at) => sum + at.quantity * cost(at.card), 0);
	return {
		kinds: [...kinds.values()],
		bounds: [
			{ least: left, most: left },
			...tallies.map(({ weigh, least, most }) => {
				const sum = sumOver(situation, weigh);
				// A sum that is too high already may stay so, but not grow.
				return { least: least - sum, most: Math.max(0, roundTotal(most - sum)) };
			}),
		],
		matches: matches.map((match) => ({
			leaders: leadersOf(match, held),
			needs: held.map(match.needs),
		})),
	};
}
