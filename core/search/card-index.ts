import { fold } from '../cards/fold.ts';
import { compareValues } from '../cards/order.ts';
import type { Card, CardSymbol, Field } from '../cards/types.ts';
import { Facet } from './facet.ts';
import { ANY_TEXT, type Filter, hasEffect, isWithin, type Sort } from './filter.ts';
import { type Mask, SearchResult } from './result.ts';
import { TextColumn } from './text-column.ts';

/** Filters cards by scanning columns, each prepared the first time that a filter needs it. */
export class CardIndex {
	readonly cards: Card[];
	readonly fields: Map<string, Field>;
	/** Where plain words are looked for. */
	readonly wordFields: Field[];
	private readonly symbols?: CardSymbol[];
	private readonly facets = new Map<string, Facet>();
	private readonly texts = new Map<Field | undefined, TextColumn>();
	private readonly masks = new WeakMap<Filter, Mask>();
	private readonly orders = new WeakMap<Sort, Uint32Array>();

	constructor(
		cards: Card[],
		fields: Field[],
		wordFields = fields.filter(({ type }) => type === 'text'),
		symbols?: CardSymbol[],
	) {
		this.cards = cards;
		this.fields = new Map(fields.map((field) => [field.key, field]));
		this.wordFields = wordFields;
		this.symbols = symbols;
	}

	/** How many cards there are with no filter. */
	get size(): number {
		return this.cards.length;
	}

	facet(field: Field): Facet {
		let facet = this.facets.get(field.key);
		if (!facet) this.facets.set(field.key, (facet = new Facet(field, this.cards)));
		return facet;
	}

	/** Does ahead of time what the first keystroke would have to. */
	prepare(): void {
		// Searches work without it.
		this.text().prepare().catch(String);
	}

	/** The matching cards, in the order given. */
	search(filters: Filter[]): Card[] {
		return this.run(filters).cards;
	}

	/** @param allowed The only cards that may match or be counted. */
	run(filters: Filter[], allowed?: Mask, sort?: Sort | null): SearchResult {
		return new SearchResult(this, this.active(filters), allowed, sort && this.order(sort));
	}

	protected active(filters: Filter[]): Filter[] {
		return filters.filter(
			(filter) => hasEffect(filter) && (filter.field === ANY_TEXT || this.fields.has(filter.field)),
		);
	}

	/** The cards that have a filter's value, whether or not it says `not`. */
	mask(filter: Filter): Mask {
		let mask = this.masks.get(filter);
		if (mask) return mask;
		this.masks.set(filter, (mask = new Uint8Array(this.cards.length)));
		const field = this.fields.get(filter.field);
		if (filter.op === 'contains') {
			const places = this.text(field).find(fold(filter.value));
			for (let at = 0; at < places.length; at++) mask[places[at]] = 1;
		} else if (field) {
			const facet = this.facet(field);
			const { starts, codes } = facet;
			const only = filter.op === 'is' ? facet.codeOf(filter.value) : -1;
			const wanted = Uint8Array.from(facet.values, (value, code) =>
				Number(filter.op === 'range' ? isWithin(value, filter.value) : code === only),
			);
			for (let place = 0; place < mask.length; place++) {
				for (let at = starts[place]; at < starts[place + 1]; at++) mask[place] |= wanted[codes[at]];
			}
		}
		return mask;
	}

	/** Only distinct values meet the collator. Equal cards keep their order. */
	protected order(sort: Sort): Uint32Array {
		let order = this.orders.get(sort);
		if (!order) {
			const groups = new Map<string | number | null, number[]>();
			this.cards.forEach((card, place) => {
				const value = card[sort.field] ?? null;
				const key = Array.isArray(value) ? String(value) : value;
				if (!groups.get(key)?.push(place)) groups.set(key, [place]);
			});
			const sorted = [...groups].sort(([a], [b]) => compareValues(a, b, sort.direction));
			this.orders.set(sort, (order = Uint32Array.from(sorted.flatMap(([, places]) => places))));
		}
		return order;
	}

	/** Without a field, all the word fields as one, so that a word takes one scan. */
	private text(field?: Field): TextColumn {
		let column = this.texts.get(field);
		if (!column) {
			column = new TextColumn(field ? [field] : this.wordFields, this.cards, this.symbols);
			this.texts.set(field, column);
		}
		return column;
	}
}
