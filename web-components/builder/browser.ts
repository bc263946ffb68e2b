import type { Catalog } from '../../core/cards/catalog.ts';
import { findField } from '../../core/cards/values.ts';
import { CardIndex } from '../../core/search/card-index.ts';
import { type Filter, hasEffect } from '../../core/search/filter.ts';
import type { BrowseState } from '../shared/browsing.ts';

interface BrowseBus {
	readonly state: BrowseState;
	publish(changes: Partial<BrowseState>): void;
}

/** Near spellings wait for a pause, so that they never hold up typing. */
const SUGGEST_DELAY_MS = 150;

/** The part of the state that follows from the cards alone. */
export function browse(catalog: Catalog): Pick<BrowseState, 'catalog' | 'index' | 'matches'> {
	const { cards, settings } = catalog;
	return { catalog, index: new CardIndex(cards, settings.fields), matches: cards };
}

/** Turns filters into matches, and a name that finds nothing into suggestions. */
export class Browser {
	private readonly bus: BrowseBus;
	private timer?: number;
	private near?: { index: CardIndex; find: (query: string) => { name: string }[] };

	constructor(bus: BrowseBus) {
		this.bus = bus;
	}

	/** @param keys The fields to offer; all that allow it when absent. */
	offer(keys?: string[]): void {
		const { catalog, filters } = this.bus.state;
		const offered = catalog.settings.fields.filter(({ key, filter }) =>
			keys ? keys.includes(key) : filter !== false,
		);
		const kept = filters.filter(({ field }) => findField(catalog.settings, field));
		this.bus.publish({ offered });
		// The same array tells the list to keep its place.
		this.filter(kept.length === filters.length ? filters : kept);
	}

	filter(filters: Filter[]): void {
		const { index, suggestions } = this.bus.state;
		this.bus.publish({
			filters,
			matches: index.search(filters),
			suggestions: suggestions.filter(({ filter }) => filters.includes(filter)),
		});
		clearTimeout(this.timer);
		this.timer = window.setTimeout(() => this.suggest().catch(() => {}), SUGGEST_DELAY_MS);
	}

	private async suggest(): Promise<void> {
		const { filters, index, catalog } = this.bus.state;
		const fruitless = filters.filter(
			(filter) => filter.field === 'name' && hasEffect(filter) && !index.search([filter]).length,
		);
		if (!fruitless.length || !catalog.complete) return this.bus.publish({ suggestions: [] });
		const { nearNames } = await import('../../core/search/near.ts');
		if (this.bus.state.filters !== filters) return;
		if (this.near?.index !== index) this.near = { index, find: nearNames(index.cards) };
		const { find } = this.near;
		this.bus.publish({
			suggestions: fruitless.flatMap((filter) =>
				find(String(filter.value)).map(({ name }) => ({ filter, name })),
			),
		});
	}
}
