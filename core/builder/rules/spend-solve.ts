import type { Rule } from '../../cards/types.ts';
import type { Steps } from '../../shared/steps.ts';
import type { Offer } from './offers.ts';
import { type Effort, shuffled } from './spend-effort.ts';
import {
	type Batch,
	type Kind,
	type Model,
	type SpendProblem,
	toProblem,
} from './spend-problem.ts';
import { search, SLACK } from './spend-search.ts';
import { checkWay, COPIES_A_LINE, toWay, type Way } from './spend-way.ts';

/** `none` is certain. `beyond` names the rules that spoilt what the arithmetic allowed. */
export type Outcome =
	{ verdict: 'found'; way: Way } | { verdict: 'none' | 'gave-up' | 'beyond'; rules?: Rule[] };

/** Tells the cards that other ways have. */
export type Used = (offer: Offer) => boolean;

/** A role, and the least that one of its cards adds to each sum that no role affects. */
interface Part {
	batch: Batch;
	weights: number[];
	offers: Offer[];
}

const LINES_A_KIND = 15;
const CASTS_A_PAUSE = 2000;
/** Weighing so many batches takes about as long as a step of the search. */
const BATCHES_A_STEP = 2;

/**
 * Finds ways by arithmetic. It first chooses a cast: the roles to add, such as a leader's. That
 * turns the rules into sums with constant bounds, which `search` solves or proves impossible.
 */
export class Solver {
	private readonly model: Model;
	private readonly effort: Effort;
	private readonly parts: Part[];
	/** How much the cast may add to each of those sums. */
	private readonly room: number[];

	/** Null if no cast could help. */
	static *prepare(model: Model, effort: Effort): Steps<Solver | null> {
		const loose = yield* toProblem(model);
		if (!loose) return null;
		const order = arrange(loose.kinds, () => false, effort.random);
		const counts = yield* search(loose.bounds, order, { ...effort });
		return counts === 'none' ? null : new Solver(model, effort, loose);
	}

	private constructor(model: Model, effort: Effort, { kinds, bounds }: SpendProblem) {
		this.model = model;
		this.effort = effort;
		this.room = bounds.map(({ most }, at) =>
			kinds.reduce((room, { weights, spare }) => room - Math.min(0, weights[at]) * spare, most),
		);
		const parts = new Map<string, Part>();
		for (const { batches, weights } of kinds) {
			for (const batch of batches.filter(({ role }) => role)) {
				const part = parts.get(batch.role) ?? { batch, weights, offers: [] };
				part.weights = weights.map((one, at) => Math.max(0, Math.min(one, part.weights[at])));
				for (const offer of batch.offers) part.offers.push(offer);
				parts.set(batch.role, part);
			}
		}
		this.parts = [...parts.values()];
	}

	*solve(isUsed: Used): Steps<Outcome> {
		const { model, effort } = this;
		const parts = shuffled(this.parts, effort.random, ({ offers }) => offers.every(isUsed));
		for (const cast of this.casts(parts)) {
			if (effort.steps-- <= 0) return { verdict: 'gave-up' };
			if (cast || effort.steps % CASTS_A_PAUSE === 0) yield;
			const problem = cast && (yield* toProblem(model, cast));
			if (!problem) continue;
			effort.steps -= Math.floor(model.batches.length / BATCHES_A_STEP);
			const counts = yield* search(
				problem.bounds,
				arrange(problem.kinds, isUsed, effort.random),
				effort,
			);
			if (counts === 'none') continue;
			if (counts === 'gave-up') return { verdict: counts };
			const way = [...counts].flatMap(([kind, count]) => deal(kind, count, isUsed, effort.random));
			const { sound, rules } = checkWay(model.start, way);
			return sound ? { verdict: 'found', way } : { verdict: 'beyond', rules };
		}
		return { verdict: 'none' };
	}

	/** Every cast, the smallest first. Null stands for one that has no room, nor any that holds it. */
	private *casts(parts: Part[]): Generator<Batch[] | null> {
		yield [];
		const queue = [{ cast: [] as Batch[], room: this.room, next: 0 }];
		for (const { cast, room, next } of queue) {
			for (let place = next; place < parts.length; place++) {
				const { batch, weights } = parts[place];
				const left = room.map((most, at) => most - weights[at]);
				const fits = left.every((most) => most > -SLACK);
				if (fits) queue.push({ cast: [...cast, batch], room: left, next: place + 1 });
				yield fits ? queue.at(-1)!.cast : null;
			}
		}
	}
}

/** Ranks the cast first, then unused cards, used ones, and last those that spend nothing. */
function arrange(kinds: Kind[], isUsed: Used, random: () => number): Kind[] {
	return shuffled(kinds, random, ({ hasRole, weights, batches }) => {
		if (hasRole) return 0;
		if (weights[0] <= 0) return 3;
		return batches.every(({ offers }) => offers.every(isUsed)) ? 2 : 1;
	});
}

/** Shares a kind's copies among its cards, a few each. */
function deal({ batches }: Kind, count: number, isUsed: Used, random: () => number): Way {
	const members = batches.flatMap(({ offers, spare }) => offers.map((offer) => ({ offer, spare })));
	const queue = shuffled(members, random, ({ offer }) => isUsed(offer));
	const few = Math.max(COPIES_A_LINE, Math.ceil(count / LINES_A_KIND));
	const taken = new Map<Offer, number>();
	for (let place = 0, left = count; left; place++) {
		const { offer, spare } = queue[place % queue.length];
		const had = taken.get(offer) ?? 0;
		const more = Math.min(left, few, spare - had);
		taken.set(offer, had + more);
		left -= more;
	}
	return toWay(taken);
}
