import type { Catalog } from '../../core/cards/catalog.ts';
import { hasFeature } from '../../core/cards/features.ts';
import type { Card } from '../../core/cards/types.ts';
import { findField } from '../../core/cards/values.ts';
import { CardIndex } from '../../core/search/card-index.ts';
import { ANY_TEXT, type Filter, wordFilter } from '../../core/search/filter.ts';
import { wordFields } from '../../core/search/printed.ts';
import { type Query, readQuery } from '../../core/search/query.ts';
import type { Mask } from '../../core/search/result.ts';
import { writeQuery } from '../../core/search/write-query.ts';
import { loadSpellings } from './filters/on-demand.ts';
import type { BrowseIntent, BrowseState } from './state.ts';
import { readFragment, writeFragment } from '../shared/fragment.ts';

interface BrowseBus {
	readonly state: BrowseState;
	publish(changes: Partial<BrowseState>): void;
}

/** Near spellings and the address wait for a pause, so that they never hold up typing. */
const PAUSE_MS = 150;
/** Every term is a mistake while it is half typed. */
const MISTAKE_DELAY_MS = 600;
const FRAGMENT = 'find';

/** Only a game that shows printings as one row loads this. Null if that failed. */
let printingsCode: typeof import('./card-list/printings.ts') | null | undefined;

/** The state before anything is filtered. */
export function browse(
	catalog: Catalog,
): Omit<BrowseState, 'counts' | 'actions' | 'limits' | 'community'> {
	const index = indexOf(catalog);
	const result = index.run([]);
	return {
		catalog,
		index,
		result,
		matches: result.cards,
		offered: [],
		filters: [],
		query: '',
		words: [],
		mistakes: [],
		suggestions: [],
		sort: null,
		view: null,
		selected: null,
		hovered: null,
		narrowing: null,
	};
}

function indexOf({ cards, settings }: Catalog): CardIndex {
	return new CardIndex(cards, settings.fields, wordFields(settings), settings.symbols);
}

/** Turns filters and the search box into matches, and keeps the address in step with them. */
export class BrowseController {
	private readonly bus: BrowseBus;
	private readonly linked: boolean;
	/** The chips that follow the search box as it is edited. */
	private typed: Filter[] = [];
	private test: ((card: Card) => boolean) | null = null;
	private allowed?: Mask;
	/** The search that the address is known to hold; undefined until it has been read. */
	private link?: string;
	private pause?: number;
	private mistakeTimer?: number;

	constructor(bus: BrowseBus, { linked }: { linked: boolean }) {
		this.bus = bus;
		this.linked = linked;
		window.addEventListener('hashchange', this.followLink);
	}

	close(): void {
		window.removeEventListener('hashchange', this.followLink);
		clearTimeout(this.pause);
		clearTimeout(this.mistakeTimer);
	}

	/** @param keys The fields to offer; all that allow it when absent. */
	show(catalog: Catalog, keys?: string[]): void {
		const { state } = this.bus;
		const { settings } = catalog;
		const offered = settings.fields.filter(({ key, filter }) =>
			keys ? keys.includes(key) : filter !== false,
		);
		// A new revision may have dropped a field or changed its type.
		const filters = state.filters.filter(({ field, op }) => {
			const type = field === ANY_TEXT ? 'text' : findField(settings, field)?.type;
			return (
				type && (op === 'range' ? type === 'number' : (op === 'contains') === (type === 'text'))
			);
		});
		const printings = this.printingsOf(catalog);
		const index = printings?.index ?? (catalog === state.catalog ? state.index : indexOf(catalog));
		const sort = findField(settings, state.sort?.field) ? state.sort : null;
		this.allowed = undefined;
		this.bus.publish({ catalog, index, printings, offered, filters, sort, hovered: null });
		this.search(state.query);
		if (this.link === undefined) this.followLink();
	}

	private printingsOf(catalog: Catalog): BrowseState['printings'] {
		const { groupPrintings, sameCard } = catalog.settings;
		if (!groupPrintings || !sameCard?.length || printingsCode === null) return undefined;
		if (printingsCode) return printingsCode.rowsOf(catalog);
		void import('./card-list/printings.ts')
			// Each printing then has a row of its own.
			.catch(() => null)
			.then((code) => {
				printingsCode = code;
				const { state } = this.bus;
				this.show(
					state.catalog,
					state.offered.map(({ key }) => key),
				);
			});
		return null;
	}

	/** Hides the cards that fail the host's own test. */
	restrict(test: ((card: Card) => boolean) | null): void {
		if (!test && !this.test) return;
		this.test = test;
		this.allowed = undefined;
		this.update({});
	}

	handle(intent: BrowseIntent): void {
		if (intent.type === 'view') {
			return this.bus.publish(
				'view' in intent ? { view: intent.view } : { hovered: intent.hovered },
			);
		}
		if (intent.type === 'sort') return this.update({ sort: intent.sort });
		if (intent.type === 'search') this.search(intent.query, intent.settle);
		else if (intent.type === 'filter') this.filter(intent.filters, intent.query);
	}

	private filter(filters: Filter[], query?: string): void {
		const edited = this.typed.some((filter) => !filters.includes(filter));
		if (query === undefined && !edited) return this.update({ filters });
		// Once a typed chip is changed, the box no longer describes it.
		this.typed = [];
		this.bus.publish({ filters });
		this.search(query ?? this.read(this.bus.state.query).rest, true);
	}

	private search(text: string, settle = false): void {
		const { state } = this.bus;
		const { filters, words, mistakes, rest } = this.read(text);
		const held = state.filters.filter((filter) => !this.typed.includes(filter));
		this.typed = settle ? [] : filters;
		this.update({
			query: settle ? rest : text,
			filters: [...held, ...filters],
			words,
			mistakes: mistakes.filter((mistake) => settle || state.mistakes.includes(mistake)),
		});
		clearTimeout(this.mistakeTimer);
		if (!mistakes.length) return;
		this.mistakeTimer = window.setTimeout(() => this.bus.publish({ mistakes }), MISTAKE_DELAY_MS);
	}

	private read(text: string, literal = false): Query {
		const { index, offered, catalog } = this.bus.state;
		return readQuery(text, { index, offered, nullLabel: catalog.settings.nullLabel, literal });
	}

	private update(changes: Partial<BrowseState>): void {
		const { index, filters, words, sort, suggestions } = { ...this.bus.state, ...changes };
		const { test } = this;
		if (test) this.allowed ??= new Uint8Array(index.cards.map((card) => Number(test(card))));
		const result = index.run([...filters, ...words.map(wordFilter)], this.allowed, sort);
		this.bus.publish({
			...changes,
			result,
			matches: result.cards,
			suggestions: suggestions.filter(({ filter }) =>
				filter ? filters.includes(filter) : !changes.words,
			),
		});
		clearTimeout(this.pause);
		this.pause = window.setTimeout(() => {
			this.writeLink();
			this.suggest().catch(() => {});
		}, PAUSE_MS);
	}

	private get usesLinks(): boolean {
		return this.linked && hasFeature(this.bus.state.catalog.settings, 'links');
	}

	private get written(): string {
		const { filters, words, catalog } = this.bus.state;
		return writeQuery(filters, words, catalog.settings.nullLabel);
	}

	private writeLink(): void {
		if (this.usesLinks && this.written !== this.link) {
			writeFragment(FRAGMENT, (this.link = this.written));
		}
	}

	private readonly followLink = (): void => {
		if (!this.usesLinks) return;
		const link = readFragment(FRAGMENT);
		this.link ??= '';
		// A jump to a heading on the page is no reason to drop the filters.
		if ((link === null && location.hash) || (link ?? '') === this.written) return;
		const { filters, words, rest } = this.read(link ?? '', true);
		if (hasFeature(this.bus.state.catalog.settings, 'search')) this.filter(filters, rest);
		else this.filter([...filters, ...words.map(wordFilter)], '');
		this.link = this.written;
	};

	private async suggest(): Promise<void> {
		const { filters, words, matches, suggestions } = this.bus.state;
		if (!(words.length && !matches.length) && !filters.length && !suggestions.length) return;
		const found = await (await loadSpellings()).nearSpellings(this.bus);
		if (found) this.bus.publish({ suggestions: found });
	}
}
