import { roundTotal } from '../../cards/values.ts';
import { nodesOf } from '../../rules/tree.ts';
import { forEachInSteps, type Steps } from '../../shared/steps.ts';
import type { Demand } from './demands.ts';
import type { Offer } from './offers.ts';
import { type Effort, shuffled } from './spend-effort.ts';
import type { Used } from './spend-solve.ts';
import { checkWay, COPIES_A_LINE, toWay, type Way, withWay } from './spend-way.ts';
import { Standing } from './standing.ts';

/** Something that a list is short of. */
interface Gap {
	name: string;
	/** Whether a copy brings a list that is still short of it nearer. */
	helps: (standing: Standing, offer: Offer) => boolean;
}

/** The cards that may help with a gap, taken in turn so that none comes twice before it must. */
interface Queue {
	offers: Offer[];
	next: number;
}

const ATTEMPTS = 8;
/** How often an attempt takes a card back. For the first half, no section outgrows its least. */
const SETBACKS = 24;
const OFFERS_A_PAUSE = 200;
/** About what it takes to ask of one more card, in steps of the search. */
const OFFER_STEPS = 0.05;

const BUDGET: Gap = { name: 'budget', helps: (_, { cost }) => cost > 0 };

/** The leasts that a list lacks, or once it has them all, the rest of its budget. */
function gapsOf({ outlooks, left }: Standing): Gap[] {
	const gaps = outlooks.flatMap(({ readings }, rule) =>
		[...readings.values()]
			.filter(({ amount, least }) => amount < least)
			.map(({ group }): Gap => ({
				name: `${rule} ${group}`,
				helps(standing, offer) {
					const { readings, after } = standing.outlooks[rule];
					const now = readings.get(group);
					if (!now || now.amount >= now.least) return false;
					return after(offer).some((one) => one.group === group && one.amount > now.amount);
				},
			})),
	);
	return gaps.length || left <= 0 || left === Infinity ? gaps : [BUDGET];
}

const isSize = ({ section, tree }: Demand): boolean =>
	!!section ||
	(!tree.each &&
		tree.measure.type === 'copies' &&
		nodesOf([tree.cards, tree.measure]).length === 2);

/** Whether a copy would take a section, or the whole list, past its least size. */
const outgrows = ({ outlooks }: Standing, offer: Offer): boolean =>
	outlooks.some(
		({ demand, readings, after }) =>
			demand.tree.least &&
			isSize(demand) &&
			after(offer).some(
				({ amount, least }) =>
					amount > Math.ceil(least) && least > 0 && amount > (readings.get('')?.amount ?? amount),
			),
	);

/**
 * Finds a way as a player would: it adds cards that the list admits, for the scarcest need first,
 * and takes one back when it is stuck. So it copes with any rule, but failing proves nothing.
 */
export function* grow(
	start: Standing,
	offers: Offer[],
	isUsed: Used,
	effort: Effort,
): Steps<Way | null> {
	for (let attempt = 0; attempt < ATTEMPTS && effort.steps > 0; attempt++) {
		yield;
		const pool = shuffled(offers, effort.random, (offer) => !attempt && isUsed(offer));
		const way = yield* new Growth(start, pool, effort).run();
		if (way && checkWay(start, way).sound) return way;
	}
	return null;
}

class Growth {
	private readonly start: Standing;
	private readonly pool: Offer[];
	private readonly effort: Effort;
	private readonly taken = new Map<Offer, number>();
	private readonly queues = new Map<string, Queue>();
	private standing: Standing;
	private setbacks = 0;

	constructor(start: Standing, pool: Offer[], effort: Effort) {
		this.start = this.standing = start;
		this.pool = pool;
		this.effort = effort;
	}

	*run(): Steps<Way | null> {
		const { taken, effort } = this;
		while (effort.steps > 0 && this.setbacks < SETBACKS) {
			const gaps = gapsOf(this.standing);
			if (!gaps.length) return toWay(taken);
			for (const gap of gaps) if (!this.queues.has(gap.name)) yield* this.lineUp(gap);
			const supply = ({ name }: Gap): number => this.queues.get(name)!.offers.length;
			const [gap] = gaps.sort((a, b) => supply(a) - supply(b));
			const offer = yield* this.pick(gap);
			if (!offer) {
				this.takeBack(gap);
				continue;
			}
			let copies = 2 + Math.floor(effort.random() * (COPIES_A_LINE - 1));
			do {
				this.set(offer, (taken.get(offer) ?? 0) + 1);
				yield;
			} while (--copies && this.suits(gap, offer));
		}
		return null;
	}

	private *lineUp(gap: Gap): Steps {
		const offers: Offer[] = [];
		yield* forEachInSteps(
			this.pool,
			(offer) => gap.helps(this.standing, offer) && offers.push(offer),
		);
		this.effort.steps -= this.pool.length * OFFER_STEPS;
		this.queues.set(gap.name, { offers, next: 0 });
	}

	private suits(gap: Gap, offer: Offer): boolean {
		const { standing } = this;
		const isTight = this.setbacks < SETBACKS / 2 && standing.left === Infinity;
		return (
			gap.helps(standing, offer) &&
			standing.admits(offer) &&
			!(isTight && outgrows(standing, offer))
		);
	}

	private *pick(gap: Gap): Steps<Offer | undefined> {
		const queue = this.queues.get(gap.name)!;
		const { offers } = queue;
		const ends = (offer: Offer) =>
			roundTotal(offer.cost) === this.standing.left && this.suits(gap, offer);
		const last = gap === BUDGET && offers.find(ends);
		if (last) return last;
		for (let tried = 1; tried <= offers.length; tried++) {
			if (tried % OFFERS_A_PAUSE === 0) yield;
			this.effort.steps -= OFFER_STEPS;
			const offer = offers[queue.next++ % offers.length];
			if (this.suits(gap, offer)) return offer;
		}
	}

	private takeBack({ name }: Gap): void {
		this.setbacks++;
		// Which cards help may have changed with the list.
		if (!this.queues.get(name)!.offers.length) this.queues.delete(name);
		const followers = [...this.taken.keys()].filter(({ line }) => !line.leads);
		if (followers.length)
			this.set(followers[Math.floor(this.effort.random() * followers.length)], 0);
	}

	private set(offer: Offer, copies: number): void {
		if (copies) this.taken.set(offer, copies);
		else this.taken.delete(offer);
		this.standing = new Standing(withWay(this.start.situation, toWay(this.taken)));
		this.effort.steps -= this.standing.all.length;
	}
}
