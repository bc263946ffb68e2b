import { html, nothing } from 'lit';
import type { CardIndex } from '../../../core/search/card-index.ts';
import { type Filter, hasEffect, wordFilter } from '../../../core/search/filter.ts';
import type { NearSearch } from '../../../core/search/near.ts';
import { writeWord } from '../../../core/search/write-query.ts';
import { __ } from '../../../core/shared/i18n.ts';
import { inSlices } from '../../shared/slices.ts';
import type { BrowseChannel, BrowseState } from '../state.ts';

const finders = new WeakMap<CardIndex, Promise<NearSearch>>();

/** For the names and words that find nothing. Undefined if the suggestions should stay as they are. */
export async function nearSpellings(
	bus: Pick<BrowseChannel, 'state'>,
): Promise<BrowseState['suggestions'] | undefined> {
	const { filters, words, index, catalog, result, suggestions } = bus.state;
	const fruitless = [
		...filters
			.filter((filter) => filter.field === 'name' && hasEffect(filter))
			.map((filter) => ({ filter, text: String(filter.value), tried: [filter] })),
		{ filter: undefined, text: words.join(' '), tried: words.map(wordFilter) },
	].filter(({ text, filter, tried }) => text && !filter?.not && !index.search(tried).length);
	if (!fruitless.length || !catalog.complete) return suggestions.length ? [] : undefined;
	const { nearNamesInSteps } = await import('../../../core/search/near.ts');
	if (!finders.has(index)) finders.set(index, inSlices(nearNamesInSteps(index.cards)));
	const find = await finders.get(index)!;
	if (bus.state.result !== result) return undefined;
	return fruitless.flatMap(({ filter, text }) => find(text).map(({ name }) => ({ filter, name })));
}

/** @param focus Is given the place of the filter that was corrected, or -1 for the search box. */
export function offer(bus: BrowseChannel, focus: (place: number) => void): unknown {
	const { suggestions, filters } = bus.state;
	if (!suggestions.length) return nothing;
	const respell = (filter: Filter | undefined, value: string): void => {
		const place = filter ? filters.indexOf(filter) : -1;
		bus.emit(
			filter
				? { type: 'filter', filters: filters.with(place, { ...filter, op: 'contains', value }) }
				: { type: 'filter', filters, query: value.split(' ').map(writeWord).join(' ') },
		);
		focus(place);
	};
	return html`<div class="buttons suggestions">
		<span class="muted">${__('Did you mean:')}</span>
		${suggestions.map(
			({ filter, name }) =>
				html`<button part="button" @click=${() => respell(filter, name)}>${name}</button>`,
		)}
	</div>`;
}
