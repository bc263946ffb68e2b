import { html, nothing, type TemplateResult } from 'lit';
import { __ } from '../../../core/shared/i18n.ts';
import { iconButton } from '../../shared/icons.ts';
import type { BuildChannel, BuildIntent, Notice } from '../state.ts';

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
