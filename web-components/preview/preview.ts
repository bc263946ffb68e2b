import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { imageAddresses } from '../../core/cards/images.ts';
import { __ } from '../../core/i18n.ts';
import { cardFaceStyles } from '../card-face/card-face.styles.ts';
import { cardFace } from '../card-face/card-face.ts';
import { base, rowStyles } from '../shared/base.styles.ts';
import type { BrowseChannel, BrowseState } from '../shared/browsing.ts';
import { BusLink } from '../shared/bus.ts';
import { stepper } from '../shared/card-parts.ts';
import { define } from '../shared/define.ts';
import { icon } from '../shared/icons.ts';
import { actionAt } from '../shared/row-gestures.ts';
import { styles } from './preview.styles.ts';

/** Whether each address that has been tried gave an image. */
const outcomes = new Map<string, boolean>();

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
		new BusLink<BrowseState>(this, ['catalog', 'selected', 'counts', 'actions']);
	}

	override render(): TemplateResult {
		const { selected: card, catalog, counts, actions } = this.bus.state;
		if (!card) {
			return html`<div class="stage">
				<div class="card vacant empty muted">
					${icon('shield')}
					<p>${__('Select a card to see it here.')}</p>
				</div>
			</div>`;
		}
		const label = catalog.label(card);
		const address = imageAddresses(card, catalog.manifest).find((a) => outcomes.get(a) !== false);
		const loaded = address !== undefined && outcomes.has(address);
		const act = (event: Event): void => {
			const action = actionAt(event);
			if (action) this.bus.emit({ type: 'act', id: card.id, action });
		};
		// Keyed, because a reused image would show the last card until the next one had loaded.
		return html`<div class="stage" role="group" aria-label=${label} tabindex="0">
				${keyed(
					address,
					html`<div class="card">
						${address ? this.renderImage(address, label, loaded) : nothing}
						<div class=${loaded ? 'unseen' : address ? 'waiting' : ''}>
							${cardFace(card, catalog.settings)}
						</div>
					</div>`,
				)}
			</div>
			<div class="stepper" part="stepper" ?hidden=${!actions.length} @click=${act}>
				${stepper(actions, label, counts.get(card.id) ?? 0, 0)}
			</div>`;
	}

	private renderImage(address: string, label: string, loaded: boolean): TemplateResult {
		const settle = ({ type }: Event): void => {
			outcomes.set(address, type === 'load');
			this.requestUpdate();
		};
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

// Images that failed while the network was away deserve another try.
window.addEventListener('online', () => outcomes.forEach((ok, key) => ok || outcomes.delete(key)));

define('kb-preview', KbPreview);

declare global {
	interface HTMLElementTagNameMap {
		'kb-preview': KbPreview;
	}
}
