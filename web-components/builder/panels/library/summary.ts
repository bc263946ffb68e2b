import { html, nothing, type TemplateResult } from 'lit';
import { __, __list, locale } from '../../../../core/shared/i18n.ts';
import { titleOf } from '../../army-title.ts';
import type { ArmyView, BuildState } from '../../state.ts';
import { totalWords } from '../../total.ts';
import { legality } from '../legality.ts';

function misfit({ army, kingdom, fits }: ArmyView, state: BuildState): string {
	if (fits || army.deleted) return '';
	return kingdom
		? __('No longer fits %s', titleOf(kingdom, state))
		: __list(state, 'The army that this was drafted from has been deleted.');
}

/** An army in two or three lines: its name; its format, total and date; what is wrong with it. */
export function summary(view: ArmyView, state: BuildState): TemplateResult {
	const { army, title, format, changes } = view;
	const { unit, figure, over } = totalWords({ ...state, ...view });
	const date = new Date(army.updated).toLocaleDateString(locale(), { dateStyle: 'medium' });
	const mark = misfit(view, state);
	return html`<span class="summary">
		<span class="named"><span class="title">${title}</span> ${army.deleted ? nothing : legality(view)}</span>
		<span class="facts muted">
			${format && army.name ? html`<span>${format.label}</span>` : nothing}
			<span class=${over ? 'danger' : ''}>${unit} <bdi dir="ltr">${figure}</bdi></span>
			${army.updated ? html`<span>${date}</span>` : nothing}
		</span>
		${mark ? html`<span class="mark danger">${mark}</span>` : nothing}
		${changes.length && !army.deleted ? html`<span class="mark">${__('Its cards have changed')}</span>` : nothing}
	</span>`;
}
