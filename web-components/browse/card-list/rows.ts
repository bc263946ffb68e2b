import { html, nothing, type TemplateResult } from 'lit';
import { fold } from '../../../core/cards/fold.ts';
import { readable } from '../../../core/cards/plain-text.ts';
import type { Card, Field, Settings } from '../../../core/cards/types.ts';
import { excerpt, soughtIn } from '../../../core/search/highlight.ts';
import type { BrowseState } from '../state.ts';
import { coin, stepper } from '../card-parts.ts';
import { highlight, marked } from '../highlight.ts';
import { type ListColumn, columnStyle } from './columns.ts';

/** A card's cells where each stat has a column. */
export function tableCells(
	card: Card,
	columns: ListColumn[],
	state: BrowseState,
	roomy: boolean,
): TemplateResult {
	const { settings } = state.catalog;
	const found = foundText(card, state);
	return html`${costCell(card, settings)}
		<div class="main" role="gridcell">
			<div class="cut" title=${state.catalog.label(card)}>${cardName(card, state)}</div>
			${found ? html`<div class="detail cut" dir="auto">${found}</div>` : nothing}
		</div>
		${columns.map(
			(column) =>
				html`<div
					class="cut ${column.field.type} ${card[column.field.key] === null ? 'null' : ''}"
					role="gridcell"
					.style=${columnStyle(column)}
				>${readable(card, column.field, settings.nullLabel)}</div>`,
		)}
		<div class="stepper" role="gridcell">${cardStepper(card, state, !roomy)}</div>`;
}

/**
 * A card's cells in the list: its kinds beside the name, and below it the numbers, or the text
 * that a search found. A roomy list has the text and all the buttons in any case.
 */
export function listCells(
	card: Card,
	columns: ListColumn[],
	state: BrowseState,
	roomy: boolean,
): TemplateResult {
	const filled = columns.map(({ field }) => field).filter(({ key }) => card[key] !== null);
	const kinds = kindsOf(card, columns);
	const numbers = filled
		.filter(({ type }) => type === 'number')
		.map((field) => html`<span class="stat">${field.label} <b>${card[field.key]}</b></span> `);
	const text = foundText(card, state) ?? (roomy ? mainText(card, state) : '');
	const below = text || (numbers.length && !roomy ? numbers : '');
	return html`${costCell(card, state.catalog.settings)}
		<div class="main" role="gridcell">
			<div class="cut">
				${cardName(card, state)} <span class="detail">${below ? kinds : ''}</span>
			</div>
			<div class="detail cut">${below || kinds}</div>
		</div>
		${roomy ? html`<div class="detail stats cut" role="gridcell">${numbers}</div>` : nothing}
		<div class="stepper" role="gridcell">${cardStepper(card, state, !roomy)}</div>`;
}

export function cardName(card: Card, { catalog, filters, words }: BrowseState): TemplateResult {
	const name = highlight(catalog.label(card), soughtIn('name', filters, words));
	return html`<bdi class="name">${name}</bdi>`;
}

export function cardStepper(card: Card, state: BrowseState, mainOnly = false): TemplateResult {
	return stepper(card, state, { actions: state.actions.slice(mainOnly ? -1 : 0) });
}

/** The main stats that are words. */
export function kindsOf(card: Card, columns: ListColumn[]): string {
	return columns
		.filter(({ field }) => field.type !== 'number' && card[field.key] !== null)
		.map(({ field }) => readable(card, field, ''))
		.join(' · ');
}

const textFields = ({ index }: BrowseState): Field[] =>
	index.wordFields.filter(({ key }) => key !== 'name');

export function mainText(card: Card, state: BrowseState): string {
	const field = textFields(state).find(({ key }) => card[key] !== null);
	return field ? readable(card, field, '').slice(0, 300) : '';
}

/** Why a card matches, where its name does not say. */
export function foundText(card: Card, state: BrowseState): unknown {
	const name = fold(card.name);
	const words = state.words.filter((word) => !name.includes(fold(word)));
	for (const field of textFields(state)) {
		const parts = soughtIn(field.key, state.filters, words);
		const pieces = parts.length && excerpt(readable(card, field, ''), parts);
		if (pieces) return marked(pieces);
	}
	return undefined;
}

function costCell(card: Card, settings: Settings): TemplateResult | typeof nothing {
	if (!settings.costField) return nothing;
	return html`<div class="cost" role="gridcell">${coin(card, settings)}</div>`;
}
