import type { Card } from '../../cards/types.ts';
import type { Steps } from '../../shared/steps.ts';
import type { Situation } from './in-force.ts';
import { type Kind, toProblem } from './spend-problem.ts';
import { type Effort, meets, search } from './spend-search.ts';

/** Cards to add. */
export type Way = Situation['lines'];

export interface Spending {
	/**
	 * `found` comes with no ways if only those already shown turned up. `none` is certain, and
	 * `gave-up` is not. `spent` means that there is nothing to add.
	 */
	verdict: 'found' | 'none' | 'gave-up' | 'spent' | 'no-budget';
	ways: Way[];
}

const WAYS = 3;
const TRIES_A_WAY = 16;
/** Bounds the time and the memory of a search. */
const STEPS = 500_000;
const COPIES_A_LINE = 4;
const LINES_A_KIND = 15;

/**
 * A few ways to bring an army to its budget exactly, unlike each other and those `shown`. Each
 * supplies what the rules still lack, breaks no rule, and makes no broken one worse.
 */
export function* spendTheRest(
	situation: Situation,
	cards: Card[],
	shown: Way[] = [],
	steps = STEPS,
): Steps<Spending> {
	if (situation.budget === null) return { verdict: 'no-budget', ways: [] };
	const problem = yield* toProblem(situation, situation.budget, cards);
	const nothing = problem.bounds.map(() => 0);
	if (meets(problem.bounds, nothing)) return { verdict: 'spent', ways: [] };

	const effort: Effort = { steps, random: seeded(shown.length) };
	const ways: Way[] = [];
	for (let slot = 0; slot < WAYS; slot++) {
		const known = [...shown, ...ways];
		const used = new Set(known.flat().map(({ card }) => card.id));
		let best: { way: Way; likeness: number } | undefined;
		for (let tries = 0; tries < TRIES_A_WAY && best?.likeness !== 0; tries++) {
			// Half the tries favour new cards; the others can find what that would always pass over.
			const avoided = tries % 2 ? new Set<string>() : used;
			const order = yield* arrange(problem.kinds, avoided, effort.random);
			const counts = yield* search(problem, order, effort);
			if (typeof counts === 'string') {
				if (!known.length && !best) return { verdict: counts, ways };
				break;
			}
			const way = [...counts].flatMap(([kind, count]) => deal(kind, count, avoided, effort.random));
			const likeness = Math.max(0, ...known.map((other) => overlap(way, other)));
			if (likeness < (best?.likeness ?? 1)) best = { way, likeness };
		}
		if (best) ways.push(best.way);
	}
	return { verdict: 'found', ways };
}

/** Shuffles within ranks: leaders, unused cards, used ones, and last those that spend nothing. */
function* arrange(kinds: Kind[], avoided: Set<string>, random: () => number): Steps<Kind[]> {
	yield;
	const ranks: Kind[][] = [[], [], [], []];
	for (const kind of shuffled(kinds, random)) {
		const used = kind.members.every(({ card }) => avoided.has(card.id));
		ranks[kind.leads ? 0 : kind.weights[0] <= 0 ? 3 : used ? 2 : 1].push(kind);
	}
	return ranks.flat();
}

/** Shares a kind's copies among its cards, a few each. */
function deal({ members }: Kind, count: number, avoided: Set<string>, random: () => number): Way {
	const mixed = shuffled(members, random);
	const queue = [false, true].flatMap((used) =>
		mixed.filter(({ card }) => avoided.has(card.id) === used),
	);
	const few = Math.max(COPIES_A_LINE, Math.ceil(count / LINES_A_KIND));
	const taken = new Map<Card, number>();
	for (let place = 0, left = count; left; place++) {
		const { card, spare } = queue[place % queue.length];
		const had = taken.get(card) ?? 0;
		const more = Math.min(left, few, spare - had);
		taken.set(card, had + more);
		left -= more;
	}
	return [...taken].map(([card, quantity]) => ({ card, quantity }));
}

/** The share of `way`'s cards that `other` has too. It is 1 only if `way` adds nothing to it. */
function overlap(way: Way, other: Way): number {
	const theirs = new Map(other.map(({ card, quantity }) => [card.id, quantity]));
	const shares = way.map(({ card, quantity }): number =>
		theirs.has(card.id) ? (theirs.get(card.id) === quantity ? 1 : 0.9) : 0,
	);
	return shares.reduce((sum, share) => sum + share) / way.length;
}

function shuffled<Item>(items: Item[], random: () => number): Item[] {
	const result = [...items];
	for (let end = result.length - 1; end > 0; end--) {
		const place = Math.floor(random() * (end + 1));
		[result[end], result[place]] = [result[place], result[end]];
	}
	return result;
}

/** The same question gets the same suggestions. */
function seeded(seed: number): () => number {
	let state = Math.imul(seed + 1, 0x9e3779b1);
	return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}
