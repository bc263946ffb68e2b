import type { Card, Rule, Section } from '../../cards/types.ts';
import { layoutOf } from '../../rules/layout.ts';
import { nodesOf } from '../../rules/tree.ts';
import { forEachInSteps, type Steps } from '../../shared/steps.ts';
import { type Offer, offersOf } from './offers.ts';
import type { Situation } from './situation.ts';
import { heeding } from './spend-advice.ts';
import { seeded } from './spend-effort.ts';
import { grow } from './spend-grow.ts';
import { toModel } from './spend-problem.ts';
import { type Outcome, Solver, type Used } from './spend-solve.ts';
import { checkWay, type Way } from './spend-way.ts';
import { Standing } from './standing.ts';

export type { Way };

export interface Spending {
	/**
	 * `found` comes with no ways if only those already shown turned up. `spent` means that there is
	 * nothing to add. Only `none` is certain that no way exists: the search may also run out of steps
	 * (`gave-up`), meet a rule that it cannot reason about (`beyond`), or find only what goes against
	 * advice (`unadvised`).
	 */
	verdict: 'found' | 'spent' | 'none' | 'gave-up' | 'beyond' | 'unadvised';
	ways: Way[];
	/** For `beyond` and `unadvised`, the rules in the way. */
	rules?: Rule[];
}

type Finder = (isUsed: Used) => Steps<Outcome>;

const WAYS = 3;
const TRIES_A_WAY = 16;
/** Bounds the time and the memory of a search. */
const STEPS = 500_000;

const NOTHING_USED: Used = () => false;

/**
 * A few ways to finish a list, unlike each other and those `shown`. Each reaches the budget
 * exactly if there is one, meets every least, breaks no most, and breaks none further.
 */
export function* spendTheRest(
	situation: Situation,
	cards: Card[],
	shown: Way[] = [],
	steps = STEPS,
): Steps<Spending> {
	const { all, mosts, none } = heeding(situation.settings);
	const choices = layoutOf(situation.settings, situation.formatKey).sections.filter(
		({ byChoice, unseen, uncounted, least }) => byChoice && (least || !unseen || !uncounted),
	);
	const needed = choices.filter((section) => isNeeded(section, situation));
	const finderFor = (start: Standing, sections: Section[]) =>
		prepare(start, cards, sections, steps, seeded(shown.length));

	// Only when nothing else works does a way use a sideboard, or fall short of an advised least.
	const plans = [{ settings: all, sections: needed }];
	if (mosts !== all || needed.length < choices.length)
		plans.push({ settings: mosts, sections: choices });
	let outcome: Outcome = { verdict: 'none' };
	for (const { settings, sections } of plans) {
		const start = new Standing({ ...situation, settings });
		if (checkWay(start, []).sound) return { verdict: 'spent', ways: [] };
		const find = yield* finderFor(start, sections);
		outcome = yield* find(usedBy(shown));
		if (outcome.verdict === 'found')
			return { verdict: 'found', ways: yield* vary(outcome.way, find, shown) };
	}

	if (none !== all) {
		const find = yield* finderFor(new Standing({ ...situation, settings: none }), choices);
		const plain: Outcome = yield* find(NOTHING_USED);
		if (plain.verdict !== 'found') outcome = plain;
		else {
			const { sound, rules } = checkWay(new Standing({ ...situation, settings: mosts }), plain.way);
			if (!sound) return { verdict: 'unadvised', ways: [], rules };
			return { verdict: 'found', ways: likenessOf(plain.way, shown) < 1 ? [plain.way] : [] };
		}
	}
	return shown.length ? { verdict: 'found', ways: [] } : { ...outcome, ways: [] };
}

/** Whether a section that only the player fills may have to hold cards. */
function isNeeded({ key, leads }: Section, situation: Situation): boolean {
	const namesIt = (tree: unknown) =>
		nodesOf(tree).some((node) => node.type === 'in' && node.section === key);
	return (
		!!leads ||
		offersOf(situation).demands.some(
			({ tree }) => tree.least && namesIt([tree.cards, tree.measure]),
		)
	);
}

function* prepare(
	start: Standing,
	cards: Card[],
	sections: Section[],
	steps: number,
	random: () => number,
): Steps<Finder> {
	const { settings, formatKey, budget } = start.situation;
	const [layout, { offerIn }] = [layoutOf(settings, formatKey), offersOf(start.situation)];
	const offers: Offer[] = [];
	yield* forEachInSteps(cards, (card) => {
		const usual = offerIn(undefined)(card);
		if (!usual.listed) return;
		offers.push(usual);
		for (const one of sections) if (layout.admits(one, card)) offers.push(offerIn(one.key)(card));
	});
	const solver = yield* Solver.prepare(yield* toModel(start, offers), { steps, random });
	const effort = { steps, random };

	// Arithmetic is the surer way to an exact total, and growing gives the more natural deck.
	return function* (isUsed) {
		if (!solver) return { verdict: 'none' };
		const solved = budget === null ? undefined : yield* solver.solve(isUsed);
		if (solved?.verdict === 'found' || solved?.verdict === 'none') return solved;
		const way = yield* grow(start, offers, isUsed, effort);
		return way ? { verdict: 'found', way } : (solved ?? (yield* solver.solve(isUsed)));
	};
}

function usedBy(ways: Way[]): Used {
	const ids = new Set(ways.flat().map(({ card }) => card.id));
	return ({ line }) => ids.has(line.card.id);
}

/** For each place, the least like the others of a few tries. It asks less the longer it tries. */
function* vary(first: Way, find: Finder, shown: Way[]): Steps<Way[]> {
	const ways: Way[] = [];
	for (let slot = 0; slot < WAYS; slot++) {
		const known = [...shown, ...ways];
		let best = { way: first, likeness: slot ? 1 : likenessOf(first, known) };
		for (let tries = 0; tries < TRIES_A_WAY && best.likeness > tries / TRIES_A_WAY / 2; tries++) {
			// Half the tries favour new cards; the others can find what that would always pass over.
			const outcome = yield* find(tries % 2 ? NOTHING_USED : usedBy(known));
			if (outcome.verdict !== 'found') break;
			const likeness = likenessOf(outcome.way, known);
			if (likeness < best.likeness) best = { way: outcome.way, likeness };
		}
		if (best.likeness < 1) ways.push(best.way);
	}
	return ways;
}

const likenessOf = (way: Way, others: Way[]): number =>
	Math.max(0, ...others.map((other) => overlap(way, other)));

/** The share of `way`'s cards that `other` has too. It is 1 only if `way` adds nothing to it. */
function overlap(way: Way, other: Way): number {
	const nameOf = ({ card, section }: Way[number]): string => `${card.id} ${section}`;
	const theirs = new Map(other.map((line) => [nameOf(line), line.quantity]));
	const shares = way.map((line): number => {
		const quantity = theirs.get(nameOf(line));
		return quantity === line.quantity ? 1 : quantity ? 0.9 : 0;
	});
	return shares.reduce((sum, share) => sum + share) / way.length;
}
