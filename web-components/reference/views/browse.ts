import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Card, Field } from '../../../core/cards/types.ts';
import { __, _n } from '../../../core/shared/i18n.ts';
import {
	type Entries,
	type Found,
	valueName,
	valueTitle,
} from '../../../core/reference/entries.ts';
import { addressOf } from '../../../core/reference/place.ts';
import type { ReferenceContext, ReferenceView } from '../context.ts';
import { crayon } from './drawings.ts';
import { missingView, upTo, upToHome } from './frame.ts';

/** More names than this wait behind a button, so that a huge database stays quick. */
const PAGE = 200;

/** The groups, or the names in one of them or in a search. */
export function browseView(sheet: ReferenceContext): ReferenceView {
	const { entries, navigation, loading } = sheet;
	const { view, id, query, filters } = navigation.place;
	const group = view === 'group' ? entries?.groups().find((one) => one.id === id) : undefined;
	if (!entries || (view === 'group' && !group)) {
		return missingView(
			loading,
			__('There are no entries at this address. They may have been moved or deleted.'),
		);
	}
	const { title } = entries.catalog.settings;
	const found = entries.find(navigation.place);
	const showsGroups = entries.groupField && !group && !query?.trim() && found.cards.length;
	return {
		title: group ? valueTitle(entries.groupField!, group.value) : title,
		up: group ? upTo({ view: 'browse', filters }, title) : upToHome(),
		body: html`<div class="finder">${searchBox(sheet)}${entries.filterFields.map((field) => filter(sheet, entries, field))}</div>
			<p class="muted count" role="status">
				${loading ? __('Loading…') : _n('%s entry', '%s entries', found.cards.length)} ${found.mistakes.join(' ')}
			</p>
			${showsGroups ? groups(sheet, entries, found.cards) : results(sheet, entries, found)}`,
	};
}

const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

function searchBox({ navigation }: ReferenceContext): TemplateResult {
	return html`<input
		type="search"
		aria-label=${__('Search')}
		placeholder=${__('Search')}
		autocomplete="off"
		spellcheck="false"
		.value=${live(navigation.place.query ?? '')}
		@input=${(event: Event) => navigation.refine({ query: valueOf(event) })}
	/>`;
}

function filter({ navigation }: ReferenceContext, entries: Entries, field: Field): TemplateResult {
	const { filters } = navigation.place;
	const options = entries.groups(field).filter(({ id }) => id);
	const chosen = options.find(({ id }) => id === filters?.[field.key]);
	return html`<select
		class=${chosen ? 'chosen' : ''}
		aria-label=${field.label}
		@change=${(event: Event) => navigation.refine({ filters: { ...filters, [field.key]: valueOf(event) } })}
	>
		<option value="" .selected=${live(!chosen)}>${__('%s: all', field.label)}</option>
		${options.map((option) => html`<option value=${option.id} .selected=${live(option === chosen)}>${valueName(field, option.value)}</option>`)}
	</select>`;
}

function paged<T>(
	{ viewState, setViewState }: ReferenceContext,
	kind: string,
	all: T[],
	row: (item: T) => unknown,
) {
	const { shown = PAGE } = viewState;
	return html`<ul class=${kind}>${all.slice(0, shown).map(row)}</ul>
		${all.length > shown ? html`<button @click=${() => setViewState({ shown: shown + PAGE })}>${__('Show more')}</button>` : nothing}`;
}

function groups(sheet: ReferenceContext, entries: Entries, matching: Card[]): TemplateResult {
	const matches = new Set(matching);
	const counted = entries
		.groups()
		.map((group, place) => ({
			...group,
			place,
			count: group.cards.filter((card) => matches.has(card)).length,
		}))
		.filter(({ count }) => count);
	const { filters } = sheet.navigation.place;
	const isWordy = entries
		.groups()
		.some(({ value }) => /\S{9}/.test(valueTitle(entries.groupField!, value)));
	return paged(
		sheet,
		`tiles groups ${isWordy ? 'long' : ''}`,
		counted,
		({ id, value, place, count }) =>
			html`<li>
			<a class="tile ${crayon(place)}" href=${addressOf({ view: 'group', id, filters })}
				><span><b>${valueTitle(entries.groupField!, value)}</b> <small>${_n('%s entry', '%s entries', count)}</small></span></a
			>
		</li>`,
	);
}

function results(sheet: ReferenceContext, entries: Entries, { cards, near }: Found): unknown {
	const inGroup = sheet.navigation.place.view === 'group';
	const names = (shown: Card[]) =>
		paged(
			sheet,
			'names',
			shown,
			(card) =>
				html`<li>
				<a href=${addressOf({ view: 'entry', id: card.id })}><span>${entries.catalog.label(card)}</span> <small>${summary(entries, card, !inGroup)}</small></a>
			</li>`,
		);
	if (cards.length || sheet.loading) return names(cards);
	const { query } = sheet.navigation.place;
	return html`<p>${near.length ? __('Nothing matches. Did you mean:') : __('Nothing matches. Try fewer words or filters.')}</p>
		${near.length ? names(near) : nothing}
		${inGroup && query ? html`<a class="button" href=${addressOf({ view: 'browse', query })}>${__('Search everything')}</a>` : nothing}`;
}

/** Such as "Level 3 · Evocation": the group, and the first field that the card list would show. */
export function summary({ facts, groupField }: Entries, card: Card, withGroup = true): string {
	const other = facts.find((field) => field.column && field !== groupField);
	return [withGroup ? groupField : undefined, other]
		.flatMap((field) =>
			field && (card[field.key] ?? null) !== null ? valueTitle(field, card[field.key]) : [],
		)
		.join(' · ');
}
