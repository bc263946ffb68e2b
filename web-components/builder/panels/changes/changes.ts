import { css, html, nothing, type TemplateResult } from 'lit';
import { describeChange } from '../../../../core/builder/army/changes.ts';
import { __, __list } from '../../../../core/shared/i18n.ts';
import { totalWords } from '../../total.ts';
import { Panel } from '../panel.ts';

/** What the owner's new cards changed for the open army. */
export class ChangesPanel extends Panel {
	static override styles = [
		Panel.styles,
		css`
			ul {
				border-top: 1px solid var(--_line);
			}
			li {
				padding-block: 0.55em;
				border-bottom: 1px solid var(--_line);
			}
			.total {
				display: flex;
				flex-wrap: wrap;
				align-items: baseline;
				gap: 0 0.5em;
			}
			.total bdi {
				font-size: 1.3em;
				font-weight: 700;
			}
			.buttons {
				justify-content: end;
			}
		`,
	];

	readonly heading = __('What changed');

	private accept(): void {
		this.close();
		this.bus.emit({ type: 'accept-changes' });
	}

	override render(): TemplateResult {
		const { changes, catalog } = this.bus.state;
		const { unit, figure, margin, over } = totalWords(this.bus.state);
		const lines = changes.map((change) => describeChange(change, catalog.settings));
		// The last button stays when another tab accepts the changes, and so does the focus.
		return html`<p class="muted">
				${lines.length ? __list(this.bus.state, 'The cards have been updated since you built this army, and it already uses the new ones. Press Accept to dismiss this notice.') : __list(this.bus.state, 'This army is up to date.')}
			</p>
			${lines.length ? html`<ul>${lines.map((line) => html`<li><span>${line}</span></li>`)}</ul>` : nothing}
			<p class="total ${over ? 'danger' : ''}">
				<span>${__('%s now', unit)}</span> <bdi dir="ltr">${figure}</bdi> <span>${margin}</span>
			</p>
			<div class="buttons">
				<button ?hidden=${!lines.length} @click=${this.close}>${__('Not now')}</button>
				<button class="primary" @click=${lines.length ? this.accept : this.close}>
					${lines.length ? __('Accept') : __('Close')}
				</button>
			</div>`;
	}
}
