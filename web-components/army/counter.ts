import { html, type TemplateResult } from 'lit';
import type { BuildState } from '../shared/building.ts';
import { totalWords } from '../shared/total.ts';

export function counter(state: BuildState): TemplateResult {
	const { unit, figure, margin, over } = totalWords(state);
	const { budget, roster } = state;
	const spent = budget ? Math.max(0, Math.min(100, (100 * roster.total) / budget)) : 0;
	return html`<div class="counter ${over ? 'over' : ''}" part="counter">
		<p>
			<span class="unit cut">${unit}</span>
			<bdi class="figure" dir="ltr">${figure}</bdi>
			<span class="margin">${margin}</span>
		</p>
		<div class="gauge" ?hidden=${budget === null}><div style="width:${spent}%"></div></div>
	</div>`;
}
