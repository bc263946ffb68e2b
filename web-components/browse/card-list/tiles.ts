import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Card } from '../../../core/cards/types.ts';
import { frameColour } from '../card-face/card-face.ts';
import { cardImage, mostlyLandscape } from '../card-image.ts';
import type { BrowseChannel } from '../state.ts';
import { coin } from '../card-parts.ts';
import { type ListColumn, columnsOf } from './columns.ts';
import { cardName, cardStepper, drawnKinds, foundText, mainText } from './rows.ts';

export { tileStyles } from './tiles.styles.ts';

/** In em. */
const NARROWEST = 10.5;
const PADDING = 0.8;
const CAPTION = 6;

/** How many tiles fit across a width, and how high a row of them is, in em. */
export function tileLayout(width: number): { across: number; height: number } {
	const shape = mostlyLandscape() ? 88 / 63 : 63 / 88;
	const across = Math.max(1, Math.floor(width / (NARROWEST * Math.max(1, shape))));
	return { across, height: (width / across - PADDING) / shape + CAPTION };
}

/** Keyed, so that scrolling moves the images rather than making them anew. */
export function tileRows(
	rows: number[],
	across: number,
	bus: BrowseChannel,
	redraw: () => void,
): unknown {
	const { state } = bus;
	const cell = (card: Card): TemplateResult =>
		html`<div
			class="tile"
			part="row"
			role="gridcell"
			id="card-${card.id}"
			data-id=${card.id}
			aria-selected=${card === state.selected}
		>
			${tile(card, columnsOf(state.catalog), bus, redraw)}
		</div>`;
	return repeat(
		rows,
		String,
		(row) =>
			html`<div class="tiles" role="row" aria-rowindex=${row + 1}>
				${state.matches.slice(row * across, (row + 1) * across).map(cell)}
			</div>`,
	);
}

/** A card's image, over a small drawn card that stands in until it loads or if there is none. */
function tile(
	card: Card,
	columns: ListColumn[],
	bus: BrowseChannel,
	redraw: () => void,
): TemplateResult {
	const { state } = bus;
	const { manifest, settings } = state.catalog;
	const { address, loaded, shape, settle } = cardImage(card, manifest, 'thumbnail', redraw);
	const drawn = (): TemplateResult =>
		html`<div class="drawn" .style=${frameColour(card, settings.fields)}>
			<b class="cut">${drawnKinds(card, columns, settings)}</b>
			<p dir="auto">${foundText(card, state) ?? mainText(card, state)}</p>
		</div>`;
	// Keyed, because a reused image would show the last card until the next one had loaded.
	const image = keyed(
		address,
		html`<img
			part="image"
			class=${loaded ? (shape > 1 && !mostlyLandscape() ? 'turned' : '') : 'waiting'}
			alt=""
			loading="lazy"
			decoding="async"
			draggable="false"
			src=${address ?? nothing}
			@load=${settle}
			@error=${settle}
		/>`,
	);
	return html`<div class="art">${loaded ? nothing : drawn()}${address ? image : nothing}${state.printings?.menu(card, bus)}</div>
		<div class="title">${cardName(card, state)}</div>
		<div class="foot">
			${coin(card, settings)}
			<div class="stepper">${cardStepper(card, state)}</div>
		</div>`;
}
