import { css, html, nothing } from 'lit';
import { encodeShare, sharedEntry } from '../../../../core/builder/link/army.ts';
import { __, __list } from '../../../../core/shared/i18n.ts';
import { icon } from '../../../shared/icons.ts';
import { linkBox, linkBoxStyles } from '../../../shared/link-box.ts';
import { GLOBE } from '../../../shared/more-icons.ts';
import { qrCode } from '../../../shared/qr.ts';
import type { BuildState } from '../../state.ts';
import { Panel } from '../panel.ts';
import { offersPublishing } from '../publish/offered.ts';

/** The open army as a link and a QR code. */
export class SharePanel extends Panel {
	static override styles = [
		Panel.styles,
		linkBoxStyles,
		css`
			.publish {
				display: flex;
				align-items: center;
				justify-content: space-between;
				gap: 0.9em;
				padding-top: 0.9em;
				border-top: 1px solid var(--_line);
			}
			.qr {
				min-width: 14em;
				border: 1px solid var(--_line);
				border-radius: var(--_radius);
			}
		`,
	];

	readonly heading = __list(this.bus.state, 'Share the army');

	override render(): unknown {
		const { state } = this.bus;
		if (!state.roster.lines.length)
			return html`<p>${__list(this.bus.state, 'Add some cards first: this army is empty.')}</p>`;
		return [this.renderLink(), offersPublishing(state) ? this.renderPublishing() : nothing];
	}

	private renderPublishing(): unknown {
		return html`<div class="publish">
			<p>${__('Or give it a page on this site, where others can find and discuss it.')}</p>
			<button @click=${() => this.bus.emit({ type: 'panel', name: 'publish' })}>${icon(GLOBE)}${__('Publish')}</button>
		</div>`;
	}

	private renderLink(): unknown {
		const { state } = this.bus;
		return linkBox({
			label: __list(this.bus.state, 'Link to the army'),
			title: state.title,
			address: () => `#army=${encodeArmy(state)}`,
			above: (link) =>
				qrCode(
					link,
					__list(this.bus.state, 'This army is too large for a QR code. The link still works.'),
				),
			about: __list(
				this.bus.state,
				'The link holds the army as it is now, without your notes. Anyone can open it, with no account, and save a copy.',
			),
		});
	}
}

function encodeArmy({ army, format, roster, catalog }: BuildState): string {
	const { database, settings } = catalog.manifest;
	const entries = roster.lines.flatMap(({ card, entries: held }) =>
		held.map(({ quantity, section }) => sharedEntry(card, quantity, settings.costField, section)),
	);
	return encodeShare({ database, name: army.name, formatKey: format?.key ?? null, entries });
}
