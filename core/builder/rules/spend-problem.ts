import { roundTotal } from '../../cards/values.ts';
import { grouper, type List } from '../../rules/evaluate.ts';
import { type Formula, measuresIn, nodesOf, turnsOnList } from '../../rules/tree.ts';
import { forEachInSteps, type Steps } from '../../shared/steps.ts';
import type { Demand } from './demands.ts';
import type { Offer } from './offers.ts';
import type { PlacedLine } from './situation.ts';
import { excessOf, type Outlook, type Standing } from './standing.ts';
import { probeReader, triggersOf } from './traits.ts';

/** Offers that nothing can tell apart. */
export interface Batch {
	offers: Offer[];
	/** How many copies of each may be added. */
	spare: number;
	/** What they bring that the list lacks: a leader's values, say, or the lifting of a rule. */
	role: string;
}

/** Batches that the problem's sums cannot tell apart. Searching these keeps it small. */
export interface Kind {
	/** What a copy adds to each of the sums. */
	weights: number[];
	hasRole: boolean;
	batches: Batch[];
	spare: number;
}

/** Spending the rest, as arithmetic. */
export interface SpendProblem {
	kinds: Kind[];
	/** What the added cards must add up to: their cost first, then each rule's sum and each role. */
	bounds: { least: number; most: number }[];
}

/** What the arithmetic can hold of a list's rules. Leaving out the rest loses no way. */
export interface Model {
	start: Standing;
	outlooks: Outlook[];
	batches: Batch[];
}

const isSum = (formula: Formula): boolean =>
	formula.type === 'apply'
		? ['+', '-'].includes(formula.operator) && formula.parts.every(isSum)
		: formula.type === 'copies' || formula.type === 'sum';

/** Whether, once the roles are chosen, a rule is a sum between constants or a cap on copies. */
function isArithmetic({ tree }: Demand): boolean {
	const { when, unless, each, measure, least, most } = tree;
	const isCap = each === true && measure.type === 'copies' && !measure.where;
	const varying = isCap && most?.type === 'own' ? [least] : [least, most];
	return (
		(each ? isCap : isSum(measure)) &&
		!measuresIn(varying).length &&
		!nodesOf(varying).some(({ type }) => type === 'own') &&
		![when, unless].some((holding) => holding && holding.copies > 1) &&
		!triggersOf(tree).some(({ test }) => turnsOnList(test))
	);
}

export function* toModel(start: Standing, offers: Offer[]): Steps<Model> {
	const outlooks = start.outlooks.filter(({ demand }) => isArithmetic(demand));
	const triggers = outlooks.flatMap(({ demand }) => triggersOf(demand.tree));
	const roleOf = probeReader(triggers, start.situation.settings);
	const present = new Set(start.list.map(roleOf));
	const batches: Batch[] = [];
	const known = new Map<unknown, Map<string, Batch>>();
	yield* forEachInSteps(offers, (offer) => {
		const spare = start.spare(offer);
		if (!spare) return;
		const [like, name] = [start.holds(offer) ? offer : offer.traits, `${offer.cost} ${spare}`];
		const alike = known.get(like) ?? known.set(like, new Map()).get(like)!;
		if (!alike.has(name)) {
			const role = offer.line.seen ? roleOf(offer.line) : '';
			batches.push({ offers: [], spare, role: present.has(role) ? '' : role });
			alike.set(name, batches.at(-1)!);
		}
		alike.get(name)!.offers.push(offer);
	});
	return { start, outlooks, batches };
}

/**
 * The problem of adding cards of just these roles, each at least once, or null if that plainly
 * cannot be done. With no `cast` any card may be added, and rules that roles affect are left out.
 */
export function* toProblem(model: Model, cast?: Batch[]): Steps<SpendProblem | null> {
	const { start } = model;
	const { budget, settings } = start.situation;
	const roles = (cast ?? []).map(({ role }) => role);
	const list: List = [...start.list, ...(cast ?? []).map(({ offers }) => offers[0].line)];
	const outlooks = model.outlooks.filter(({ demand }) =>
		cast ? demand.isAwake(list) && !demand.obstacleIn(list) : !triggersOf(demand.tree).length,
	);
	const takes = (demand: Demand, line: PlacedLine): boolean =>
		(line.seen || !!demand.section) && demand.takes(line, list);
	const taken = (demand: Demand): List => start.all.filter((line) => takes(demand, line));

	const sums = outlooks
		.filter(({ demand }) => !demand.tree.each)
		.map(({ demand, readings }) => {
			const { amount, least, most } = demand.read('', taken(demand), list);
			// A sum that is too high already may stay so, but not grow.
			const room = Math.min(Math.max(0, most - amount), most + excessOf(readings.get('')) - amount);
			return { demand, least: least - amount, most: roundTotal(room) };
		})
		.filter(({ least, most }) => least > -Infinity || most < Infinity);
	if (sums.some(({ demand, most }) => most < 0 && demand.tree.measure.type === 'copies'))
		return null;

	const byCard = grouper(true, settings);
	const caps = outlooks
		.filter(({ demand }) => demand.tree.each)
		.map(({ demand }) => {
			const held = byCard(taken(demand));
			return ({ line, key }: Offer): number => {
				if (!takes(demand, line)) return Infinity;
				const { amount, most } = demand.read(key, [...(held.get(key) ?? []), line], list);
				return Math.floor(most - amount) + 1;
			};
		});

	const kinds = new Map<string, Kind>();
	yield* forEachInSteps(model.batches, (batch) => {
		const { offers, role } = batch;
		if (cast && role && !roles.includes(role)) return;
		const [offer] = offers;
		const spare = Math.min(batch.spare, ...caps.map((cap) => cap(offer)));
		if (spare <= 0) return;
		const weights = [
			budget === null ? 0 : offer.cost,
			...sums.map(({ demand }) =>
				takes(demand, offer.line) ? demand.measure([offer.line], list) : 0,
			),
			...roles.map((one) => Number(one === role)),
		];
		const key = String(weights);
		if (!kinds.has(key))
			kinds.set(key, { weights, hasRole: roles.includes(role), batches: [], spare: 0 });
		const kind = kinds.get(key)!;
		kind.batches.push({ ...batch, spare });
		kind.spare += spare * offers.length;
	});

	const left = budget === null ? 0 : start.left;
	return {
		kinds: [...kinds.values()],
		bounds: [
			{ least: left, most: left },
			...sums,
			...roles.map(() => ({ least: 1, most: Infinity })),
		],
	};
}
