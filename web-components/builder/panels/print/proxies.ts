import { css, html, type TemplateResult } from 'lit';
import type { Line } from '../../../../core/builder/army/roster.ts';
import type { Settings } from '../../../../core/cards/types.ts';
import { type Layout, MARGIN } from '../../../../core/builder/export/paper.ts';
import { cardFace } from '../../../browse/card-face/card-face.ts';

type Proxy = Line & { image?: string | null; landscape?: boolean };

/** In millimetres. More would push a row off the page where a browser keeps its own margins. */
const MOST_ABOVE = 2;
const SHRINK = 0.92;
const MOST_ROUNDS = 14;

/** A page of cards at their true size: the image, or else a card drawn from its data. */
export function proxyPage(cards: Proxy[], layout: Layout, settings: Settings): TemplateResult {
	const { page, card, columns, rows } = layout;
	const grid = `--_width:${card[0]}mm;--_height:${card[1]}mm;grid:auto-flow var(--_height) / repeat(${columns}, var(--_width))`;
	const above = Math.min(MOST_ABOVE, (page[1] - rows * card[1]) / 2 - MARGIN);
	return html`<div class="proxies" .style="${grid};padding-top:${above}mm">
		${cards.map(
			(proxy) =>
				html`<div class="proxy">
					${
						proxy.image
							? html`<img class=${proxy.landscape === card[0] > card[1] ? '' : 'turned'} src=${proxy.image} alt=${proxy.label} />`
							: cardFace(proxy.card, settings)
					}
				</div>`,
		)}
	</div>`;
}

/** On screen a drawn card grows with its text. Here it cannot, so the text shrinks. */
export function fitFaces(root: ParentNode): void {
	let faces = [...root.querySelectorAll<HTMLElement>('.proxy .face-frame')];
	for (const face of faces) face.style.removeProperty('--_fit');
	for (let round = 1; round <= MOST_ROUNDS && faces.length; round++) {
		faces = faces.filter((face) => face.scrollHeight > face.clientHeight);
		for (const face of faces) face.style.setProperty('--_fit', String(SHRINK ** round));
	}
}

export const proxyStyles = css`
	.proxies {
		display: grid;
		/* Centred, but never off the edge of a page that is too narrow. */
		width: max-content;
		margin-inline: auto;
		font-family: system-ui, sans-serif;
		break-inside: avoid;
	}
	.proxies + .proxies {
		break-before: page;
	}
	.proxy {
		position: relative;
		overflow: hidden;
		/* The line to cut along. */
		outline: 1px solid #999;
		outline-offset: -0.5px;
	}
	.proxy * {
		box-sizing: border-box;
	}
	.proxy > img,
	.proxy :is(.face, .face-frame) {
		display: block;
		width: 100%;
		height: 100%;
		object-fit: contain;
	}
	/* Art that lies the other way than the card is turned to fill it. */
	.proxy > .turned {
		position: absolute;
		top: 50%;
		left: 50%;
		width: var(--_height);
		height: var(--_width);
		transform: translate(-50%, -50%) rotate(-90deg);
	}
	.proxy .face .face-frame {
		display: flex;
		min-height: 0;
		overflow: hidden;
		/* Not in cqw, which in print Firefox takes from the page. */
		font-size: calc(0.047 * var(--_width) * var(--_fit, 1));
	}
	.proxy .face-art {
		min-height: 0;
	}
	.proxy .face-frame > * {
		flex-shrink: 0;
	}
`;
