import { html, nothing, type TemplateResult } from 'lit';
import { __ } from '../../../core/shared/i18n.ts';
import { importExportCode } from '../on-demand.ts';
import type { BuildChannel, BuildIntent, Notice } from '../state.ts';
import { iconButton } from '../../shared/icons.ts';

/** What the last import, export or clearing did, and the lines that an import could not match. */
export function notices(bus: BuildChannel): TemplateResult | typeof nothing {
	const { notice, unknown } = bus.state;
	if (!notice && !unknown.length) return nothing;
	const lines = unknown.length ? importExportCode?.unknownLines(bus) : nothing;
	const text = notice ? html`<p>${notice.text}</p>` : nothing;
	return noticeBox(bus, text, notice?.offers ?? [], { type: 'dismiss' }, lines);
}

export function noticeBox(
	bus: BuildChannel,
	text: unknown,
	offers: Notice['offers'],
	dismiss?: BuildIntent,
	rest: unknown = nothing,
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
			${rest}
		</div>
		${dismiss ? iconButton('close', __('Dismiss'), () => bus.emit(dismiss)) : nothing}
	</div>`;
}
