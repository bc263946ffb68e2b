import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Card } from '../../core/cards/types.ts';
import { frameColour } from '../card-face/card-face.ts';
import { cardImage } from '../preview/card-image.ts';
import type { BrowseState } from '../shared/browsing.ts';
import { coin } from '../shared/card-parts.ts';
import type { Column } from './columns.ts';
import { cardName, cardStepper, foundText, kindsOf, mainText } from './rows.ts';

/** In em. */
const NARROWEST = 10.5;
const PADDING = 0.8;
const CAPTION = 5.1;

/** How many tiles fit across a width, and how high a row of them is, in em. */
export function tileLayout(width: number): { across: number; height: number } {
	const across = Math.max(1, Math.floor(width / NARROWEST));
	return { across, height: ((width / across - PADDING) * 88) / 63 + CAPTION };
}

/** A card's image, over a small drawn card that stands in until it loads or if there is none. */
export function tile(
	card: Card,
	columns: Column[],
	state: BrowseState,
	redraw: () => void,
): TemplateResult {
	const { manifest, settings } = state.catalog;
	const { address, loaded, settle } = cardImage(card, manifest, 'thumbnail', redraw);
	const drawn = (): TemplateResult =>
		html`<div class="drawn" style=${frameColour(card, settings.fields)}>
			<b class="cut">${kindsOf(card, columns)}</b>
			<p dir="auto">${foundText(card, state) ?? mainText(card, state)}</p>
		</div>`;
	// Keyed, because a reused image would show the last card until the next one had loaded.
	const image = keyed(
		address,
		html`<img
			part="image"
			class=${loaded ? '' : 'waiting'}
			alt=""
			loading="lazy"
			decoding="async"
			draggable="false"
			src=${address ?? nothing}
			@load=${settle}
			@error=${settle}
		/>`,
	);
	return html`<div class="art">${loaded ? nothing : drawn()}${address ? image : nothing}</div>
		<div class="cut" title=${state.catalog.label(card)}>${cardName(card, state)}</div>
		<div class="foot">
			${coin(card, settings)}
			<div class="stepper">${cardStepper(card, state)}</div>
		</div>`;
}
