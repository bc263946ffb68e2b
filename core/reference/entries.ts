import { Catalog } from '../cards/catalog.ts';
import { fold } from '../cards/fold.ts';
import { compareValues } from '../cards/order.ts';
import type { Card, Database, Field, Value } from '../cards/types.ts';
import { showValue } from '../cards/values.ts';
import { __ } from '../shared/i18n.ts';
import { type Filter, type Option, wordFilter } from '../search/filter.ts';
import { nearNames, type NearSearch } from '../search/near.ts';
import { readQuery } from '../search/query.ts';
import { FactIndex } from './fact-index.ts';
import { chooseFields } from './fields.ts';
import type { Place } from './place.ts';

/** The entries that have one value of a field. */
interface Group {
	/** Its part of an address. Empty for the entries with no value. */
	id: string;
	value: Option;
	cards: Card[];
}

export interface Found {
	cards: Card[];
	/** Names that are nearly the query, if nothing matches it. */
	near: Card[];
	mistakes: string[];
}

/** A text longer than this is a paragraph, not a line of an entry's summary. */
const LONGEST_FACT = 120;

/** A database as the sheet shows it: grouped by one field, and narrowed by a search and a few others. */
export class Entries {
	readonly catalog: Catalog;
	readonly groupField?: Field;
	readonly filterFields: Field[];
	/** The fields that an entry sums up in a line each, and those that it shows as paragraphs. */
	readonly facts: Field[];
	readonly prose: Field[];
	private readonly index: FactIndex;
	private readonly nearNames: NearSearch;
	private readonly grouped = new Map<Field, Group[]>();

	constructor(database: Database, groupBy?: string, filters?: string[]) {
		this.catalog = database instanceof Catalog ? database : new Catalog(database);
		const { cards, settings } = this.catalog;
		const { all: fields, ...chosen } = chooseFields(settings, groupBy, filters);
		this.groupField = chosen.group;
		this.filterFields = chosen.filters;
		this.prose = fields.filter((field) => isProse(field, cards));
		this.facts = fields.filter((field) => !this.prose.includes(field));
		this.index = new FactIndex(cards, settings);
		this.nearNames = nearNames(cards);
	}

	/** In the order of the field's options, then of the values. */
	groups(field = this.groupField): Group[] {
		if (!field) return [];
		if (!this.grouped.has(field)) this.grouped.set(field, groupCards(this.catalog.cards, field));
		return this.grouped.get(field)!;
	}

	groupOf(card: Card): Group | undefined {
		return this.groups().find(({ cards }) => cards.includes(card));
	}

	/** Those whose names begin with the query come first, then those whose names hold it, then those that it describes. */
	find({ view, id, query = '', filters = {} }: Place): Found {
		const { index, catalog } = this;
		const { fields: offered, nullLabel } = catalog.settings;
		const typed = readQuery(query, { index, offered, nullLabel });
		const chosen = this.filterFields.flatMap((field): Filter[] => {
			const group = this.groups(field).find((one) => one.id && one.id === filters[field.key]);
			return group ? [{ field: field.key, op: 'is', value: group.value }] : [];
		});
		// Apart, since two filters on one field would widen the result.
		const filtered = new Set(index.search(chosen));
		const within = view === 'group' && new Set(this.groups().find((one) => one.id === id)?.cards);
		const allowed = (card: Card) => filtered.has(card) && (!within || within.has(card));
		const words = fold(typed.words.join(' '));
		const descriptions = typed.words.map((word) => index.describedBy(word));
		const rank = (card: Card) => {
			const at = fold(card.name).indexOf(words);
			return at < 0 ? Number(descriptions.every((fits) => fits(card))) : at ? 2 : 3;
		};
		const matches = index
			.search([...typed.filters, ...typed.words.map(wordFilter)])
			.filter(allowed);
		const ranks = new Map(words ? matches.map((card) => [card, rank(card)]) : []);
		const cards = words ? matches.sort((a, b) => ranks.get(b)! - ranks.get(a)!) : matches;
		const near = cards.length ? [] : this.nearNames(words, 5).filter(allowed);
		return { cards, near, mistakes: typed.mistakes };
	}
}

function isProse({ key, type, markup }: Field, cards: Card[]): boolean {
	if (type !== 'text') return false;
	if (markup || key === 'text') return true;
	const lengths = cards.flatMap((card) => (card[key] ? String(card[key]).length : []));
	return lengths.filter((length) => length > LONGEST_FACT).length > lengths.length / 4;
}

/** A monster's `1/4` is stored as a word, but belongs between 0 and 1. */
function amountOf(value: Value | undefined): Value | undefined {
	const found = typeof value === 'string' && /^(\d+)(?:\/([1-9]\d*))?$/.exec(value);
	return found ? Number(found[1]) / Number(found[2] ?? 1) : value;
}

function groupCards(cards: Card[], { key, options = [] }: Field): Group[] {
	const groups = new Map<string, Group>();
	for (const card of cards) {
		for (const value of new Set([card[key] ?? null].flat())) {
			const id = fold(String(value ?? ''));
			if (!groups.get(id)?.cards.push(card)) groups.set(id, { id, value, cards: [card] });
		}
	}
	const place = ({ value }: Group) => options.indexOf(String(value)) + 1 || options.length + 1;
	return [...groups.values()].sort(
		(a, b) => place(a) - place(b) || compareValues(amountOf(a.value), amountOf(b.value)),
	);
}

/** A value beside its field's label: `3`, `Cantrip`. */
export function valueName(field: Field, value: Value | undefined): string {
	return (value === 0 && field.zeroLabel) || showValue(value, __('None'));
}

/** A value on its own: `Level 3`, `Cantrip`, `Evocation`, `Ritual: Yes`. */
export function valueTitle(field: Field, value: Value | undefined): string {
	const name = valueName(field, value);
	if ((value ?? null) === null || /^(?:yes|no|true|false)$/i.test(name)) {
		/* translators: 1: a field such as Ritual, 2: its value, such as Yes. */
		return __('%1$s: %2$s', field.label, name);
	}
	/* translators: 1: a field such as Level, 2: a number. */
	return typeof amountOf(value) === 'number' && name === String(value)
		? __('%1$s %2$s', field.label, name)
		: name;
}
