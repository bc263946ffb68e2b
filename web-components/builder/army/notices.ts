import { html, nothing, type TemplateResult } from 'lit';
import { __, _n } from '../../../core/shared/i18n.ts';
import type { UnknownLine } from '../../../core/lists/types.ts';
import type { BuildChannel, BuildIntent, Notice } from '../state.ts';
import { iconButton } from '../../shared/icons.ts';

/** What the last import, export or clearing did, and the lines that an import could not match. */
export function notices(bus: BuildChannel): TemplateResult | typeof nothing {
	const { notice, unknown } = bus.state;
	if (!notice && !unknown.length) return nothing;
	const lines = unknown.length
		? html`<p class="name danger">
					${_n('%s line was not imported:', '%s lines were not imported:', unknown.length)}
				</p>
				<ul class="unknown" aria-label=${__('Lines that were not imported')}>
					${unknown.map((line) => unknownLine(line, bus))}
				</ul>`
		: nothing;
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

function unknownLine(line: UnknownLine, bus: BuildChannel): TemplateResult {
	return html`<li>
		<p class="name">${__('Line %1$s: %2$s', line.line, line.text)}</p>
		<p class="muted">${line.reason}</p>
		<div class="buttons">
			${line.suggestions.map(
				({ id, label }) =>
					html`<button part="button" @click=${() => bus.emit({ type: 'resolve', line, id })}>
						${__('Add %1$s %2$s', line.quantity || 1, label)}
					</button>`,
			)}
		</div>
	</li>`;
}
