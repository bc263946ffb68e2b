import { html, nothing, type TemplateResult } from 'lit';
import type { Fault, Verdict } from '../../../core/builder/rules/verdict.ts';
import { type Warning, wordWarnings } from '../../../core/builder/rules/warnings.ts';
import type { Catalog } from '../../../core/cards/catalog.ts';
import type { Settings } from '../../../core/cards/types.ts';
import { nodesOf } from '../../../core/rules/tree.ts';
import { __, _n, locale } from '../../../core/shared/i18n.ts';
import { icon } from '../../shared/icons.ts';
import type { BuildState } from '../state.ts';

/** More than these are a press away. */
const NAMES_SHOWN = 4;
const WARNINGS_SHOWN = 2;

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
		return catalog.label(card) + (over ? ` (+${over.toLocaleString(locale())})` : '');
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

/** The broken rules, each with the cards that break it. A long list of them can be folded away. */
export function warningList({ warnings, catalog }: BuildState): TemplateResult | typeof nothing {
	if (!warnings.length) return nothing;
	const list = html`<ul class="warnings" part="warnings" tabindex="0" aria-label=${__('Broken rules')}>
		${warnings.map((warning) => item(warning, catalog))}
	</ul>`;
	if (warnings.length <= WARNINGS_SHOWN) return list;
	return html`<details class="folded" open>
		<summary>${_n('%s warning', '%s warnings', warnings.length)}</summary>
		${list}
	</details>`;
}
