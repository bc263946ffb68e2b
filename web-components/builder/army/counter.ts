import { html, type TemplateResult } from 'lit';
import { hasFeature } from '../../../core/cards/features.ts';
import { __ } from '../../../core/shared/i18n.ts';
import type { BuildChannel } from '../state.ts';
import { totalWords } from '../total.ts';

export function counter(bus: BuildChannel): TemplateResult {
	const { state } = bus;
	const { unit, figure, margin, over } = totalWords(state);
	const { budget, roster } = state;
	const spent = budget ? Math.max(0, Math.min(100, (100 * roster.total) / budget)) : 0;
	const canSpend = !!budget && roster.total < budget;
	return html`<div class="counter ${over ? 'over' : ''}" part="counter">
		<p part="figure">
<span class="unit cut">${unit}</span>
			<bdi class="figure" dir="ltr">${figure}</bdi>
			<span class="margin">${margin}</span>
		</p>
		<div class="rest" ?hidden=${budget === null}>
			<div class="gauge"><div .style="width:${spent}%"></div></div>
			<button
				part="button"
				?hidden=${!hasFeature(state.catalog.settings, 'spend')}
				aria-disabled=${!canSpend}
				@click=${() => canSpend && bus.emit({ type: 'panel', name: 'spend' })}
			>
				${__('Spend the rest')}
			</button>
		</div>
	</div>`;
}
