import type { Catalog } from '../cards/catalog.ts';
import type { Card } from '../cards/types.ts';
import { cardKeyReader } from '../rules/fields.ts';
import { CardIndex } from './card-index.ts';
import type { Facet } from './facet.ts';
import { type Filter, hasEffect, isWithin, type Sort } from './filter.ts';
import { wordFields } from './printed.ts';
import { type Mask, SearchResult } from './result.ts';

/** An index whose results hold, and count, each card once, however many of its printings match. */
export class PrintingIndex extends CardIndex {
	/** For each card, the places of its printings. */
	readonly groups: number[][] = [];
	/** By a printing's place, that of its card in `groups`. */
	readonly groupAt: Uint32Array;
	private readonly byKey = new Map<string, number>();
	private readonly keyOf: (card: Card) => string;

	constructor({ cards, settings }: Catalog) {
		super(cards, settings.fields, wordFields(settings), settings.symbols);
		this.keyOf = cardKeyReader(settings);
		this.groupAt = new Uint32Array(cards.length);
		const { sameCard } = settings;
		let group = 0;
		cards.forEach((card, place) => {
			// Printings mostly stand together, and a key takes far longer to make than this look.
			const follows =
				place && sameCard?.every((key) => key in card && card[key] === cards[place - 1][key]);
			if (!follows) {
				const key = this.keyOf(card);
				group = this.byKey.get(key) ?? this.groups.push([]) - 1;
				this.byKey.set(key, group);
			}
			this.groups[(this.groupAt[place] = group)].push(place);
		});
	}

	override get size(): number {
		return this.groups.length;
	}

	/** Undefined for a card that has left the game. */
	groupOf(card: Card): number | undefined {
		return this.byKey.get(this.keyOf(card));
	}

	override run(filters: Filter[], allowed?: Mask, sort?: Sort | null): PrintingResult {
		return new PrintingResult(this, this.active(filters), allowed, sort && this.order(sort));
	}
}

/** Its `cards` are the first matching printing of each card. */
export class PrintingResult extends SearchResult {
	declare protected readonly index: PrintingIndex;
	/** For each printing, whether it matches. */
	readonly matched: Mask;
	/** For each group, its place in `cards`, or -1. */
	readonly rowOf: Int32Array;

	constructor(index: PrintingIndex, filters: Filter[], allowed?: Mask, order?: Uint32Array | null) {
		super(index, filters, allowed, order);
		const { inside } = this.matching;
		const matched = (this.matched = new Uint8Array(index.cards.length));
		const rowOf = (this.rowOf = new Int32Array(index.size).fill(-1));
		let rows = 0;
		for (let at = 0; at < inside.length; at++) {
			const group = index.groupAt[inside[at]];
			matched[inside[at]] = 1;
			if (rowOf[group] < 0) this.cards[(rowOf[group] = rows++)] = this.cards[at];
		}
		this.cards.length = rows;
	}

	override counter(filter: Filter & { op: 'is' | 'range' }): (value: Filter['value']) => number {
		const facet = this.index.facet(this.index.fields.get(filter.field)!);
		const group = this.groupFor(filter);
		const others = group?.filter((other) => other !== filter) ?? [];
		const passing = this.passing(this.groups.filter((other) => other !== group));
		const letIn = others.length ? this.passing([others]) : undefined;
		// The cards that the field's other filters let in regardless, and those that this decides on.
		let [kept, open] = [0, 0];
		const passes = (place: number): number => passing[place];
		const undecided: number[][] = [];
		for (const places of this.index.groups) {
			if (!places.some(passes)) continue;
			const left = places.every(passes) ? places : places.filter(passes);
			if (letIn && left.some((place) => letIn[place])) kept++;
			else open = undecided.push(left);
		}
		const hits = hitCounter(facet, undecided, filter);
		return (value) => {
			if (!hasEffect({ ...filter, value } as Filter)) return letIn ? kept : open;
			return filter.not ? open - hits(value) : kept + hits(value);
		};
	}
}

/** How many of the cards have a value in some printing, or for `not` in every one. */
function hitCounter(facet: Facet, cards: number[][], { op, not: every }: Filter) {
	const { starts, codes, values } = facet;
	const byCode = new Uint32Array(values.length);
	const seen = new Uint32Array(values.length);
	/** A range may take in several of a card's values, so cards with the same ones count together. */
	const kinds = new Map<string, { held: number[]; count: number }>();
	for (const places of cards) {
		const held: number[] = [];
		for (const place of places) {
			for (let at = starts[place]; at < starts[place + 1]; at++) {
				if (!seen[codes[at]]++) held.push(codes[at]);
			}
		}
		for (const code of held) {
			if (!every || seen[code] === places.length) byCode[code]++;
			seen[code] = 0;
		}
		if (op !== 'range') continue;
		const key = String(held);
		if (!kinds.has(key)) kinds.set(key, { held, count: 0 });
		kinds.get(key)!.count++;
	}
	return (value: Filter['value']): number => {
		if (!Array.isArray(value)) return byCode[facet.codeOf(value) ?? -1] ?? 0;
		const within = (code: number): boolean => isWithin(values[code], value);
		let sum = 0;
		for (const { held, count } of kinds.values()) {
			if (every ? held.every(within) : held.some(within)) sum += count;
		}
		return sum;
	};
}
