import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import { hasFeature } from '../../../core/cards/features.ts';
import { backAddresses, isWebAddress } from '../../../core/cards/images.ts';
import type { Card, Field } from '../../../core/cards/types.ts';
import { soughtIn } from '../../../core/search/highlight.ts';
import { __ } from '../../../core/shared/i18n.ts';
import { cardFaceStyles } from '../card-face/card-face.styles.ts';
import { cardFace } from '../card-face/card-face.ts';
import { base, rowStyles } from '../../shared/base.styles.ts';
import type { BrowseChannel, BrowseState } from '../state.ts';
import { BusLink } from '../../shared/bus.ts';
import { stepper } from '../card-parts.ts';
import { define } from '../../shared/define.ts';
import { icon } from '../../shared/icons.ts';
import { highlight } from '../highlight.ts';
import { wordingOf } from '../wording.ts';
import { actionAt } from '../row-gestures.ts';
import { type CardImage, cardImage, firstImage, preload } from '../card-image.ts';
import { cardValuesStyles } from './card-values.styles.ts';
import { cardValues } from './card-values.ts';
import { styles } from './preview.styles.ts';

const FLIP = 'M4 11a8 8 0 0115-3M20 3v5h-5M20 13a8 8 0 01-15 3M4 21v-5h5';
const PAGE = 'M14 4h6v6M20 4l-9 9M18 14v6H4V6h6';

/**
 * The selected card: its image over its values once that has loaded, and otherwise a card drawn
 * from its data. A card with a back can be turned over.
 *
 * @csspart image - The card's image.
 * @csspart face - The drawn card.
 * @csspart stepper - The buttons under the card.
 * @csspart button - Every button.
 */
export class KbPreview extends LitElement {
	static override styles = [base, rowStyles, cardFaceStyles, cardValuesStyles, styles];
	static override properties = { bus: { attribute: false } };

	declare bus: BrowseChannel;
	/** How often the card in view has been turned over. */
	private turns?: { id: string; count: number };

	constructor() {
		super();
		new BusLink<BrowseState>(
			this,
			['catalog', 'community', 'selected', 'hovered', 'counts', 'limits', 'actions'],
			['filters', 'words'],
		);
	}

	override render(): TemplateResult {
		const { selected, hovered, catalog, actions, filters, words } = this.bus.state;
		const card = selected ?? hovered;
		if (!card) return this.renderVacant();
		const label = catalog.label(card);
		const redraw = (): void => this.requestUpdate();
		const front = cardImage(card, catalog.manifest, 'full', redraw);
		const back = firstImage(backAddresses(card, catalog.manifest), redraw);
		// Only loading a back shows that it exists, and the front must not wait for that.
		if (front.loaded || !front.address) preload(back);
		if (this.turns?.id !== card.id) this.turns = { id: card.id, count: 0 };
		const { turns } = this;
		const showsBack = back.loaded && turns.count % 2 === 1;
		const image = showsBack ? back : front;
		const { address, loaded, shape } = image;
		const flip = (): void => {
			if (back.loaded) turns.count++;
			redraw();
		};
		const mark = (text: string, { key, type }: Field): unknown =>
			type === 'text' ? highlight(text, soughtIn(key, filters, words)) : text;
		const act = (event: Event): void => {
			const action = actionAt(event);
			if (action) this.bus.emit({ type: 'act', id: card.id, action });
		};
		// Keyed, because each turn starts the animation, and a reused image would show the last card
		// until the next one had loaded.
		return html`<div class="frame"><div
				class=${classMap({ stage: true, art: loaded, landscape: shape > 1 })}
				.style=${loaded ? `--_shape:${shape}` : ''}
				role="group"
				aria-label=${label}
				tabindex=${loaded ? nothing : 0}
			>
				${keyed(
					turns.count,
					html`<div class=${classMap({ card: true, turned: turns.count, 'two-faced': loaded && back.loaded })} @click=${loaded ? flip : nothing}>
						${address ? keyed(address, this.renderImage(image, showsBack ? __('Back of %s', label) : label)) : nothing}
						${loaded ? nothing : html`<div class=${address ? 'waiting' : ''}>${cardFace(card, catalog.settings, mark)}</div>`}
					</div>`,
				)}
			</div>
			<div class="bar">
				${this.renderPageLink(card)}
				<div class="stepper" part="stepper" ?hidden=${!actions.length} @click=${act}>
					${stepper(card, this.bus.state, { tabIndex: 0 })}
				</div>
				${back.loaded ? html`<button type="button" class="flip square" part="button" title=${__('Show the back')} aria-label=${__('Show the back')} aria-pressed=${showsBack} @click=${flip}>${icon(FLIP)}</button>` : nothing}
			</div>
			${
				loaded
					? keyed(
							card.id,
							html`<div class="today" role="group" aria-label=${__('Current text and values')} tabindex="0">
								${cardValues(card, catalog.settings, front.address, mark)}
							</div>`,
						)
					: nothing
			}</div>`;
	}

	/** A card that has left the game has no page. */
	private renderPageLink(card: Card): TemplateResult | typeof nothing {
		const { community, catalog } = this.bus.state;
		if (!community || !hasFeature(catalog.settings, 'cardPages') || !catalog.get(card.id))
			return nothing;
		const address = community.cardPage(catalog.manifest.database, card.id);
		const label = __('Open the card’s page');
		return html`<a class="page" part="button" href=${address} title=${label} aria-label=${label}>${icon(PAGE)}</a>`;
	}

	/** A fan of cards, face down. */
	private renderVacant(): TemplateResult {
		const { title, cardBack } = this.bus.state.catalog.settings;
		const art = cardBack && isWebAddress(cardBack) ? `--_back:url("${CSS.escape(cardBack)}")` : '';
		return html`<div class="stage vacant">
			<div class="fan" .style=${art}><i></i><i></i><i>${icon('shield')}</i></div>
			<strong dir="auto">${title}</strong>
			<p class="muted">${wordingOf(this.bus.state).select()}</p>
		</div>`;
	}

	private renderImage({ address, loaded, settle }: CardImage, label: string): TemplateResult {
		return html`<img
			part="image"
			alt=${label}
			src=${address}
			?hidden=${!loaded}
			@load=${settle}
			@error=${settle}
		/>`;
	}
}

define('kb-preview', KbPreview);

declare global {
	interface HTMLElementTagNameMap {
		'kb-preview': KbPreview;
	}
}
