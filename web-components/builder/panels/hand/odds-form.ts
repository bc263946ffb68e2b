import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { copiesIn } from '../../../../core/cards/values.ts';
import { chanceOf } from '../../../../core/builder/draw/odds.ts';
import type { Pile } from '../../../../core/builder/draw/pile.ts';
import { compareText } from '../../../../core/cards/order.ts';
import type { Card } from '../../../../core/cards/types.ts';
import { cardKeyReader } from '../../../../core/rules/fields.ts';
import { type Filter, hasEffect, wordFilter } from '../../../../core/search/filter.ts';
import { readQuery } from '../../../../core/search/query.ts';
import { __, _n, locale } from '../../../../core/shared/i18n.ts';
import type { BuildState } from '../../state.ts';

/** Something that a player may hope to draw. */
interface Target {
	key: string;
	label: string;
	includes: (card: Card) => boolean;
}

const SEARCH = 'search';
/** How many draws after the opening hand the table has, besides the one asked for. */
const DRAWS_SHOWN = 5;

/** What is not certain is never rounded to 0% or 100%. */
function percent(chance: number): string {
	const shown = chance % 1 ? Math.min(Math.max(chance, 0.001), 0.999) : chance;
	const digits = chance % 1 ? 1 : 0;
	const text = shown.toLocaleString(locale(), { style: 'percent', minimumFractionDigits: digits });
	if (shown === chance) return text;
	/* translators: %s: a percentage. */
	return chance > shown ? __('over %s', text) : __('under %s', text);
}

function matching({ index }: BuildState, filters: Filter[], words: string[]): Target['includes'] {
	const found = new Set(index.run([...filters, ...words.map(wordFilter)]).cards);
	return (card) => found.has(card);
}

/** Each card of the pile, with its printings as one. */
function cardTargets({ lines }: Pile, { catalog }: BuildState): Target[] {
	const keyOf = cardKeyReader(catalog.settings);
	const targets = new Map<string, Target>();
	for (const { card } of lines) {
		const key = keyOf(card);
		const label = targets.has(key) ? card.name : catalog.label(card);
		targets.set(key, { key: `card ${key}`, label, includes: (other) => keyOf(other) === key });
	}
	return [...targets.values()].sort((a, b) => compareText(a.label, b.label));
}

/** The player's question about a pile, and its answer. Fields hold text as it is typed. */
export class OddsForm {
	private readonly host: ReactiveControllerHost;
	private readonly typed = { target: '', query: '', least: '1', draws: '10' };

	constructor(host: ReactiveControllerHost) {
		this.host = host;
	}

	private keep(name: keyof OddsForm['typed']) {
		return ({ target }: Event): void => {
			this.typed[name] = (target as HTMLInputElement).value;
			this.host.requestUpdate();
		};
	}

	private search(state: BuildState): { includes: Target['includes']; mistakes: string[] } {
		const { index, offered, catalog } = state;
		const { nullLabel } = catalog.settings;
		const { filters, words, mistakes } = readQuery(this.typed.query, { index, offered, nullLabel });
		return { includes: matching(state, filters, words), mistakes };
	}

	render(pile: Pile, state: BuildState): TemplateResult {
		const { typed } = this;
		const { filters, words } = state;
		const cards = cardTargets(pile, state);
		const search = typed.target === SEARCH ? this.search(state) : undefined;
		const groups: Target[] = [
			{
				key: SEARCH,
				label: __('Cards that match a search…'),
				includes: (card) => !!search?.includes(card),
			},
		];
		const isFiltered = words.length || filters.some(hasEffect);
		if (isFiltered) {
			const includes = matching(state, filters, words);
			groups.unshift({ key: 'filters', label: __('Cards that my filters show'), includes });
		}
		const target =
			[...groups, ...cards].find(({ key }) => key === typed.target) ??
			(isFiltered ? groups : cards)[0];
		const option = ({ key, label }: Target): TemplateResult =>
			html`<option value=${key} .selected=${live(key === target.key)}>${label}</option>`;
		const number = (name: 'least' | 'draws', label: string, min: number): TemplateResult =>
			html`<label>
				${label}
				<input type="number" inputmode="numeric" min=${min} max=${pile.size} .value=${typed[name]} @input=${this.keep(name)} />
			</label>`;
		return html`<section>
			<h3>${__('Odds of drawing')}</h3>
			<div class="question">
				<label class="wide">
					${__('Which cards')}
					<select @change=${this.keep('target')}>
						${groups.map(option)}
						<optgroup label=${pile.section.label}>${cards.map(option)}</optgroup>
					</select>
				</label>
				${
					search
						? html`<label class="wide">
							${__('Search')}
							<input type="search" .value=${typed.query} @input=${this.keep('query')} />
						</label>`
						: nothing
				}
				${number('least', __('At least this many'), 1)}
				${number('draws', __('Further draws'), 0)}
			</div>
			${this.answer(pile, target, search?.mistakes[0])}
		</section>`;
	}

	private answer(
		{ size, hand, lines }: Pile,
		{ includes }: Target,
		mistake?: string,
	): TemplateResult {
		const whole = (text: string, least: number) => Math.max(least, Math.floor(+text) || 0);
		const least = whole(this.typed.least, 1);
		const asked = Math.min(whole(this.typed.draws, 0), size - hand);
		const wanted = copiesIn(lines.filter(({ card }) => includes(card)));
		const chanceBy = (draws: number) => chanceOf({ size, wanted, least, drawn: hand + draws });
		const first = Array.from({ length: Math.min(DRAWS_SHOWN, size - hand) + 1 }, (_, at) => at);
		const when = (draws: number): string =>
			draws ? _n('After %s draw', 'After %s draws', draws) : __('Opening hand');
		const row = (draws: number): TemplateResult =>
			html`<tr class=${draws === asked ? 'asked' : ''}>
				<th scope="row">${when(draws)}</th>
				<td>
					<div class="chance">
						<i .style="--_share:${chanceBy(draws).toFixed(3)}"></i>
						<span>${percent(chanceBy(draws))}</span>
					</div>
				</td>
			</tr>`;
		/* translators: 1: how many cards are hoped for; 2: how many there are in all. */
		const share = _n(
			'%1$s such card among %2$s.',
			'%1$s such cards among %2$s.',
			wanted,
			size.toLocaleString(locale()),
		);
		return html`<p role="status" class=${mistake ? 'danger' : 'muted'}>
				${mistake ?? html`${share} <span class="unseen">${__('%1$s: %2$s', when(asked), percent(chanceBy(asked)))}</span>`}
			</p>
			${mistake ? nothing : html`<table aria-label=${__('Odds of drawing')}><tbody>${[...new Set([...first, asked])].map(row)}</tbody></table>`}`;
	}
}
