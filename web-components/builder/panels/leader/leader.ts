import { css, html, nothing, type TemplateResult } from 'lit';
import { toEntry } from '../../../../core/builder/army/army.ts';
import { fold } from '../../../../core/cards/fold.ts';
import type { Card } from '../../../../core/cards/types.ts';
import { __, __list, _n } from '../../../../core/shared/i18n.ts';
import { memo } from '../../../../core/shared/memo.ts';
import type { Catalog } from '../../../../core/cards/catalog.ts';
import { columnsOf } from '../../../browse/card-list/columns.ts';
import { kindsOf } from '../../../browse/card-list/rows.ts';
import { choiceOf, layoutIn } from '../../moves.ts';
import { Panel } from '../panel.ts';

const MOST_SHOWN = 50;

/** The cards that a leader's section admits, beginning with those that the army holds elsewhere. */
export class LeaderPanel extends Panel {
	static override styles = [
		Panel.styles,
		css`
			ul {
				height: min(22em, 100dvh - 14em);
				overflow: auto;
				border-block: 1px solid var(--_line);
			}
			button {
				display: grid;
				justify-content: start;
				gap: 0;
				width: 100%;
				padding-block: 0.4em;
				text-align: start;
			}
			small {
				font-weight: 400;
			}
		`,
	];
	static override properties = { sought: { state: true } };

	declare private sought?: string;
	private readonly layout = layoutIn(this.bus.state);
	private readonly section = this.layout.sections.find(
		({ key }) => key === this.bus.state.panelSubject,
	)!;
	readonly heading = __('Choose a card for %s', this.section.label);
	private readonly admitted = memo(({ cards }: Catalog) =>
		cards.filter((card) => this.canLead(card)),
	);

	private canLead(card: Card): boolean {
		const { layout, section } = this;
		return layout.admits(section, card) && layout.place(card, section.key) === section;
	}

	override firstUpdated(): void {
		// The dialog takes the focus as it opens, which may be after this.
		requestAnimationFrame(() => this.renderRoot.querySelector('input')?.focus());
	}

	private choose(card: Card): void {
		const to = choiceOf(this.section);
		const line = this.bus.state.roster.lines.find(
			(held) => held.card.id === card.id && held.section !== to,
		);
		this.close();
		this.bus.emit(
			line
				? { type: 'move', line: line.key, to, quantity: 1 }
				: { type: 'add-cards', entries: [toEntry(card, 1, to)] },
		);
	}

	override render(): TemplateResult {
		const { catalog, roster, counts, limits } = this.bus.state;
		const words = fold(this.sought ?? '').split(' ');
		const leading = new Set(
			roster.lines
				.filter(({ place }) => place?.key === this.section.key)
				.map(({ card }) => card.id),
		);
		const cards = this.admitted(catalog)
			.filter(({ id }) => !leading.has(id) && (!limits || limits.has(id) || counts.has(id)))
			.filter((card) => words.every((word) => fold(catalog.label(card)).includes(word)))
			.sort((a, b) => +counts.has(b.id) - +counts.has(a.id));
		const columns = columnsOf(catalog);
		const item = (card: Card): TemplateResult => {
			const facts = [
				counts.has(card.id) && __list(this.bus.state, 'In your army'),
				kindsOf(card, columns),
			];
			return html`<li>
				<button class="quiet" @click=${() => this.choose(card)}>
					<bdi>${catalog.label(card)}</bdi>
					<small class="muted">${facts.filter(Boolean).join(' · ') || nothing}</small>
				</button>
			</li>`;
		};
		return html`<input
				type="search"
				aria-label=${__('Search by name')}
				placeholder=${__('Search by name')}
				@input=${({ target }: Event) => (this.sought = (target as HTMLInputElement).value)}
			/>
			<ul>${cards.slice(0, MOST_SHOWN).map(item)}</ul>
			<p class="muted" role="status">${tally(cards.length, catalog)}</p>`;
	}
}

function tally(count: number, { complete }: Catalog): string {
	if (!complete) return __('Loading the cards…');
	if (count <= MOST_SHOWN) return _n('%s card', '%s cards', count);
	return _n(
		'The first %2$s of %1$s card. Search to find the others.',
		'The first %2$s of %1$s cards. Search to find the others.',
		count,
		MOST_SHOWN,
	);
}
