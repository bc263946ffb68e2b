import type { Card, Field } from '../cards/types.ts';
import type { Facet } from './facet.ts';
import { ANY_TEXT, type Filter, hasEffect } from './filter.ts';

/** For each card, 1 or 0. */
export type Mask = Uint8Array;

interface Searchable {
	cards: Card[];
	fields: Map<string, Field>;
	facet(field: Field): Facet;
	mask(filter: Filter): Mask;
}

/** Filters that a card passes or fails together: a `not`, a word, or the rest on one field. */
type Group = Filter[];

/** The places of the cards in a mask, in order, and those of the rest. */
interface Split {
	inside: Uint32Array;
	outside: Uint32Array;
}

const widens = (filter: Filter): boolean => !filter.not && filter.field !== ANY_TEXT;

/** The cards that filters give, and what they would give if one of them had another value. */
export class SearchResult {
	readonly cards: Card[];
	protected readonly index: Searchable;
	protected readonly groups: Group[] = [];
	private readonly allowed?: Mask;
	protected readonly matching: Split;

	constructor(index: Searchable, filters: Filter[], allowed?: Mask, order?: Uint32Array | null) {
		this.index = index;
		this.allowed = allowed;
		for (const filter of filters) {
			if (!this.widening(filter)?.push(filter)) this.groups.push([filter]);
		}
		this.matching = split(this.passing(this.groups), order);
		this.cards = pick(index.cards, this.matching.inside);
	}

	/**
	 * How many cards there would be if a filter on a number, choice or list had another value.
	 * It need not be one of those in effect. One pass serves all its values.
	 */
	counter(filter: Filter & { op: 'is' | 'range' }): (value: Filter['value']) => number {
		const { groups } = this;
		const facet = this.index.facet(this.index.fields.get(filter.field)!);
		const group = this.groupFor(filter);
		const others = group?.filter((other) => other !== filter) ?? [];
		const given = others.length > 0;
		// The cards that the filter's value decides on, and how many its group lets in regardless.
		let { inside, outside } = this.matching;
		let kept = 0;
		if (group) {
			const passing = this.passing(groups.filter((other) => other !== group));
			if (given) kept = split(passing).inside.length;
			for (const other of others) exclude(passing, this.index.mask(other), 1);
			({ inside, outside } = split(passing));
			if (given) kept -= inside.length;
		}
		const open = inside.length;
		const byCode = open > outside.length ? facet.countExcept(outside) : facet.count(inside);
		let within: ReturnType<typeof facet.summer> | undefined;
		return (value) => {
			if (!hasEffect({ ...filter, value } as Filter)) return given ? kept : open;
			const hits = Array.isArray(value)
				? (within ??= facet.summer(byCode))(value)
				: (byCode[facet.codeOf(value) ?? -1] ?? 0);
			return filter.not ? open - hits : kept + hits;
		};
	}

	protected groupFor(filter: Filter): Group | undefined {
		return this.widening(filter) ?? this.groups.find((members) => members.includes(filter));
	}

	private widening(filter: Filter): Group | undefined {
		if (!widens(filter)) return undefined;
		return this.groups.find(([first]) => widens(first) && first.field === filter.field);
	}

	protected passing(groups: Group[]): Mask {
		const { index } = this;
		const passing = this.allowed?.slice() ?? new Uint8Array(index.cards.length).fill(1);
		for (const group of groups) {
			const union = group
				.map((filter) => index.mask(filter))
				.reduce((all, mask) => all.map((hit, place) => hit | mask[place]));
			exclude(passing, union, Number(!!group[0].not));
		}
		return passing;
	}
}

// These loops have no branch: which cards match is too irregular for a processor to guess.

/** Takes out of `passing` the cards for which `hits` holds `failing`. */
function exclude(passing: Mask, hits: Mask, failing: number): void {
	for (let place = 0; place < passing.length; place++) passing[place] &= hits[place] ^ failing;
}

function split(mask: Mask, order?: Uint32Array | null): Split {
	const places = new Uint32Array(mask.length);
	let [low, high] = [0, mask.length - 1];
	for (let at = 0; at < mask.length; at++) {
		const place = order ? order[at] : at;
		places[low] = places[high] = place;
		low += mask[place];
		high -= 1 - mask[place];
	}
	return { inside: places.subarray(0, low), outside: places.subarray(low) };
}

function pick(cards: Card[], places: Uint32Array): Card[] {
	const picked = new Array<Card>(places.length);
	for (let at = 0; at < places.length; at++) picked[at] = cards[places[at]];
	return picked;
}
