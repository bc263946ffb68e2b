import { fold } from '../cards/fold.ts';
import { readable } from '../cards/plain-text.ts';
import type { Card, Field } from '../cards/types.ts';
import { Facet } from './facet.ts';
import { type Filter, hasEffect } from './filter.ts';

type Test = (place: number) => boolean;

/** Filters cards by scanning columns, each prepared the first time that a filter needs it. */
export class CardIndex {
	readonly cards: Card[];
	private readonly fields: Map<string, Field>;
	private readonly facets = new Map<string, Facet>();
	private readonly texts = new Map<string, string[]>();

	constructor(cards: Card[], fields: Field[]) {
		this.cards = cards;
		this.fields = new Map(fields.map((field) => [field.key, field]));
	}

	facet(field: Field): Facet {
		let facet = this.facets.get(field.key);
		if (!facet) this.facets.set(field.key, (facet = new Facet(field, this.cards)));
		return facet;
	}

	/** The matching cards, in the order given. */
	search(filters: Filter[]): Card[] {
		const active = filters.filter(hasEffect);
		const tests = [...this.fields.values()].flatMap((field) => {
			const own = active.filter((filter) => filter.field === field.key);
			return own.length ? [this.fieldTest(field, own)] : [];
		});
		if (!tests.length) return this.cards;
		return this.cards.filter((_, place) => tests.every((test) => test(place)));
	}

	private fieldTest(field: Field, filters: Filter[]): Test {
		const testsOf = (not: boolean): Test[] =>
			filters.filter((filter) => !!filter.not === not).map((filter) => this.test(field, filter));
		const wanted = testsOf(false);
		const unwanted = testsOf(true);
		return (place) =>
			(!wanted.length || wanted.some((test) => test(place))) &&
			!unwanted.some((test) => test(place));
	}

	private test(field: Field, filter: Filter): Test {
		if (filter.op === 'contains') {
			const texts = this.text(field);
			const part = fold(filter.value);
			return (place) => texts[place].includes(part);
		}
		const facet = this.facet(field);
		const { starts, codes } = facet;
		const code = facet.codeOf(filter.value);
		return (place) => {
			for (let at = starts[place]; at < starts[place + 1]; at++) {
				if (codes[at] === code) return true;
			}
			return false;
		};
	}

	private text(field: Field): string[] {
		let texts = this.texts.get(field.key);
		if (!texts) {
			texts = this.cards.map((card) => fold(readable(card, field, '')));
			this.texts.set(field.key, texts);
		}
		return texts;
	}
}
