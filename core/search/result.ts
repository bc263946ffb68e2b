import type { Card } from '../cards/types.ts';
import type { CardIndex } from './card-index.ts';
import { ANY_TEXT, type Filter, hasEffect } from './filter.ts';

/** For each card, 1 or 0. */
export type Mask = Uint8Array;

/** Filters that a card passes or fails together: a `not`, a word, or the rest on one field. */
type Group = Filter[];

const widens = (filter: Filter): boolean => !filter.not && filter.field !== ANY_TEXT;

/** The cards that filters give, and what they would give if one of them had another value. */
export class Result {
	readonly cards: Card[] = [];
	private readonly index: CardIndex;
	private readonly groups: Group[] = [];
	/** For each card: 0 if it matches, the number of the one group that it fails, or -1 for more. */
	private readonly failed: Int32Array;
	/** The places of the cards that fail one group at most, which are all that counts can include. */
	private readonly close: Uint32Array;

	constructor(index: CardIndex, filters: Filter[], allowed?: Mask, order?: Uint32Array) {
		this.index = index;
		const { cards } = index;
		const { length } = cards;
		for (const filter of filters) {
			if (!this.widening(filter)?.push(filter)) this.groups.push([filter]);
		}
		const failed = (this.failed = new Int32Array(length));
		this.groups.forEach((group, number) => {
			const hits = this.union(group);
			const failing = Number(!!group[0].not);
			for (let place = 0; place < length; place++) {
				if (hits[place] === failing) failed[place] = failed[place] ? -1 : number + 1;
			}
		});
		const close = new Uint32Array(length);
		let count = 0;
		for (let at = 0; at < length; at++) {
			const place = order ? order[at] : at;
			if (failed[place] < 0 || (allowed && !allowed[place])) continue;
			if (!failed[place]) this.cards.push(cards[place]);
			// No menu offers other words, so a card that lacks one is never counted.
			else if (this.groups[failed[place] - 1][0].op === 'contains') continue;
			close[count++] = place;
		}
		this.close = close.subarray(0, count);
	}

	/**
	 * How many cards there would be if a filter on a number, choice or list had another value.
	 * It need not be one of those in effect. One pass serves all its values.
	 */
	counter(filter: Filter & { op: 'is' | 'range' }): (value: Filter['value']) => number {
		const { failed, close, groups } = this;
		const facet = this.index.facet(this.index.fields.get(filter.field)!);
		const { starts, codes } = facet;
		const group = this.widening(filter) ?? groups.find((members) => members.includes(filter));
		const own = group ? groups.indexOf(group) + 1 : 0;
		const others = group?.filter((other) => other !== filter) ?? [];
		const given = others.length ? this.union(others) : undefined;
		const byCode = new Uint32Array(facet.values.length);
		const single = codes.length === failed.length;
		let kept = 0;
		let open = 0;
		for (let next = 0; next < close.length; next++) {
			const place = close[next];
			if (failed[place] && failed[place] !== own) continue;
			if (given?.[place]) {
				kept++;
				continue;
			}
			open++;
			if (single) byCode[codes[place]]++;
			else for (let at = starts[place]; at < starts[place + 1]; at++) byCode[codes[at]]++;
		}
		let within: ReturnType<typeof facet.summer> | undefined;
		return (value) => {
			if (!hasEffect({ ...filter, value } as Filter)) return given ? kept : open;
			const hits = Array.isArray(value)
				? (within ??= facet.summer(byCode))(value)
				: (byCode[facet.codeOf(value) ?? -1] ?? 0);
			return filter.not ? open - hits : kept + hits;
		};
	}

	private widening(filter: Filter): Group | undefined {
		if (!widens(filter)) return undefined;
		return this.groups.find(([first]) => widens(first) && first.field === filter.field);
	}

	private union(filters: Filter[]): Mask {
		return filters
			.map((filter) => this.index.mask(filter))
			.reduce((all, mask) => all.map((hit, place) => hit | mask[place]));
	}
}
