import { css, html, nothing, type TemplateResult } from 'lit';
import type { ListLine, SkippedLine } from '../../../../core/lists/types.ts';
import { __ } from '../../../../core/shared/i18n.ts';
import {
	type Doubt,
	reportOf,
	wordFailed,
	wordOptional,
	wordSkipped,
} from '../../import-report.ts';
import type { Notice } from '../../state.ts';
import { Panel } from '../panel.ts';

const LETTERS_SHOWN = 200;

/** The last import's lines that gave no card, with the cards that each may mean. */
export class ReportPanel extends Panel {
	static override styles = [
		Panel.styles,
		css`
			h3,
			summary {
				padding-block: 0.4em;
				font-weight: 650;
			}
			summary {
				cursor: pointer;
			}
			li {
				display: grid;
				grid-template-columns: minmax(0, 1fr);
				gap: 0.25em;
				padding-block: 0.5em;
				border-top: 1px solid var(--_line);
			}
			details li {
				padding-block: 0.25em;
			}
			details ul,
			li .muted,
			li button {
				font-size: 0.87em;
			}
			li button {
				max-width: 100%;
				white-space: normal;
			}
			details .muted {
				font-size: inherit;
			}
		`,
	];

	readonly heading = __('Import report');

	override render(): TemplateResult {
		const { failed, optional, skipped } = reportOf(this.bus.state);
		// Headings are no news, but cards that were left out are.
		const isOpen = !(failed.length + optional.length) || skipped.some(({ reason }) => reason);
		// The notice's one line has room for little of this.
		const { text, offers = [] } = this.bus.state.notice ?? {};
		const offer = ({ label, intent }: Notice['offers'][number]): TemplateResult =>
			html`<button @click=${() => [this.close(), this.bus.emit(intent)]}>${label}</button>`;
		return html`<p ?hidden=${!text}>${text}</p>
			${this.renderDoubts('unknown', wordFailed(failed.length), failed)}
			${this.renderDoubts('optional', wordOptional(optional.length), optional)}
			<details ?hidden=${!skipped.length} ?open=${isOpen}>
				<summary>${wordSkipped(skipped.length)}</summary>
				<ul class="skipped">${skipped.map(skippedLine)}</ul>
			</details>
			<div class="buttons"><button class="primary" @click=${this.close}>${__('Done')}</button>${offers.map(offer)}</div>`;
	}

	private renderDoubts(name: string, title: string, doubts: Doubt[]): unknown {
		if (!doubts.length) return nothing;
		return html`<div>
			<h3>${title}</h3>
			<ul class=${name}>${doubts.map((doubt) => this.renderDoubt(doubt))}</ul>
		</div>`;
	}

	private renderDoubt(doubt: Doubt): TemplateResult {
		const { suggestions, quantity } = doubt.question;
		return html`<li>
			<p>${whereIs(doubt.line)}</p>
			<p class="muted">${doubt.reason}</p>
			<div class="buttons" ?hidden=${!suggestions.length}>
				${suggestions.map(
					({ id, label }) =>
						html`<button @click=${() => this.choose(doubt, id)}>${__('Add %1$s %2$s', quantity || 1, label)}</button>`,
				)}
			</div>
		</li>`;
	}

	private async choose({ line, question }: Doubt, id: string): Promise<void> {
		this.bus.emit({ type: 'resolve', line, question, id });
		const { failed, optional } = reportOf(this.bus.state);
		if (!failed.length && !optional.length) return this.close();
		this.requestUpdate();
		await this.updateComplete;
		// The pressed button may have gone with its line.
		if (!this.shadowRoot!.activeElement) this.renderRoot.querySelector('button')!.focus();
	}
}

const whereIs = ({ line, text }: ListLine): string =>
	__(
		'Line %1$s: %2$s',
		line,
		text.length > LETTERS_SHOWN ? `${text.slice(0, LETTERS_SHOWN)}…` : text,
	);

const skippedLine = (line: SkippedLine): TemplateResult =>
	html`<li>
		<p>${whereIs(line)}</p>
		${line.reason ? html`<p class="muted">${line.reason}</p>` : nothing}
	</li>`;
