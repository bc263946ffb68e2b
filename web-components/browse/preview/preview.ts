import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Field } from '../../../core/cards/types.ts';
import { soughtIn } from '../../../core/search/highlight.ts';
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
import { type CardImage, cardImage } from '../card-image.ts';
import { styles } from './preview.styles.ts';

/**
 * The selected card: its image once that has loaded, and otherwise a card drawn from its data.
 *
 * @csspart image - The card's image.
 * @csspart face - The drawn card.
 * @csspart stepper - The buttons under the card.
 * @csspart button - Every button.
 */
export class KbPreview extends LitElement {
	static override styles = [base, rowStyles, cardFaceStyles, styles];
	static override properties = { bus: { attribute: false } };

	declare bus: BrowseChannel;

	constructor() {
		super();
		new BusLink<BrowseState>(this, [
			'catalog',
			'selected',
			'hovered',
			'counts',
			'limits',
			'actions',
			'filters',
			'words',
		]);
	}

	override render(): TemplateResult {
		const { selected, hovered, catalog, actions, filters, words } = this.bus.state;
		const card = selected ?? hovered;
		if (!card) {
			return html`<div class="stage">
				<div class="card vacant empty muted">
					${icon('shield')}
					<p>${wordingOf(this.bus.state).select()}</p>
				</div>
			</div>`;
		}
		const label = catalog.label(card);
		const image = cardImage(card, catalog.manifest, 'full', () => this.requestUpdate());
		const { address, loaded } = image;
		const mark = (text: string, { key, type }: Field): unknown =>
			type === 'text' ? highlight(text, soughtIn(key, filters, words)) : text;
		const act = (event: Event): void => {
			const action = actionAt(event);
			if (action) this.bus.emit({ type: 'act', id: card.id, action });
		};
		// Keyed, because a reused image would show the last card until the next one had loaded.
		return html`<div class="stage" role="group" aria-label=${label} tabindex="0">
				${keyed(
					address,
					html`<div class="card">
						${address ? this.renderImage(image, label) : nothing}
						<div class=${loaded ? 'unseen' : address ? 'waiting' : ''}>
							${cardFace(card, catalog.settings, mark)}
						</div>
					</div>`,
				)}
			</div>
			<div class="stepper" part="stepper" ?hidden=${!actions.length} @click=${act}>
				${stepper(card, this.bus.state, { tabIndex: 0 })}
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
