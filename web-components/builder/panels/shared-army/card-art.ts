import { html, nothing, type TemplateResult } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Card, Manifest } from '../../../../core/cards/types.ts';
import { cardFace } from '../../../browse/card-face/card-face.ts';
import { cardImage } from '../../../browse/card-image.ts';

/** Redraws only itself as its image settles, or a long list would be drawn once for each card. */
class CardArt extends AsyncDirective {
	render(card: Card, manifest: Manifest): TemplateResult {
		const redraw = (): void => this.setValue(this.render(card, manifest));
		const { address, loaded, settle } = cardImage(card, manifest, 'thumbnail', redraw);
		// Keyed, because a reused image would show the last card until the next one had loaded.
		const image = keyed(
			address,
			html`<img class=${loaded ? '' : 'waiting'} alt="" loading="lazy" src=${address ?? nothing} @load=${settle} @error=${settle} />`,
		);
		return html`${loaded ? nothing : cardFace(card, manifest.settings)}${address ? image : nothing}`;
	}
}

/** A card's small image, over a drawn card that stands in until it loads or if there is none. */
export const cardArt = directive(CardArt);
