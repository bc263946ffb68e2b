import { adoptStyles } from 'lit';
import { html, render } from 'lit/html.js';
import type { Card, Manifest } from '../../core/cards/types.ts';
import { cardFaceStyles } from '../browse/card-face/card-face.styles.ts';
import { cardFace } from '../browse/card-face/card-face.ts';
import { cardImage, preload } from '../browse/card-image.ts';
import { cardValuesStyles } from '../browse/preview/card-values.styles.ts';
import { cardValues } from '../browse/preview/card-values.ts';
import { popupStyles } from './card-popup.styles.ts';
import { placeBeside, placeUnder } from './place.ts';

interface ShownCard {
	card: Card;
	manifest: Manifest;
	/** What the popup should stand beside, such as the anchor's row. Else it goes under the anchor. */
	beside?: Element | null;
}

/** A card, or the reason why there is none. */
export type Shown = ShownCard | { message: string; beside?: undefined };

let made = 0;

/** A card floating beside an element: its art and values once the art has loaded, and its face until then. */
export class CardPopup {
	readonly host = document.createElement('div');
	private readonly box = document.createElement('div');
	private shown?: Shown;
	private anchor?: HTMLElement;

	constructor() {
		this.host.id = `kb-card-popup-${++made}`;
		this.host.className = 'kb-card-popup';
		this.host.role = 'tooltip';
		this.box.className = 'popup';
		// In the top layer, no ancestor clips it and nothing covers it.
		this.box.popover = 'manual';
		const root = this.host.attachShadow({ mode: 'open' });
		adoptStyles(root, [cardFaceStyles, cardValuesStyles, popupStyles]);
		root.append(this.box);
		new ResizeObserver(() => this.place()).observe(this.box);
	}

	show(anchor: HTMLElement, shown: Shown): void {
		this.hide();
		this.anchor = anchor;
		this.shown = shown;
		anchor.setAttribute('aria-describedby', this.host.id);
		this.box.dir = getComputedStyle(anchor.parentElement ?? anchor).direction;
		document.body.append(this.host);
		this.box.showPopover?.();
		this.draw();
	}

	hide(): void {
		this.anchor?.removeAttribute('aria-describedby');
		this.anchor = this.shown = undefined;
		this.host.remove();
	}

	/** Follows the anchor, and is unseen while that is out of the window. */
	place(): void {
		if (!this.anchor) return;
		const anchor = (this.shown?.beside ?? this.anchor).getBoundingClientRect();
		const room = { width: document.documentElement.clientWidth, height: window.innerHeight };
		if (anchor.bottom <= 0 || anchor.top >= room.height) {
			this.box.style.visibility = 'hidden';
			return;
		}
		const size = this.box.getBoundingClientRect();
		const position = this.shown?.beside ? placeBeside : placeUnder;
		const { left, top } = position(anchor, size, room, this.box.dir === 'rtl');
		this.box.style.cssText = `left:${left}px;top:${top}px`;
	}

	private draw(): void {
		if (!this.shown) return;
		if ('message' in this.shown) {
			render(html`<p class="message" role="alert">${this.shown.message}</p>`, this.box);
			return this.place();
		}
		const { card, manifest } = this.shown;
		const image = cardImage(card, manifest, 'full', () => this.draw());
		const { address, loaded, shape } = image;
		preload(image);
		render(
			loaded
				? html`<div class=${shape > 1 ? 'art landscape' : 'art'}>
						<img src=${address} alt="" />${cardValues(card, manifest.settings, address)}
					</div>`
				: cardFace(card, manifest.settings),
			this.box,
		);
		this.place();
	}
}
