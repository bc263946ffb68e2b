import { html, nothing, type TemplateResult } from 'lit';
import { toEntry } from '../../../../core/builder/army/army.ts';
import type { Card, Section } from '../../../../core/cards/types.ts';
import { byName } from '../../../../core/cards/order.ts';
import { copiesIn, costOf } from '../../../../core/cards/values.ts';
import { __, __list, _n, locale } from '../../../../core/shared/i18n.ts';
import type { Steps } from '../../../../core/shared/steps.ts';
import { layoutOf } from '../../../../core/rules/layout.ts';
import { spendTheRest, type Way } from '../../../../core/builder/rules/spend.ts';
import { rowStyles } from '../../../shared/base.styles.ts';
import type { BuildChannel, BuildState } from '../../state.ts';
import { BusLink } from '../../../shared/bus.ts';
import { coin } from '../../../browse/card-parts.ts';
import { icon } from '../../../shared/icons.ts';
import { inSlices } from '../../../shared/slices.ts';
import { totalWords } from '../../total.ts';
import { Panel } from '../panel.ts';
import { styles } from './spend.styles.ts';
import { type Answer, whyHidden, wordAnswer } from './wording.ts';

function* findWays(state: BuildState, offered: Way[]): Steps<Answer> {
	const answer = yield* spendTheRest(state.situation, state.matches, offered);
	if (['found', 'spent'].includes(answer.verdict) || !whyHidden(state)) return answer;
	const { verdict } = yield* spendTheRest(state.situation, state.catalog.cards);
	const mayHelp = verdict === 'found' || (answer.verdict === 'none' && verdict !== 'none');
	return mayHelp ? { verdict: 'hidden', ways: [] } : answer;
}

/** Ways to reach the budget exactly, or with none to meet every least, with the cards that the filters show. */
export class SpendPanel extends Panel {
	static override styles = [Panel.styles, rowStyles, styles];

	readonly heading =
		this.bus.state.budget === null ? __list(this.bus.state, 'Fill the army') : __('Spend the rest');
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
		const entries = way.map(({ card, quantity, section }) => toEntry(card, quantity, section));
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
		const { settings, formatKey } = this.bus.state.situation;
		const layout = layoutOf(settings, formatKey);
		const parts = [...layout.sections, null].map((section) => ({
			section,
			lines: way.filter((line) => layout.place(line.card, line.section) === section),
		}));
		const size = copiesIn(way);
		return html`<div class="way">
			<div class="top">
				<h3>${__('Option %s', number)}</h3>
				<span class="muted">${_n('%s card', '%s cards', size)}</span>
				<button class="primary" aria-label=${__('Add option %s', number)} @click=${() => this.add(way)}>
					${icon('plus')}${__('Add')}
				</button>
			</div>
			${parts.map(({ section, lines }) => (lines.length ? this.list(section, lines) : nothing))}
		</div>`;
	}

	private list(section: Section | null, lines: Way): TemplateResult {
		const { catalog } = this.bus.state;
		const { settings } = catalog;
		// A card that spends nothing is there for a rule, as a leader is, so it goes first.
		const rank = (card: Card): number => costOf(card, settings) || Number.MAX_VALUE;
		const sorted = [...lines].sort((a, b) => rank(b.card) - rank(a.card) || byName(a.card, b.card));
		return html`${section ? html`<h4>${section.label} <span class="muted">${copiesIn(lines).toLocaleString(locale())}</span></h4>` : nothing}
			<ul>
				${sorted.map(
					({ card, quantity }) =>
						html`<li>
							<b>${quantity.toLocaleString(locale())}</b>
							<span class="main">${catalog.label(card)}</span>
							${coin(card, settings)}
						</li>`,
				)}
			</ul>`;
	}

	private words(): string[] {
		const { catalog } = this.bus.state;
		if (!catalog.complete) return [__('Waiting for the rest of the cards to load…')];
		return this.answer ? wordAnswer(this.answer, this.bus.state) : [__('Looking for ways…')];
	}
}
