import type { Catalog } from '../../core/cards/catalog.ts';
import type { Card, Field } from '../../core/cards/types.ts';
import type { CardIndex } from '../../core/search/card-index.ts';
import type { Filter } from '../../core/search/filter.ts';
import type { Channel } from './bus.ts';
import type { IconName } from './icons.ts';

/** Something that the host lets players do to a card, by a button or a key. */
export interface RowAction {
	name: string;
	icon: IconName;
	label(cardName: string): string;
	/** Values of `KeyboardEvent.key`. */
	keys: string[];
	/** Whether it applies to a card that the host holds so many of. */
	applies(count: number, limit?: number): boolean;
}

/** All that the filters, the list and the preview know. They serve any host that supplies it. */
export interface BrowseState {
	catalog: Catalog;
	index: CardIndex;
	/** The fields that players may filter by. */
	offered: Field[];
	filters: Filter[];
	matches: Card[];
	/** Near spellings for each Name filter that finds nothing. */
	suggestions: { filter: Filter; name: string }[];
	selected: Card | null;
	/** How many of each card the host holds, by id. */
	counts: ReadonlyMap<string, number>;
	/** The most of each card that the host can hold, where that is worth showing. */
	limits: ReadonlyMap<string, number> | null;
	/** A switch of the host's that hides cards by some test of its own. */
	narrowing: { label: string; on: boolean } | null;
	/** In the order shown. The last is the main one, which a double-click does. */
	actions: RowAction[];
}

export type BrowseIntent =
	| { type: 'filter'; filters: Filter[] }
	| { type: 'narrow'; on: boolean }
	/** `open` asks for the preview where it is not always in view. */
	| { type: 'select'; id: string; open?: boolean }
	| { type: 'act'; action: string; id: string };

export type BrowseChannel = Channel<BrowseState, BrowseIntent>;
