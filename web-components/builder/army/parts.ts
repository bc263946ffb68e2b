import { html, nothing, type TemplateResult } from 'lit';
import { __ } from '../../../core/shared/i18n.ts';
import { icon, type Icon, iconButton } from '../../shared/icons.ts';
import type { BuildChannel, BuildIntent, Notice } from '../state.ts';

/** A large button that says what it leads to. */
export const way = (name: Icon, label: string, hint: string, go: () => void): TemplateResult =>
	html`<button class="way" part="button" @click=${go}>
		${icon(name)}<span>${label} <small class="muted">${hint}</small></span>
	</button>`;

export const vacancy = (content: unknown): TemplateResult =>
	html`<div class="vacant" role="row"><div role="gridcell">${content}</div></div>`;

export const tool = (name: Icon, label: string, press: () => void): TemplateResult =>
	html`<button class="quiet" part="button" @click=${press}>${icon(name)}<small>${label}</small></button>`;

/** One line of text, which opens to show all of itself and whatever is `below`. */
export const oneLine = (text: unknown, below?: unknown): TemplateResult =>
	html`<details><summary><span class="gist">${text}</span>${icon('open')}</summary>${below}</details>`;

/** The last offer shares the line, and the others show once that is opened. */
export function noticeBox(
	bus: BuildChannel,
	line: TemplateResult,
	offers: Notice['offers'],
	dismiss?: BuildIntent,
	kind = 'notice',
): TemplateResult {
	return html`<div class="message ${kind}" part="notice">
		${line}
		<div class="buttons" ?hidden=${!offers.length}>
			${offers.map(
				({ label, intent }) =>
					html`<button class="quiet" part="button" @click=${() => bus.emit(intent)}>${label}</button>`,
			)}
		</div>
		${dismiss ? iconButton('close', __('Dismiss'), () => bus.emit(dismiss)) : nothing}
	</div>`;
}
