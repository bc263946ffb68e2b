import type { CSSResult } from 'lit';
import type { Catalog } from '../../core/cards/catalog.ts';
import type { Card, Field } from '../../core/cards/types.ts';
import type { CardIndex } from '../../core/search/card-index.ts';
import type { Filter, Sort } from '../../core/search/filter.ts';
import type { SearchResult } from '../../core/search/result.ts';
import type { Channel } from '../shared/bus.ts';
import type { Icon } from '../shared/icons.ts';
import type { Wording } from './wording.ts';

/** Something that the host lets players do to a card, by a button or a key. */
export interface RowAction {
	name: string;
	icon: Icon;
	label(cardName: string): string;
	/** Values of `KeyboardEvent.key`. */
	keys: string[];
	/** Whether it applies to a card that the host holds so many of. */
	applies(count: number, limit?: number): boolean;
}

export type ListView = 'list' | 'table' | 'grid';

/** What the list needs to show a card's printings as one row. */
export interface Printings {
	index: CardIndex;
	styles: CSSResult;
	/** The bus as such a list sees it. */
	channel(bus: BrowseChannel): BrowseChannel;
	/** The name, with what tells the card from other cards but not from its other printings. */
	label(card: Card): string;
	/** The choice of printing. */
	menu(card: Card, bus: BrowseChannel): unknown;
}

/** All that the filters, the list and the preview know. They serve any host that supplies it. */
export interface BrowseState {
	catalog: Catalog;
	index: CardIndex;
	/** Absent in a game that lists each printing, and null while the code is on its way. */
	printings?: Printings | null;
	/** The fields that players may filter by. */
	offered: Field[];
	/** One for each chip, whether it came from a menu or from the search box. */
	filters: Filter[];
	/** What the search box holds. */
	query: string;
	/** The plain words of the query, which have no chips. */
	words: string[];
	/** What is wrong in the query, as sentences. */
	mistakes: string[];
	/** In the order shown. */
	matches: Card[];
	result: SearchResult;
	/** Null for alphabetical order. */
	sort: Sort | null;
	/** Null for a table where one fits, and otherwise a list. */
	view: ListView | null;
	/** Near spellings for each Name filter that finds nothing, or with no filter for the words. */
	suggestions: { filter?: Filter; name: string }[];
	selected: Card | null;
	/** The card on which the mouse last rested. The preview shows it until one is selected. */
	hovered: Card | null;
	/** How many of each card the host holds, by id. */
	counts: ReadonlyMap<string, number>;
	/** The most of each card that the host can hold, where that is worth showing. */
	limits: ReadonlyMap<string, number> | null;
	/** A switch of the host's that hides cards by some test of its own. */
	narrowing: { label: string; on: boolean } | null;
	/** In the order shown. The last is the main one, which a double-click does. */
	actions: RowAction[];
	/** For a host on a site that may give each card a page. */
	community?: { cardPage(database: string, id: string): string };
	/** For a host whose cards go by another name. */
	wording?: Wording;
}

export type BrowseIntent =
	/** `query` also replaces what the search box holds. */
	| { type: 'filter'; filters: Filter[]; query?: string }
	/** `settle` takes the terms that made chips out of the box, and leaves the chips. */
	| { type: 'search'; query: string; settle?: boolean }
	| { type: 'sort'; sort: Sort | null }
	/** What is shown of the same matches. */
	| { type: 'view'; view: ListView }
	| { type: 'view'; hovered: Card }
	| { type: 'narrow'; on: boolean }
	/** `open` asks for the preview where it is not always in view. */
	| { type: 'select'; id: string; open?: boolean }
	| { type: 'act'; action: string; id: string };

export type BrowseChannel = Channel<BrowseState, BrowseIntent>;
