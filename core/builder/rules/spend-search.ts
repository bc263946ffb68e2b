import type { Steps } from '../../shared/steps.ts';
import type { Effort } from './spend-effort.ts';
import type { Kind, SpendProblem } from './spend-problem.ts';

/** Totals are rounded to millionths, so sums this close are equal. */
export const SLACK = 5e-7;
const STEPS_A_PAUSE = 200;

/** A decision on how many copies of one kind to take. */
interface Choice {
	key: string;
	sums: number[];
	untried: Iterator<number, void>;
	count: number;
}

/**
 * Finds how many of each kind solve the problem, depth first, remembering dead ends. It misses
 * nothing, so `none` is certain. The order only decides which solution is found.
 */
export function* search(
	bounds: SpendProblem['bounds'],
	kinds: Kind[],
	effort: Effort,
): Steps<Map<Kind, number> | 'none' | 'gave-up'> {
	const ahead = yield* lookAhead(kinds, bounds.length);
	const deadEnds = new Set<string>();
	// A stack of our own, since there can be more kinds than a browser has call frames.
	const path: Choice[] = [];
	let sums = bounds.map(() => 0);

	for (; effort.steps > 0; effort.steps--) {
		if (effort.steps % STEPS_A_PAUSE === 0) yield;
		const place = path.length;
		if (meets(bounds, sums)) {
			return new Map(path.flatMap(({ count }, at) => (count ? [[kinds[at], count]] : [])));
		}
		const left = bounds[0].most - sums[0];
		if (place < kinds.length && divides(ahead[place].unit, left)) {
			const key = `${place} ${sums.map((sum) => Math.round(sum * 1e9))}`;
			if (!deadEnds.has(key)) {
				const kind = kinds[place];
				const [fewest, most] = possibleCounts(kind, sums, bounds, ahead[place + 1]);
				const liked = likedCount(kind.weights[0], left, ahead[place].prices, effort.random);
				path.push({ key, sums, untried: outwards(liked, fewest, most), count: 0 });
			}
		}

		let next;
		while (path.length && (next = path.at(-1)!.untried.next()).done) deadEnds.add(path.pop()!.key);
		if (!path.length) return 'none';
		const [choice, kind, count] = [path.at(-1)!, kinds[path.length - 1], next!.value as number];
		choice.count = count;
		sums = choice.sums.map((sum, at) => {
			const { least, most } = bounds[at];
			// Beyond an "at least", one count is as good as another.
			const enough = most === Infinity ? least - ahead[path.length].lowest[at] : Infinity;
			return Math.min(sum + count * kind.weights[at], enough);
		});
	}
	return 'gave-up';
}

function meets(bounds: SpendProblem['bounds'], sums: number[]): boolean {
	return bounds.every(({ least, most }, at) => sums[at] > least - SLACK && sums[at] < most + SLACK);
}

/** What the kinds from some place onwards could still add. */
interface Reach {
	lowest: number[];
	highest: number[];
	/** In millionths, what divides all their costs: 0 if all are free, NaN if some are finer. */
	unit: number;
	/** The cost of one of each. */
	prices: number;
}

function* lookAhead(kinds: Kind[], sums: number): Steps<Reach[]> {
	const zeros = Array<number>(sums).fill(0);
	const reaches: Reach[] = [{ lowest: zeros, highest: zeros, unit: 0, prices: 0 }];
	for (const { weights, spare } of [...kinds].reverse()) {
		if (reaches.length % STEPS_A_PAUSE === 0) yield;
		const { lowest, highest, unit, prices } = reaches.at(-1)!;
		const millionths = Math.abs(Math.round(weights[0] * 1e6));
		const whole = millionths / 1e6 === Math.abs(weights[0]) && !Number.isNaN(unit);
		reaches.push({
			lowest: lowest.map((sum, at) => sum + Math.min(0, weights[at]) * spare),
			highest: highest.map((sum, at) => sum + Math.max(0, weights[at]) * spare),
			unit: whole ? commonDivisor(unit, millionths) : NaN,
			prices: prices + Math.max(0, weights[0]),
		});
	}
	return reaches.reverse();
}

const commonDivisor = (a: number, b: number): number => (b ? commonDivisor(b, a % b) : a);

const divides = (unit: number, amount: number): boolean =>
	!unit || Math.round(amount * 1e6) % unit === 0;

/** The fewest and the most copies that leave every bound within reach of the later kinds. */
function possibleCounts(
	{ weights, spare }: Kind,
	sums: number[],
	bounds: SpendProblem['bounds'],
	later: Reach,
): [number, number] {
	let [fewest, most] = [0, spare];
	for (const [at, weight] of weights.entries()) {
		const low = bounds[at].least - sums[at] - later.highest[at] - SLACK;
		const high = bounds[at].most - sums[at] - later.lowest[at] + SLACK;
		if (weight) {
			fewest = Math.max(fewest, Math.ceil((weight > 0 ? low : high) / weight));
			most = Math.min(most, Math.floor((weight > 0 ? high : low) / weight));
		} else if (low > 0 || high < 0) return [1, 0];
	}
	return [fewest, most];
}

/** A few copies, or more where few kinds must share much. No free card unless it is needed. */
function likedCount(cost: number, left: number, prices: number, random: () => number): number {
	if (cost <= 0) return 0;
	const liked = Math.floor(random() * 2 * Math.max(2, left / prices));
	return Math.min(liked, Math.floor((left + SLACK) / cost));
}

function* outwards(liked: number, fewest: number, most: number): Generator<number, void> {
	for (let count = Math.min(liked, most); count >= fewest; count--) yield count;
	for (let count = Math.max(liked + 1, fewest); count <= most; count++) yield count;
}
