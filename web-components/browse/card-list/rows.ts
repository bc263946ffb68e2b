import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { readable } from '../../../core/cards/plain-text.ts';
import type { Card, Field, Settings } from '../../../core/cards/types.ts';
import type { BrowseChannel, BrowseState } from '../state.ts';
import { coin, isShort, stepper } from '../card-parts.ts';
import { rowText, withLook } from '../looks.ts';
import { type ListColumn, columnStyle } from './columns.ts';

/** The code that shows what a search found, once it is here. */
export let marks: typeof import('./marks.ts') | undefined;

export const loadMarks = async () => (marks ??= await import('./marks.ts'));

/** A card's cells where each stat has a column. */
export function tableCells(
	card: Card,
	columns: ListColumn[],
	bus: BrowseChannel,
	roomy: boolean,
	found: unknown,
): TemplateResult {
	const { state } = bus;
	const { settings } = state.catalog;
	const name = cardName(card, state);
	return html`${costCell(card, settings)}
		<div class="main" role="gridcell">
			${state.printings ? html`<div class="title">${name}${state.printings.menu(card, bus)}</div>` : name}
			${found ? html`<div class="detail cut" dir="auto">${found}</div>` : nothing}
		</div>
		${guard([card, columns], () => columns.map((column) => statCell(card, column, settings)))}
		<div class="stepper" role="gridcell">${cardStepper(card, state, !roomy)}</div>`;
}

/** An empty one is only spoken. */
function statCell(card: Card, column: ListColumn, settings: Settings): TemplateResult {
	const { field } = column;
	const empty = card[field.key] === null;
	const value = empty ? '' : shown(card, field, settings);
	return html`<div
		class="cell ${field.type} ${empty ? 'null' : ''} ${field.type === 'number' && isShort(value) ? '' : 'cut'}"
		role="gridcell"
		aria-label=${empty ? settings.nullLabel : nothing}
		.style=${columnStyle(column)}
	>${value}</div>`;
}

/**
 * A card's cells in the list: its kinds beside the name, and below it the numbers, or the text
 * that a search found. A roomy list has the text and all the buttons in any case.
 */
export function listCells(
	card: Card,
	columns: ListColumn[],
	bus: BrowseChannel,
	roomy: boolean,
	found: unknown,
): TemplateResult {
	const { state } = bus;
	const { settings } = state.catalog;
	const kinds = drawnKinds(card, columns, settings);
	const numbers = columns
		.filter(({ field }) => field.type === 'number' && card[field.key] !== null)
		.map(
			({ field }) =>
				html`<span class="stat">${field.label} <b>${shown(card, field, settings)}</b></span> `,
		);
	const text = found ?? (roomy ? mainText(card, state) : '');
	const below = text || (numbers.length && !roomy ? numbers : '');
	return html`${costCell(card, settings)}
		<div class="main" role="gridcell">
			<div class="title">
				${cardName(card, state)}${state.printings?.menu(card, bus)}
				<span class="detail cut">${below ? kinds : ''}</span>
			</div>
			<div class="detail cut">${below || kinds}</div>
		</div>
		${roomy ? html`<div class="detail stats cut" role="gridcell">${numbers}</div>` : nothing}
		<div class="stepper" role="gridcell">${cardStepper(card, state, !roomy)}</div>`;
}

/** What tells a card from its namesakes has a box of its own, which a long name cannot push out. */
export function cardName(card: Card, state: BrowseState): TemplateResult {
	const label = (state.printings ?? state.catalog).label(card);
	const name = marks?.markedName(card, state) ?? card.name;
	return label === card.name
		? html`<bdi class="name words" title=${label}>${name}</bdi>`
		: html`<bdi class="name namesake" title=${label}><span class="words">${name}</span><span class="words which">${label.slice(card.name.length)}</span></bdi>`;
}

function shown(card: Card, field: Field, settings: Settings): unknown {
	const value =
		field.type === 'text' ? readable(card, field, '') : withLook(field, card[field.key] ?? '');
	return typeof value === 'string' ? rowText(value, settings) : value;
}

export function cardStepper(card: Card, state: BrowseState, mainOnly = false): unknown {
	const { actions, catalog, counts, limits } = state;
	return guard([card, actions, catalog, counts.get(card.id), limits, mainOnly], () =>
		stepper(card, state, { actions: actions.slice(mainOnly ? -1 : 0) }),
	);
}

const kindFields = (card: Card, columns: ListColumn[]): Field[] =>
	columns
		.map(({ field }) => field)
		.filter(({ key, type }) => type !== 'number' && card[key] !== null);

/** The main stats that are words. */
export function kindsOf(card: Card, columns: ListColumn[]): string {
	return kindFields(card, columns)
		.map((field) => readable(card, field, ''))
		.join(' · ');
}

/** The same with their badges. */
export function drawnKinds(card: Card, columns: ListColumn[], settings: Settings): unknown {
	const parts = kindFields(card, columns).flatMap((field, at) => [
		at ? ' · ' : '',
		shown(card, field, settings),
	]);
	// One text is quicker to draw than several.
	return parts.every((part) => typeof part === 'string') ? parts.join('') : parts;
}

const textFields = ({ index }: BrowseState): Field[] =>
	index.wordFields.filter(({ key }) => key !== 'name');

export function mainText(card: Card, state: BrowseState): unknown {
	const field = textFields(state).find(({ key }) => card[key] !== null);
	return field && rowText(readable(card, field, '').slice(0, 300), state.catalog.settings);
}

export const foundText = (card: Card, state: BrowseState): unknown =>
	marks?.foundText(card, textFields(state), state);

function costCell(card: Card, settings: Settings): TemplateResult | typeof nothing {
	if (!settings.costField) return nothing;
	return html`<div class="cost" role="gridcell">${guard([card, settings], () => coin(card, settings))}</div>`;
}
