import { html, nothing, type TemplateResult } from 'lit';
import { __ } from '../../../core/shared/i18n.ts';
import { importExportCode } from '../on-demand.ts';
import type { BuildChannel, BuildIntent, Notice } from '../state.ts';
import { iconButton } from '../../shared/icons.ts';

/** What the last import, export or clearing did, which for an import leads to its report. */
export function notices(bus: BuildChannel): TemplateResult {
	const { notice } = bus.state;
	const text = importExportCode?.reportSummary(bus) ?? html`<p>${notice?.text}</p>`;
	return noticeBox(bus, text, notice?.offers ?? [], { type: 'dismiss' });
}

export function noticeBox(
	bus: BuildChannel,
	text: unknown,
	offers: Notice['offers'],
	dismiss?: BuildIntent,
): TemplateResult {
	return html`<div class="notice" part="notice">
		<div class="notice-body">
			${text}
			<div class="buttons" ?hidden=${!offers.length}>
				${offers.map(
					({ label, intent }) =>
						html`<button part="button" @click=${() => bus.emit(intent)}>${label}</button>`,
				)}
			</div>
		</div>
		${dismiss ? iconButton('close', __('Dismiss'), () => bus.emit(dismiss)) : nothing}
	</div>`;
}
