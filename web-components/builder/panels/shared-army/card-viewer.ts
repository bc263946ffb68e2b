import { css, html, type LitElement, nothing, type TemplateResult } from 'lit';
import type { Card } from '../../../../core/cards/types.ts';
import '../../../browse/preview/preview.ts';
import type { BrowseIntent, BrowseState } from '../../../browse/state.ts';
import { Bus } from '../../../shared/bus.ts';
import { dialog, dialogStyles } from '../../../shared/dialog.ts';
import type { BuildChannel } from '../../state.ts';

type Host = LitElement & { bus: BuildChannel };

/**
 * Widens a dialog, and previews its cards: beside them where there is room, and otherwise over them.
 * The preview has a bus of its own, so that it cannot change the player's army or selection.
 */
export class CardViewer {
	private readonly host: Host;
	private readonly bus: Bus<BrowseState, BrowseIntent>;
	private chosen?: Card;
	private hovered?: Card;
	private enlarged = false;

	/** @param width The dialog's while it shows cards, in em. */
	constructor(host: Host, width: number) {
		this.host = host;
		this.bus = new Bus<BrowseState, BrowseIntent>(host.bus.state, () => {});
		host.addController({
			hostUpdated() {
				const wanted = host.renderRoot.querySelector('.viewed') && `${width}em`;
				host.closest('dialog')?.style.setProperty('--_dialog-width', wanted);
			},
		});
	}

	isChosen(card: Card): boolean {
		return card.id === this.chosen?.id;
	}

	choose(card: Card): void {
		this.chosen = card;
		this.enlarged = !this.host.renderRoot.querySelector<HTMLElement>('.viewer')?.offsetWidth;
		this.host.requestUpdate();
	}

	/** The preview follows the mouse until a card is chosen. */
	point(card: Card): void {
		this.hovered = card;
		if (!this.chosen) this.show(card);
	}

	/** For when the lists are other ones. */
	forget(): void {
		this.chosen = this.hovered = undefined;
		this.enlarged = false;
	}

	/** @param first What is previewed until the player points at a card. */
	render(cards: unknown, first?: Card): TemplateResult {
		const card = this.chosen ?? this.hovered ?? first;
		this.show(card);
		const preview = html`<kb-preview .bus=${this.bus}></kb-preview>`;
		const close = (): void => {
			this.enlarged = false;
			this.host.requestUpdate();
		};
		return html`<div class="viewed">
				<div>${cards}</div>
				<div class="viewer">${preview}</div>
			</div>
			${this.enlarged && card ? dialog(this.bus.state.catalog.label(card), preview, close) : nothing}`;
	}

	private show(card?: Card): void {
		const { catalog } = this.host.bus.state;
		const selected = card ? (catalog.get(card.id) ?? card) : null;
		this.bus.publish({ catalog, selected, hovered: null, actions: [], filters: [], words: [] });
	}
}

export const viewerStyles = [
	dialogStyles,
	css`
		.viewed {
			display: grid;
			grid-template-columns: minmax(0, 1fr);
			align-items: start;
			gap: 1.25em;
		}
		.viewer {
			position: sticky;
			top: 0.75em;
			/* The same for every card, or the dialog would move under the pointer. */
			height: min(40em, 100dvh - 15em);
			display: none;
		}
		dialog {
			--_dialog-width: 23em;
		}
		kb-preview {
			max-height: max(12em, 100dvh - 7em);
		}
		.viewer kb-preview {
			max-height: 100%;
		}
		@media (height < 32em) {
			dialog {
				--_dialog-width: 36em;
			}
		}
		@media (width >= 48em) and (height >= 32em) {
			.viewed {
				grid-template-columns: minmax(0, 1fr) min(19em, 32%);
			}
			.viewer {
				display: block;
			}
		}
	`,
];
