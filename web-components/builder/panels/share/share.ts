import { css, html } from 'lit';
import { encodeShare, sharedEntry } from '../../../../core/builder/link/army.ts';
import { __list } from '../../../../core/shared/i18n.ts';
import { linkBox, linkBoxStyles } from '../../../shared/link-box.ts';
import { qrCode } from '../../../shared/qr.ts';
import type { BuildState } from '../../state.ts';
import { Panel } from '../panel.ts';

/** The open army as a link and a QR code. */
export class SharePanel extends Panel {
	static override styles = [
		Panel.styles,
		linkBoxStyles,
		css`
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
		return linkBox({
			label: __list(this.bus.state, 'Link to the army'),
			title: state.title,
			fragment: () => `#army=${encodeArmy(state)}`,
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
