import { html, nothing, type TemplateResult } from 'lit';
import type { TypeGroup } from '../../../core/builder/army/by-type.ts';
import type { Field } from '../../../core/cards/types.ts';
import { __, _n, locale } from '../../../core/shared/i18n.ts';
import { withLook } from '../../browse/looks.ts';
import type { BuildState } from '../state.ts';
import { totalIsSize, totalWords } from '../total.ts';

/** A type's name, its number of cards and what they cost. */
export function typeHeading(
	{ types, size, total }: TypeGroup,
	field: Field,
	state: BuildState,
): TemplateResult {
	const cost = `${totalWords(state).unit} ${total.toLocaleString(locale())}`;
	return html`<div class="type" part="section" role="row">
		<div role="rowheader">
			<b>${types.length ? withLook(field, types) : __('Other cards')}</b>
			<span class="muted">${_n('%s card', '%s cards', size)}</span>
			${totalIsSize(state) ? nothing : html`<span class="reading">${cost}</span>`}
		</div>
	</div>`;
}
