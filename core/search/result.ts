import type { Card, Field } from '../cards/types.ts';
import type { Facet } from './facet.ts';
import { ANY_TEXT, type Filter } from './filter.ts';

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

/** The cards that filters give. */
export class SearchResult {
	readonly cards: Card[];
	readonly index: Searchable;
	readonly groups: Group[] = [];
	private readonly allowed?: Mask;
	readonly matching: Split;

	constructor(index: Searchable, filters: Filter[], allowed?: Mask, order?: Uint32Array | null) {
		this.index = index;
		this.allowed = allowed;
		for (const filter of filters) {
			if (!this.widening(filter)?.push(filter)) this.groups.push([filter]);
		}
		this.matching = split(this.passing(this.groups), order);
		this.cards = pick(index.cards, this.matching.inside);
	}

	widening(filter: Filter): Group | undefined {
		if (!widens(filter)) return undefined;
		return this.groups.find(([first]) => widens(first) && first.field === filter.field);
	}

	passing(groups: Group[]): Mask {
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
export function exclude(passing: Mask, hits: Mask, failing: number): void {
	for (let place = 0; place < passing.length; place++) passing[place] &= hits[place] ^ failing;
}

export function split(mask: Mask, order?: Uint32Array | null): Split {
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
