import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { compareRosters } from '../../../../core/builder/compare/compare.ts';
import type { SharedArmy } from '../../../../core/builder/link/army.ts';
import { __, __list, _n } from '../../../../core/shared/i18n.ts';
import { Refusal } from '../../../../core/shared/refusal.ts';
import { rowStyles } from '../../../shared/base.styles.ts';
import { viewArmy } from '../../army-view.ts';
import { gauge } from '../../army/gauges.ts';
import { culprits } from '../../army/warnings.ts';
import type { BuildState } from '../../state.ts';
import { countsSize, totalWords } from '../../total.ts';
import { legality, legalityStyles } from '../legality.ts';
import { Panel } from '../panel.ts';
import { CardViewer, viewerStyles } from '../shared-army/card-viewer.ts';
import { readLink } from '../shared-army/read-link.ts';
import { type Candidate, candidatesOf, SHARED } from './candidates.ts';
import { styles } from './compare.styles.ts';
import { comparisonTable } from './table.ts';

/** Two lists side by side. The first is the dialog's subject until the player chooses another. */
export class ComparePanel extends Panel {
	static override styles = [Panel.styles, rowStyles, viewerStyles, legalityStyles, styles];

	readonly heading = __('Compare');
	private readonly shared = sharedSubject(this.bus.state);
	private readonly viewer = new CardViewer(this, 60);
	private ids = [this.bus.state.panelSubject];

	override disconnectedCallback(): void {
		super.disconnectedCallback();
		// The player has yet to save the shared army or turn it down.
		if (this.shared && !this.bus.state.panel) this.bus.emit({ type: 'panel', name: 'shared' });
	}

	/** Another tab may delete either list meanwhile. */
	private pair(all: Candidate[]): Candidate[] {
		const among = (some: Candidate[], ...ids: unknown[]): Candidate =>
			ids.map((id) => some.find(({ army }) => army.id === id)).find(Boolean) ?? some[0];
		const first = among(all, this.ids[0]);
		const others = all.filter((one) => one !== first);
		return [first, among(others, this.ids[1], first.army.kingdom, this.bus.state.army.id)];
	}

	private pick(side: number, id: string): void {
		// Choosing the other side's list swaps them.
		this.ids = this.ids.includes(id) ? this.ids.toReversed() : this.ids.with(side, id);
		this.viewer.forget();
		this.requestUpdate();
	}

	override render(): TemplateResult {
		const { state } = this.bus;
		if (!state.catalog.complete) return html`<p role="status">${__('Loading the cards…')}</p>`;
		const all = candidatesOf(state, this.shared);
		if (all.length < 2) return html`<p>${__('There are no longer two lists to compare.')}</p>`;
		const pair = this.pair(all);
		this.ids = pair.map(({ army }) => army.id);
		const sides = pair.map(({ army }) => ({ ...state, ...viewArmy(army, state) }));
		const comparison = compareRosters(sides[0].roster, sides[1].roster, state.catalog.settings);
		const { first, second, different, same } = comparison;
		const differing = [...first, ...second, ...different];
		const titles = pair.map(({ title }) => title);
		const outcome = differing.length
			? _n('%s card differs.', '%s cards differ.', differing.length)
			: __('These lists have the same cards.');
		return this.viewer.render(
			html`<div class="sides">
					${sides.map((side, place) => html`<div class="side">${this.renderPicker(all, place)}${standing(side)}</div>`)}
				</div>
				<p class="outcome" role="status">${outcome}</p>
				${comparisonTable(comparison, titles, sides[0], this.viewer)}`,
			(differing[0] ?? same[0])?.card,
		);
	}

	private renderPicker(all: Candidate[], side: number): TemplateResult {
		const options = (source: Candidate['source']): TemplateResult[] =>
			all
				.filter((one) => one.source === source)
				.map(
					({ army: { id }, title }) =>
						html`<option value=${id} .selected=${live(id === this.ids[side])}>${title}</option>`,
				);
		const own = options('own');
		return html`<select
			aria-label=${side ? __('Second list') : __('First list')}
			@change=${({ target }: Event) => this.pick(side, (target as HTMLSelectElement).value)}
		>
			${options('shared')}
			${own.length ? html`<optgroup label=${__list(this.bus.state, 'Your armies')}>${own}</optgroup>` : nothing}
			${options('starter')}
		</select>`;
	}
}

function sharedSubject(state: BuildState): SharedArmy | undefined {
	const shared = state.panelSubject === SHARED ? readLink(state) : undefined;
	return shared instanceof Refusal ? undefined : shared;
}

/** One list's totals and verdict. */
function standing(state: BuildState): TemplateResult {
	const { format, roster, verdict, warnings, catalog } = state;
	const { unit, figure, over } = totalWords(state);
	const facts = [format?.label, !countsSize(state) && _n('%s card', '%s cards', roster.size)];
	const gauges = [
		...verdict.sections
			.filter(({ amount }) => amount)
			.map((one) => ({ ...one, label: one.section.label })),
		...verdict.totals,
	];
	const reasons = html`<details>
		<summary>${_n('%s warning', '%s warnings', warnings.length)}</summary>
		<ul>${warnings.map((one) => html`<li>${one.text} <b><bdi>${culprits(one, catalog)}</bdi></b></li>`)}</ul>
	</details>`;
	return html`<p class="standing">
			<span class="total ${over ? 'danger' : ''}">${unit} <b><bdi dir="ltr">${figure}</bdi></b></span>
			${legality(state)}
		</p>
		<ul class="facts muted">
			${facts.filter(Boolean).map((fact) => html`<li>${fact}</li>`)}
			${gauges.map((one) => html`<li><span>${one.label}</span> ${gauge(one)}</li>`)}
		</ul>
		${warnings.length ? reasons : nothing}`;
}
