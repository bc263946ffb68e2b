import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Catalog } from '../../../core/cards/catalog.ts';
import { distinguishers, fullName } from '../../../core/cards/labels.ts';
import type { Card } from '../../../core/cards/types.ts';
import { PrintingIndex, type PrintingResult } from '../../../core/search/printings.ts';
import { __, _n } from '../../../core/shared/i18n.ts';
import { memo } from '../../../core/shared/memo.ts';
import { icon } from '../../shared/icons.ts';
import { mostCopies } from '../card-parts.ts';
import type { BrowseChannel, BrowseIntent, BrowseState, Printings } from '../state.ts';
import { wordingOf } from '../wording.ts';
import { styles } from './printings.styles.ts';

/** The menu's presses and keys are not the row's, except for plus and minus. */
function keep(event: Event): void {
	if (!['+', '=', '-'].includes((event as KeyboardEvent).key)) event.stopPropagation();
}

/** Shows the list one row for each card. The host goes on dealing in single printings. */
class CardRows implements Printings {
	readonly index: PrintingIndex;
	readonly styles = styles;
	private readonly catalog: Catalog;
	/** By group, the printing that was selected last. */
	private readonly chosen = new Map<number, Card>();
	/** By the id of a card's first printing, what tells it from other cards of its name. */
	private readonly marks: Map<string, string>;

	constructor(catalog: Catalog) {
		const { cards, settings } = (this.catalog = catalog);
		this.index = new PrintingIndex(catalog);
		this.marks = distinguishers(
			this.index.groups.map(([first]) => cards[first]),
			{
				...settings,
				fields: settings.fields.filter(({ key }) => settings.sameCard?.includes(key)),
			},
		);
	}

	channel(bus: BrowseChannel): BrowseChannel {
		const { asRows } = this;
		return {
			get state() {
				return asRows(bus.state);
			},
			emit: (intent) => bus.emit(this.aim(intent, bus.state)),
			watch: (listener) => bus.watch(listener),
		};
	}

	label(card: Card): string {
		return fullName(card, this.markOf(card));
	}

	menu(card: Card, bus: BrowseChannel): unknown {
		const { result, selected } = bus.state;
		if (this.printingsOf(card).length < 2) return nothing;
		const offered = this.printingsOf(card, result as PrintingResult);
		const text = html`<span class="cut">${this.describe(card)}</span>`;
		if (offered.length < 2) return html`<span class="printing">${text}</span>`;
		const choose = ({ target }: Event): void =>
			bus.emit({ type: 'select', id: (target as HTMLSelectElement).value });
		return html`<span class="printing choice" @pointerdown=${keep} @click=${keep} @keydown=${keep}>
			<span class="cut" aria-hidden="true">${this.describe(card)}</span>${icon('open')}
			<select
				tabindex=${card === selected ? 0 : -1}
				aria-label=${__('Printing of %s', this.label(card))}
				@change=${choose}
			>
				${offered.map(
					(one) =>
						html`<option value=${one.id} .selected=${live(one === card)}>${this.describe(one)}</option>`,
				)}
			</select>
		</span>`;
	}

	/** Each row has the printing that was selected last, or one that is held, and the count of all. */
	private readonly asRows = memo((state: BrowseState): BrowseState => {
		const result = state.result as PrintingResult;
		const { selected, counts, limits } = state;
		const group = selected ? this.index.groupOf(selected) : undefined;
		if (group !== undefined) this.chosen.set(group, selected!);
		const matches = [...state.matches];
		const held = [...counts].flatMap(([id, count]) => (count && this.catalog.get(id)) || []);
		for (const card of [...held, ...this.chosen.values()]) {
			if (this.printingsOf(card, result).includes(card)) {
				matches[result.rowOf[this.index.groupOf(card)!]] = card;
			}
		}
		const wording = wordingOf(state);
		return {
			...state,
			matches,
			// The row stays selected when the filters show another of its printings.
			selected: (group !== undefined && matches[result.rowOf[group]]) || selected,
			counts: this.summed(counts),
			limits: limits && this.summed(limits),
			wording: {
				...wording,
				soFar: (found) => _n('%s card so far', '%s cards so far', found),
				keys: () => `${wording.keys()} ${__('Press Tab to choose its printing.')}`,
			},
		};
	});

	/** Gives every printing its card's total. */
	private readonly summed = memo((amounts: ReadonlyMap<string, number>) => {
		const sums = new Map<string, number>();
		for (const [held, amount] of amounts) {
			const card = amount ? this.catalog.get(held) : undefined;
			for (const { id } of card ? this.printingsOf(card) : []) {
				sums.set(id, (sums.get(id) ?? 0) + amount);
			}
		}
		return sums;
	});

	/** An action that the printing in view does not allow, such as Remove, goes to one that does. */
	private aim(intent: BrowseIntent, state: BrowseState): BrowseIntent {
		const card = intent.type === 'act' && this.catalog.get(intent.id);
		if (!card) return intent;
		const action = state.actions.find(({ name }) => name === intent.action);
		const target = [card, ...this.printingsOf(card)].find(({ id }) =>
			action?.applies(state.counts.get(id) ?? 0, mostCopies(id, state)),
		);
		return { ...intent, id: (target ?? card).id };
	}

	/** @param result Leaves out those that it does not match. */
	private printingsOf(card: Card, result?: PrintingResult): Card[] {
		const { groups, cards } = this.index;
		return (groups[this.index.groupOf(card) ?? -1] ?? [])
			.filter((place) => !result || result.matched[place])
			.map((place) => cards[place]);
	}

	private markOf(card: Card): string | undefined {
		const { groups, cards } = this.index;
		return this.marks.get(cards[groups[this.index.groupOf(card)!][0]].id);
	}

	/** What the army calls a printing, less what its row says already. */
	private readonly describe = memo((card: Card): string => {
		const label = this.catalog.label(card);
		if (this.printingsOf(card).some(({ name }) => name !== card.name)) return label;
		const said = this.markOf(card)?.split(', ') ?? [];
		const parts = label.slice(card.name.length + ' ('.length, -1).split(', ');
		return parts.filter((part) => !said.includes(part)).join(', ') || label;
	});
}

export const rowsOf = memo((catalog: Catalog): Printings => new CardRows(catalog));
