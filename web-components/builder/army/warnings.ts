import { html, nothing, type TemplateResult } from 'lit';
import type { Fault, Verdict } from '../../../core/builder/rules/verdict.ts';
import { type Warning, wordWarnings } from '../../../core/builder/rules/warnings.ts';
import type { Catalog } from '../../../core/cards/catalog.ts';
import type { Settings } from '../../../core/cards/types.ts';
import { nodesOf } from '../../../core/rules/tree.ts';
import { __, _n, localNumber } from '../../../core/shared/i18n.ts';
import { icon } from '../../shared/icons.ts';
import type { BuildState } from '../state.ts';
import { oneLine } from './parts.ts';

/** More than these are a press away. */
const NAMES_SHOWN = 4;

function isAboutSize(fault?: Fault): boolean {
	if (fault?.type !== 'rule') return false;
	const { each, measure, cards } = fault.demand.tree;
	const takesAll = nodesOf(cards).every(({ type }) => type === 'and' || type === 'in');
	return !each && measure.type === 'copies' && !measure.where && takesAll;
}

/** An army or a section that is too large is no one card's fault, so its rows stay unmarked. */
export function warningsOf(verdict: Verdict, settings: Settings): Warning[] {
	return wordWarnings(verdict, settings).map((warning, place) =>
		isAboutSize(verdict.faults.at(place)) ? { ...warning, cards: [] } : warning,
	);
}

/** The cards that break a rule: "Grunt (+2), Archer (+1)". */
export function culprits({ cards, excess }: Warning, catalog: Catalog): string {
	const named = cards.map((card) => {
		const over = cards.length > 1 && excess?.get(card.id);
		return catalog.label(card) + (over ? ` (+${localNumber(over)})` : '');
	});
	return [...new Set(named)].join(', ');
}

function item(warning: Warning, catalog: Catalog): TemplateResult {
	const { length } = warning.cards;
	const names = html`<b><bdi>${culprits(warning, catalog)}</bdi></b>`;
	return html`<li>
		${icon('warning')}
		<div>
			<span>${warning.text}</span>
			${length > NAMES_SHOWN ? html`<details><summary>${_n('%s card', '%s cards', length)}</summary>${names}</details>` : names}
		</div>
	</li>`;
}

/** The broken rules, each with the cards that break it. */
export function warningList({ warnings, catalog }: BuildState): TemplateResult | typeof nothing {
	if (!warnings.length) return nothing;
	return html`<ul class="warnings" tabindex="0" aria-label=${__('Broken rules')}>
		${warnings.map((warning) => item(warning, catalog))}
	</ul>`;
}

/** How many rules are broken and the first of them, which opens to the list. */
export function warningLine(state: BuildState): TemplateResult | typeof nothing {
	const { warnings } = state;
	if (!warnings.length) return nothing;
	const gist = html`<b class="danger">${_n('%s warning', '%s warnings', warnings.length)}</b>
		<span class="first">${warnings[0].text}</span>`;
	return html`<div class="message broken" part="warnings">${oneLine(gist, warningList(state))}</div>`;
}
