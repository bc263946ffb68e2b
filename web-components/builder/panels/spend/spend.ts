import { html, nothing, type TemplateResult } from 'lit';
import { toEntry } from '../../../../core/builder/army/army.ts';
import type { Card } from '../../../../core/cards/types.ts';
import { costOf } from '../../../../core/cards/values.ts';
import { __, _n, locale } from '../../../../core/shared/i18n.ts';
import { hasEffect } from '../../../../core/search/filter.ts';
import type { Steps } from '../../../../core/shared/steps.ts';
import { describeRule } from '../../../../core/rules/describe.ts';
import { rulesInForce, sumOver } from '../../../../core/builder/rules/in-force.ts';
import { type Spending, spendTheRest, type Way } from '../../../../core/builder/rules/spend.ts';
import { rowStyles } from '../../../shared/base.styles.ts';
import type { BuildChannel, BuildState } from '../../state.ts';
import { BusLink } from '../../../shared/bus.ts';
import { coin } from '../../../browse/card-parts.ts';
import { icon } from '../../../shared/icons.ts';
import { inSlices } from '../../../shared/slices.ts';
import { totalWords } from '../../total.ts';
import { Panel } from '../panel.ts';
import { styles } from './spend.styles.ts';

/** `hidden` is no way with the cards shown, where the others may hold one. */
type Answer = Omit<Spending, 'verdict'> & { verdict: Spending['verdict'] | 'hidden' };

/** What the player is hiding cards by, as a sentence. */
function whyHidden({ words, filters, narrowing }: BuildState): string | undefined {
	const [search, filtered] = [words.join(' '), filters.some(hasEffect)];
	if (search && filtered)
		return __('Your filters and your search for “%s” hide other cards.', search);
	if (search) return __('Your search for “%s” hides other cards.', search);
	return filtered || narrowing?.on ? __('Your filters hide other cards.') : undefined;
}

function* findWays(state: BuildState, offered: Way[]): Steps<Answer> {
	const answer = yield* spendTheRest(state.situation, state.matches, offered);
	if (answer.verdict !== 'none' || !whyHidden(state)) return answer;
	const { verdict } = yield* spendTheRest(state.situation, state.catalog.cards);
	return verdict === 'none' ? answer : { verdict: 'hidden', ways: [] };
}

/** Ways to reach the budget exactly with the cards that the filters show. */
export class SpendPanel extends Panel {
	static override styles = [Panel.styles, rowStyles, styles];

	readonly heading = __('Spend the rest');
	private asked?: Pick<BuildState, 'situation' | 'matches'>;
	/** Null during a search. */
	private answer: Answer | null = null;
	/** Every way offered for this question, the last `showing` of them in view. */
	private offered: Way[] = [];
	private showing = 0;
	private searching?: Steps<Answer | null>;

	constructor(bus: BuildChannel) {
		super(bus);
		new BusLink<BuildState>(this, ['situation', 'matches']);
	}

	override disconnectedCallback(): void {
		super.disconnectedCallback();
		this.stop();
		this.asked = undefined;
	}

	override willUpdate(): void {
		const { situation, matches } = this.bus.state;
		if (situation === this.asked?.situation && matches === this.asked.matches) return;
		this.asked = { situation, matches };
		this.offered = [];
		this.showing = 0;
		void this.search();
	}

	private stop(): void {
		this.searching?.return(null);
		this.searching = undefined;
	}

	private async search(): Promise<void> {
		const { state } = this.bus;
		this.stop();
		this.answer = null;
		this.requestUpdate();
		// "There is no way" could be untrue of cards that have yet to arrive.
		if (!state.catalog.complete) return;
		const steps = (this.searching = findWays(state, this.offered));
		const answer = await inSlices(steps);
		if (steps !== this.searching) return;
		this.answer = answer;
		this.offered = [...this.offered, ...answer.ways];
		this.showing = answer.ways.length || this.showing;
		// On a phone, "Show others" is a screen below what it changes.
		this.closest('dialog')?.scrollTo({ top: 0 });
		this.requestUpdate();
	}

	private add(way: Way): void {
		const entries = way.map(({ card, quantity }) => toEntry(card, quantity));
		this.bus.emit({ type: 'add-cards', entries });
		this.close();
	}

	private showAll(): void {
		// The button is about to go.
		this.renderRoot.querySelector<HTMLElement>('[role=status]')?.focus();
		this.bus.emit({ type: 'filter', filters: [], query: '' });
		this.bus.emit({ type: 'narrow', on: false });
	}

	override render(): TemplateResult {
		const { unit, figure, margin } = totalWords(this.bus.state);
		const first = this.offered.length - this.showing;
		const [verdict, ...advice] = this.words();
		const more = !!this.answer?.ways.length;
		return html`<p class="total">
				<span>${unit} <b>${figure}</b></span>
				${margin ? html`<span class="margin">${margin}</span>` : nothing}
			</p>
			<div role="status" tabindex="-1" class=${this.showing ? '' : 'alone'}>
				<p>${verdict}</p>
				${advice.map((line) => html`<p class="muted">${line}</p>`)}
			</div>
			${this.answer?.verdict === 'hidden' ? html`<button class="others primary" @click=${this.showAll}>${__('Show all cards')}</button>` : nothing}
			${this.offered.slice(first).map((way, place) => this.way(way, first + place + 1))}
			${
				this.showing
					? html`<button class="others" aria-disabled=${!more} @click=${() => more && this.search()}>
						${__('Show others')}
					</button>`
					: nothing
			}`;
	}

	private way(way: Way, number: number): TemplateResult {
		const { catalog } = this.bus.state;
		const { settings } = catalog;
		const size = way.reduce((sum, { quantity }) => sum + quantity, 0);
		// A card that spends nothing is there for a rule, as a leader is, so it goes first.
		const rank = (card: Card): number => costOf(card, settings) || Number.MAX_VALUE;
		const lines = [...way].sort((a, b) => rank(b.card) - rank(a.card));
		return html`<div class="way">
			<div class="top">
				<h3>${__('Option %s', number)}</h3>
				<span class="muted">${_n('%s card', '%s cards', size)}</span>
				<button class="primary" aria-label=${__('Add option %s', number)} @click=${() => this.add(way)}>
					${icon('plus')}${__('Add')}
				</button>
			</div>
			<ul>
				${lines.map(
					({ card, quantity }) =>
						html`<li>
							<b>${quantity.toLocaleString(locale())}</b>
							<span class="main">${catalog.label(card)}</span>
							${coin(card, settings)}
						</li>`,
				)}
			</ul>
		</div>`;
	}

	/** The outcome, then what the player can do about it. */
	private words(): string[] {
		const { catalog, matches, warnings } = this.bus.state;
		if (!catalog.complete) return [__('Waiting for the rest of the cards to load…')];
		switch (this.answer?.verdict) {
			case undefined:
				return [__('Looking for ways…')];
			case 'no-budget':
				return [__('This army has no budget, so there is no remaining amount to spend.')];
			case 'spent':
				return [__('The budget is spent exactly.')];
			case 'gave-up':
				return [
					__('No way was found, but there were too many combinations to try them all.'),
					__('Narrow the filters or add a few cards yourself, and try again.'),
				];
			case 'hidden':
				return [
					__('The cards shown are not enough to finish the army.'),
					whyHidden(this.bus.state) ?? '',
				];
			case 'none':
				return [__('There is no legal way to reach the budget exactly.'), ...this.remedies()];
			case 'found': {
				if (!this.answer.ways.length) return [__('No other ways were found.')];
				const found = _n(
					'Each option reaches the budget exactly, from the %s card shown.',
					'Each option reaches the budget exactly, from the %s cards shown.',
					matches.length,
				);
				const broken = warnings.some(({ cards }) => cards.length);
				return broken
					? [found, __('The army already breaks a rule. No option makes that worse.')]
					: [found];
			}
		}
	}

	private remedies(): string[] {
		const { situation } = this.bus.state;
		if (totalWords(this.bus.state).over)
			return [__('The army is over its budget. Remove a card first.')];
		const unmet = rulesInForce(situation)
			.filter(
				(demand) => demand.kind === 'tally' && sumOver(situation, demand.weigh) < demand.least,
			)
			.map(({ rule }) =>
				__('The army does not meet this rule yet: %s', describeRule(rule, situation.settings)),
			);
		return [...unmet, __('Change a card in the army, and try again.')];
	}
}
