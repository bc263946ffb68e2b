import { css, html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { toEntry } from '../../../../core/builder/army/army.ts';
import { leaderWord } from '../../../../core/builder/army/leader-word.ts';
import { canLead, leadingLines } from '../../../../core/builder/army/leaders.ts';
import { offersOf } from '../../../../core/builder/rules/offers.ts';
import { Standing } from '../../../../core/builder/rules/standing.ts';
import type { Catalog } from '../../../../core/cards/catalog.ts';
import { fold } from '../../../../core/cards/fold.ts';
import type { Card } from '../../../../core/cards/types.ts';
import { __, __list, _n } from '../../../../core/shared/i18n.ts';
import { memo } from '../../../../core/shared/memo.ts';
import { leadSection } from '../../army/leading.ts';
import { choiceOf, layoutIn } from '../../moves.ts';
import { cardPicture, pictureStyles } from '../card-picture.ts';
import { Panel } from '../panel.ts';

const PAGE = 36;
/** So few are all in view, and need no search. */
const FEW = 8;

interface Candidate {
	card: Card;
	/** Its main values that tell it from the others, such as a faction. */
	kinds: string;
	/** Its name and those, folded. */
	words: string;
	/** Whether the format's rules let it lead at all. */
	allowed: boolean;
}

/** The cards that can lead, beginning with those that the army holds elsewhere. */
export class LeaderPanel extends Panel {
	static override styles = [
		Panel.styles,
		pictureStyles,
		css`
			ul {
				display: grid;
				grid-template-columns: repeat(auto-fill, minmax(min(9.5em, 45%, 32dvh), 1fr));
				grid-auto-rows: max-content;
			}
			/* One height, so that the dialog holds still while the player types. */
			.search:has(input) + .cards {
				height: min(40em, 100dvh - 10.5em);
				overflow: auto;
			}
			li {
				display: grid;
				align-content: start;
				gap: 0.3em;
				padding: 0.4em;
			}
			li > button {
				align-content: start;
			}
			.search {
				display: flex;
				align-items: center;
				gap: 0.8em;
			}
			input {
				flex: 1;
				min-width: 0;
			}
			.more {
				width: 100%;
			}
		`,
	];
	static override properties = { sought: { state: true }, pages: { state: true } };

	declare private sought?: string;
	declare private pages?: number;
	private readonly layout = layoutIn(this.bus.state);
	private readonly section = leadSection(this.bus.state, this.bus.state.panelSubject);
	readonly heading = __(
		'Choose your %s',
		this.section?.label ?? leaderWord(this.bus.state.catalog.settings, null) ?? __('leader'),
	);

	private readonly candidates = memo((catalog: Catalog): Candidate[] => {
		const cards = catalog.cards.filter((card) => canLead(card, this.layout, this.section));
		const fields = catalog.settings.fields.filter(
			({ type, column }) => column && (type === 'choice' || type === 'list'),
		);
		const valuesOf = (card: Card): unknown[] => fields.flatMap(({ key }) => card[key] ?? []);
		const common = cards
			.slice(0, 1)
			.flatMap(valuesOf)
			.filter((value) => cards.every((card) => valuesOf(card).includes(value)));
		const alone = { ...this.bus.state.situation, lines: [], limits: null };
		const [standing, offerOf] = [new Standing(alone), offersOf(alone).offerIn(this.choice)];
		return cards.map((card) => {
			const kinds = valuesOf(card)
				.filter((value) => !common.includes(value))
				.join(' · ');
			const words = fold(`${catalog.label(card)} ${kinds}`);
			return { card, kinds, words, allowed: standing.admits(offerOf(card)) };
		});
	});

	private get choice(): string | undefined {
		return choiceOf(this.section ?? null);
	}

	private get found(): Candidate[] {
		const { catalog, roster, counts, limits } = this.bus.state;
		const sought = fold(this.sought ?? '').split(' ');
		const leading = new Set(
			leadingLines(roster.lines, this.layout)
				.filter(({ place }) => !this.section || place?.key === this.section.key)
				.map(({ card }) => card.id),
		);
		const rank = ({ card, allowed }: Candidate): number => 2 * +counts.has(card.id) + +allowed;
		return this.candidates(catalog)
			.filter(
				({ card: { id } }) => !leading.has(id) && (!limits || limits.has(id) || counts.has(id)),
			)
			.filter(({ words }) => sought.every((word) => words.includes(word)))
			.sort((a, b) => rank(b) - rank(a));
	}

	override firstUpdated(): void {
		// A phone's keyboard would cover the cards.
		const first = matchMedia('(pointer: coarse)').matches ? 'button' : 'input, button';
		// The dialog takes the focus as it opens, which may be after this.
		requestAnimationFrame(() =>
			this.renderRoot.querySelector<HTMLElement>(first)?.focus({ preventScroll: true }),
		);
	}

	private choose(card: Card): void {
		const to = this.choice;
		const line = this.bus.state.roster.lines.find(
			(held) => held.card.id === card.id && held.section !== to,
		);
		this.close();
		this.bus.emit(
			line
				? { type: 'move', line: line.key, to, quantity: 1 }
				: { type: 'add-cards', entries: [toEntry(card, 1, to)] },
		);
		this.bus.emit({ type: 'select', id: card.id });
	}

	private search({ target }: Event): void {
		this.sought = (target as HTMLInputElement).value;
		this.pages = 1;
		this.renderRoot.querySelector('.cards')!.scrollTop = 0;
	}

	private handleKey(event: KeyboardEvent): void {
		const first = event.key === 'Enter' && !event.isComposing && this.sought && this.found.at(0);
		if (!first) return;
		// Or the key would also press whatever has the focus once the dialog has closed.
		event.preventDefault();
		this.choose(first.card);
	}

	private async showMore(): Promise<void> {
		const shown = this.pages ?? 1;
		this.pages = shown + 1;
		await this.updateComplete;
		this.renderRoot.querySelectorAll<HTMLElement>('li > button')[shown * PAGE]?.focus();
	}

	override render(): TemplateResult {
		const { catalog } = this.bus.state;
		const { found } = this;
		const shown = found.slice(0, PAGE * (this.pages ?? 1));
		const searchable = !catalog.complete || this.candidates(catalog).length > FEW;
		const tally = catalog.complete
			? _n('%s card', '%s cards', found.length)
			: __('Loading the cards…');
		return html`<div class="search" ?hidden=${!searchable && found.length > 0}>${
			searchable
				? html`<input type="search" aria-label=${__('Search')} placeholder=${__('Search')} @input=${this.search} @keydown=${this.handleKey} />`
				: nothing
		}
			<p class="muted" role="status">${tally}</p>
			</div>
			<div class="cards">
				<ul>${repeat(
					shown,
					({ card }) => card.id,
					(one) => this.renderCandidate(one),
				)}</ul>
				<button class="more" ?hidden=${shown.length === found.length} @click=${this.showMore}>${__('Show more')}</button>
			</div>`;
	}

	private renderCandidate({ card, kinds, allowed }: Candidate): TemplateResult {
		const { state } = this.bus;
		const facts = [state.counts.has(card.id) && __list(state, 'In your army'), kinds];
		return html`<li>
			${cardPicture(card, state.catalog, () => this.requestUpdate())}
			<button @click=${() => this.choose(card)}>
				<bdi>${state.catalog.label(card)}</bdi>
				<small class="muted">${facts.filter(Boolean).join(' · ')}</small>
				${allowed ? nothing : html`<small class="danger">${__('Breaks a rule')}</small>`}
			</button>
		</li>`;
	}
}
