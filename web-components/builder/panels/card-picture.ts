import { css, html, nothing, type TemplateResult } from 'lit';
import type { Catalog } from '../../../core/cards/catalog.ts';
import type { Card } from '../../../core/cards/types.ts';
import { cardFaceStyles } from '../../browse/card-face/card-face.styles.ts';
import { cardFace } from '../../browse/card-face/card-face.ts';
import { cardImage } from '../../browse/card-image.ts';
import { lookStyles } from '../../browse/looks.styles.ts';

/** A card's art, or its drawn face. It is silent, so the card's name must stand beside it. */
export function cardPicture(card: Card, catalog: Catalog, redraw: () => void): TemplateResult {
	const { address, loaded, settle } = cardImage(card, catalog.manifest, 'thumbnail', redraw);
	return html`<div class="picture" inert>
		${loaded ? nothing : cardFace(card, catalog.settings)}
		${address ? html`<img alt="" loading="lazy" class=${loaded ? '' : 'waiting'} src=${address} @load=${settle} @error=${settle} />` : nothing}
	</div>`;
}

export const pictureStyles = [
	cardFaceStyles,
	lookStyles,
	css`
		.picture {
			position: relative;
			aspect-ratio: 63 / 88;
			overflow: hidden;
			border-radius: 0.5em;
		}
		.picture > img {
			position: absolute;
			inset: 0;
			width: 100%;
			height: 100%;
			object-fit: contain;
		}
		/* Drawn at twice the size and shrunk, since a face has a least size of type. */
		.picture > .face {
			position: absolute;
			top: 0;
			left: 0;
			width: 200%;
			scale: 0.5;
			transform-origin: 0 0;
		}
		.waiting {
			opacity: 0;
		}
		/* The button holds the words, and takes a press anywhere on its card. */
		li {
			position: relative;
			border-radius: var(--_radius);
		}
		li > button {
			display: grid;
			justify-content: start;
			gap: 0.1em;
			min-height: 44px;
			padding: 0;
			border: 0;
			background: none;
			text-align: start;
		}
		li > button:is(:hover, :focus-visible) {
			outline: none;
			background: none;
		}
		li > button::after {
			position: absolute;
			inset: 0;
			border-radius: var(--_radius);
			content: '';
		}
		li > button:focus-visible::after {
			outline: 2px solid;
			outline-offset: -2px;
		}
		li:hover {
			background: var(--_chosen);
		}
		small {
			font-weight: 400;
		}
	`,
];
