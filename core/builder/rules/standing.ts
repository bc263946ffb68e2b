import { costOf, roundTotal } from '../../cards/values.ts';
import type { List } from '../../rules/evaluate.ts';
import { cardKeyReader } from '../../rules/fields.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { Demand, Reading } from './demands.ts';
import { type Offer, offersOf } from './offers.ts';
import { type PlacedLine, placeLine, type Situation } from './situation.ts';

/** How far a reading is over its most. */
export const excessOf = (reading?: Reading): number =>
	reading && reading.amount > reading.most ? roundTotal(reading.amount - reading.most) : 0;

const readingsOf = (demand: Demand, list: List, all: List): Reading[] =>
	demand.isAwake(list) && !demand.obstacleIn(list) ? demand.readings(list, all) : [];

/** How a list stands under one rule, and how it would with one more card. */
export interface Outlook {
	demand: Demand;
	/** By group. */
	readings: Map<string, Reading>;
	/** The readings that the card changes, as they would be. */
	after: (offer: Offer) => Reading[];
}

/** A list made ready to be asked about many cards. Advice counts as a rule here. */
export class Standing {
	readonly situation: Situation;
	readonly all: PlacedLine[];
	/** The lines that rules see. */
	readonly list: PlacedLine[];
	/** What is left of the budget. */
	readonly left: number;
	readonly outlooks: Outlook[];
	private readonly held = new Map<string, PlacedLine[]>();
	private readonly breaking = new Map<Offer['traits'], boolean>();

	constructor(situation: Situation) {
		const { settings, budget, lines } = situation;
		const keyOf = cardKeyReader(settings);
		this.situation = situation;
		this.all = lines.map((line) => placeLine(situation, line));
		this.list = this.all.filter(({ seen }) => seen);
		let left = budget ?? Infinity;
		for (const line of this.all) {
			const key = keyOf(line.card);
			this.held.set(key, [...(this.held.get(key) ?? []), line]);
			if (line.counted) left -= line.quantity * costOf(line.card, settings);
		}
		this.left = roundTotal(left);
		this.outlooks = offersOf(situation).demands.map((_, rule) => this.look(rule));
	}

	/** Whether the list has the card, in any printing. */
	holds({ key }: Offer): boolean {
		return this.held.has(key);
	}

	/** How many more copies a line has room for, and a draft's kingdom has left. */
	spare({ key, line: { card, section, seen } }: Offer): number {
		const { limits } = this.situation;
		let [room, left] = [LIMITS.quantity, limits ? (limits.get(card.id) ?? 0) : Infinity];
		for (const line of this.held.get(key) ?? []) {
			if (line.card.id !== card.id) continue;
			if (line.section === section) room -= line.quantity;
			if (line.seen && seen) left -= line.quantity;
		}
		return Math.max(0, Math.min(room, left));
	}

	/** Whether the copy fits the budget, breaks no most, and breaks none further. */
	admits(offer: Offer): boolean {
		if (!offer.listed || roundTotal(offer.cost) > Math.max(0, this.left)) return false;
		if (!this.spare(offer)) return false;
		if (this.holds(offer)) return !this.breaks(offer);
		let breaks = this.breaking.get(offer.traits);
		if (breaks === undefined) this.breaking.set(offer.traits, (breaks = this.breaks(offer)));
		return !breaks;
	}

	private breaks(offer: Offer): boolean {
		return this.outlooks.some(
			({ demand, readings, after }) =>
				demand.tree.most &&
				after(offer).some((one) => excessOf(one) > excessOf(readings.get(one.group))),
		);
	}

	private look(rule: number): Outlook {
		const { list, all } = this;
		const { demands, sights } = offersOf(this.situation);
		const [demand, { feeds, groups }] = [demands[rule], sights[rule]];
		const readings = new Map(readingsOf(demand, list, all).map((one) => [one.group, one]));
		const inForce = demand.isAwake(list) && !demand.obstacleIn(list);
		const work = ({ line }: Offer): Reading[] => {
			if (line.seen && feeds(line)) return readingsOf(demand, [...list, line], [...all, line]);
			if (!inForce || !demand.takes(line, list)) return [];
			return groups(line.card).map((group) =>
				demand.read(group, [...(readings.get(group)?.lines ?? []), line], list),
			);
		};
		const known = new Map<string, Reading[]>([['', []]]);
		const after = (offer: Offer): Reading[] => {
			const trait = offer.traits[rule];
			if (trait && this.holds(offer)) return work(offer);
			if (!known.has(trait)) known.set(trait, work(offer));
			return known.get(trait)!;
		};
		return { demand, readings, after };
	}
}
