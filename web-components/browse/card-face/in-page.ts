import { adoptStyles } from 'lit';
import { render } from 'lit/html.js';
import type { Card, Settings } from '../../../core/cards/types.ts';
import { findField } from '../../../core/cards/values.ts';
import { cardFaceStyles } from './card-face.styles.ts';
import { cardFace } from './card-face.ts';
import { fieldText, loadMarkup } from './field-text.ts';

/** Takes the place of an element's content, out of reach of the theme's styles. */
function drawIn(place: Element, drawing: unknown): void {
	const host = document.createElement('div');
	const root = host.attachShadow({ mode: 'open' });
	adoptStyles(root, [cardFaceStyles]);
	render(drawing, root);
	place.replaceChildren(host);
}

export function drawFace(place: Element, card: Card, settings: Settings): void {
	drawIn(place, cardFace(card, settings));
	// The same words stand beside it.
	place.ariaHidden = 'true';
}

/** Gives marked-up values their emphasis, lists and tables. */
export async function drawTexts(
	places: Iterable<HTMLElement>,
	card: Card,
	settings: Settings,
): Promise<void> {
	await loadMarkup(settings);
	for (const place of places) {
		drawIn(place, fieldText(card, findField(settings, place.dataset.field)!, settings));
	}
}
