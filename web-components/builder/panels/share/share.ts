import { css, html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { __ } from '../../../../core/shared/i18n.ts';
import { Refusal } from '../../../../core/shared/refusal.ts';
import { encodeShare, sharedEntry } from '../../../../core/builder/link/army.ts';
import type { BuildState } from '../../state.ts';
import { icon } from '../../../shared/icons.ts';
import { Panel } from '../panel.ts';
import { qrCode } from '../../../shared/qr.ts';

/** The open army as a link and a QR code. */
export class SharePanel extends Panel {
	static override styles = [
		Panel.styles,
		css`
			.qr {
				justify-self: center;
				min-width: 14em;
				max-width: 100%;
				border: 1px solid var(--_line);
				border-radius: var(--_radius);
				forced-color-adjust: none;
			}
			input {
				flex: 1 1 10em;
				min-width: 0;
				text-overflow: ellipsis;
			}
		`,
	];
	static override properties = { outcome: { state: true } };

	readonly heading = __('Share the army');
	declare private outcome?: string;

	override render(): TemplateResult {
		const { roster, title } = this.bus.state;
		if (!roster.size) return html`<p>${__('Add some cards first: this army is empty.')}</p>`;
		const link = linkTo(this.bus.state);
		if (link instanceof Refusal) return html`<p class="danger" role="alert">${link.message}</p>`;
		const code = (): TemplateResult =>
			qrCode(link, __('QR code of the link')) ??
			html`<p>${__('This army is too large for a QR code. The link still works.')}</p>`;
		return html`${guard([link], code)}
			<div class="buttons">
				<input
					readonly
					dir="ltr"
					aria-label=${__('Link to the army')}
					.value=${link}
					@focus=${({ target }: Event) => (target as HTMLInputElement).select()}
				/>
				<button class="primary" @click=${() => this.copy(link)}>
					${icon('copy')}${__('Copy link')}
				</button>
				${
					'share' in navigator
						? html`<button @click=${() => this.send(title, link)}>${__('Send…')}</button>`
						: nothing
				}
			</div>
			<p role="status" class=${this.outcome ? '' : 'unseen'}>${this.outcome ?? nothing}</p>
			<p class="muted">
				${__(
					'The link holds the army as it is now, without your notes. Anyone can open it, with no account, and save a copy.',
				)}
			</p>`;
	}

	private async copy(link: string): Promise<void> {
		try {
			await navigator.clipboard.writeText(link);
			this.outcome = __('Link copied.');
		} catch {
			this.leaveToPlayer(
				__('The browser would not copy the link. It is selected: copy it yourself.'),
			);
		}
	}

	private async send(title: string, url: string): Promise<void> {
		try {
			await navigator.share({ title, url });
		} catch (error) {
			if ((error as Error).name === 'AbortError') return;
			this.leaveToPlayer(
				__('The browser would not send the link. It is selected: copy it yourself.'),
			);
		}
	}

	private leaveToPlayer(outcome: string): void {
		this.outcome = outcome;
		this.renderRoot.querySelector('input')?.focus();
	}
}

function linkTo({ army, format, roster, catalog }: BuildState): string | Refusal {
	const { database, settings } = catalog.manifest;
	const entries = roster.lines.map(({ card, quantity }) =>
		sharedEntry(card, quantity, settings.costField),
	);
	try {
		const formatKey = format?.key ?? null;
		const text = encodeShare({ database, name: army.name, formatKey, entries });
		return `${location.href.split('#')[0]}#army=${text}`;
	} catch (error) {
		if (error instanceof Refusal) return error;
		throw error;
	}
}
