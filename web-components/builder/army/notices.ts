import { html, nothing, type TemplateResult } from 'lit';
import { __ } from '../../../core/shared/i18n.ts';
import { importExportCode } from '../on-demand.ts';
import type { BuildChannel, BuildIntent, Notice } from '../state.ts';
import { icon, iconButton } from '../../shared/icons.ts';

/** One line of text, which opens to show all of itself and whatever is `below`. */
export const oneLine = (text: unknown, below?: unknown): TemplateResult =>
	html`<details><summary><span class="gist">${text}</span>${icon('open')}</summary>${below}</details>`;

/** What the last import, export or clearing did, which for an import leads to its report. */
export function notices(bus: BuildChannel): TemplateResult {
	const { notice } = bus.state;
	const line = importExportCode?.reportSummary(bus) ?? oneLine(notice?.text);
	return noticeBox(bus, line, notice?.offers ?? [], { type: 'dismiss' });
}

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
