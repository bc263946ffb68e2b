import { html, type TemplateResult } from 'lit';
import type { UnknownLine } from '../../core/lists/types.ts';
import { __, _n } from '../../core/shared/i18n.ts';
import type { BuildChannel } from './state.ts';

/** The lines that an import could not match, with the cards that each may mean. */
export function unknownLines(bus: BuildChannel): TemplateResult {
	const { unknown } = bus.state;
	return html`<p class="name danger">
			${_n('%s line was not imported:', '%s lines were not imported:', unknown.length)}
		</p>
		<ul class="unknown" aria-label=${__('Lines that were not imported')}>
			${unknown.map((line) => unknownLine(line, bus))}
		</ul>`;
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
