import { html, type TemplateResult } from 'lit';
import { hasFeature } from '../../../core/cards/features.ts';
import { __, __list, _n } from '../../../core/shared/i18n.ts';
import { rulesCode } from '../load-rules.ts';
import type { BuildChannel } from '../state.ts';
import { totalIsSize, totalWords } from '../total.ts';

export function counter(bus: BuildChannel): TemplateResult {
	const { state } = bus;
	const { unit, figure, margin, over } = totalWords(state);
	const { budget, roster, verdict } = state;
	const spent = budget ? Math.max(0, Math.min(1, roster.total / budget)) : 0;
	const offered = hasFeature(state.catalog.settings, 'spend');
	const canFill = budget === null && offered && !!rulesCode?.canFill(verdict);
	const canSpend = canFill || (!!budget && roster.total < budget);
	return html`<div class="counter ${over ? 'over' : ''} ${canFill ? 'filling' : ''}" part="counter">
		<div>
			<p part="figure">
				<span class="unit cut">${unit}</span>
				<bdi class="figure" dir="ltr">${figure}</bdi>
				<span class="size muted" ?hidden=${totalIsSize(state) || !roster.size}>${_n('%s card', '%s cards', roster.size)}</span>
				<span class="margin">${margin}</span>
			</p>
			${rulesCode?.furtherTotals(verdict)}
		</div>
		<div class="rest" ?hidden=${budget === null && !canFill}>
			<div class="gauge" ?hidden=${canFill}><div .style="scale:${spent} 1"></div></div>
			<button
				part="button"
				?hidden=${!offered}
				aria-disabled=${!canSpend}
				@click=${() => canSpend && bus.emit({ type: 'panel', name: 'spend' })}
			>
				${canFill ? __list(state, 'Fill the army') : __('Spend the rest')}
			</button>
		</div>
	</div>`;
}
