import uFuzzy from '@leeoniya/ufuzzy';
import { Index } from 'flexsearch';
import Fuse from 'fuse.js';
import itemsjs from 'itemsjs';
import MiniSearch from 'minisearch';
import type { Card } from '../../core/cards/types.ts';
import { CardIndex } from '../../core/search/card-index.ts';
import { counter } from '../../core/search/counts.ts';
import { type Option, wordFilter } from '../../core/search/filter.ts';
import { wordFields } from '../../core/search/printed.ts';
import { readQuery } from '../../core/search/query.ts';
import { SETTINGS } from '../cards.ts';

export const FACETS = SETTINGS.fields.filter(({ type }) => type !== 'text');

export interface Answer {
	total: number;
	cards?: Card[];
	/** For each of `FACETS`, its options and how many of the cards have each. */
	counts?: [Option, number][][];
}

export type Search = (query: string) => Answer;

const textOf = ({ name, text }: Card): string => `${name} ${text}`;

/** What the builder does with the search box's text. */
function ours(cards: Card[], counting: boolean): Search {
	const { fields, nullLabel } = SETTINGS;
	const index = new CardIndex(cards, fields, wordFields(SETTINGS));
	return (query) => {
		const { filters, words } = readQuery(query, { index, offered: fields, nullLabel });
		const result = index.run([...filters, ...words.map(wordFilter)]);
		const counts = (counting ? FACETS : []).map((field) => {
			const count = counter(result, { field: field.key, op: 'is', value: '' });
			return index.facet(field).options.map((option): [Option, number] => [option, count(option)]);
		});
		return { total: result.cards.length, cards: result.cards, counts };
	};
}

/** Each indexes the name and text, and finds every card that has all the words begun so far. */
export const ENGINES = {
	ours: (cards) => ours(cards, false),

	counting: (cards) => ours(cards, true),

	ItemsJS(cards) {
		const items = cards.map((card, place) => ({ ...card, id: place + 1 }));
		const engine = itemsjs(items, {
			searchableFields: ['name', 'text'],
			aggregations: Object.fromEntries(FACETS.map(({ key }) => [key, { size: 100 }])),
		});
		return (query) => ({ total: engine.search({ query, per_page: 20 }).pagination.total });
	},

	uFuzzy(cards) {
		const haystack = uFuzzy.latinize(cards.map(textOf));
		const engine = new uFuzzy();
		let last: { query: string; places?: number[] } = { query: '' };
		// Words in any order, no ranking, and only among the last matches while the query grows.
		return (query) => {
			const among = query.startsWith(last.query) ? last.places : undefined;
			const [places] = engine.search(haystack, query, 1, 0, among);
			last = { query, places: places ?? undefined };
			return { total: places?.length ?? 0 };
		};
	},

	FlexSearch(cards) {
		const index = new Index({ tokenize: 'forward' });
		cards.forEach((card, place) => index.add(place, textOf(card)));
		return (query) => ({ total: index.search(query, { limit: cards.length }).length });
	},

	MiniSearch(cards) {
		const index = new MiniSearch({ fields: ['name', 'text'] });
		index.addAll(cards);
		return (query) => ({ total: index.search(query, { prefix: true, combineWith: 'AND' }).length });
	},

	Fuse(cards) {
		// Exact matching with no ranking is the least work that it can be asked for.
		const options = { threshold: 0, ignoreLocation: true, shouldSort: false };
		const index = new Fuse(cards, { keys: ['name', 'text'], ...options });
		return (query) => ({ total: index.search(query).length });
	},
} satisfies Record<string, (cards: Card[]) => Search>;

export type EngineName = keyof typeof ENGINES;
