import type { ArmyAction } from '../../core/builder/army/actions.ts';
import { toEntry } from '../../core/builder/army/army.ts';
import type { Line } from '../../core/builder/army/roster.ts';
import type { Card } from '../../core/cards/types.ts';
import { __, __list } from '../../core/shared/i18n.ts';
import { mostCopies } from '../browse/card-parts.ts';
import type { Armies } from './armies.ts';
import { rosterOf } from './army-view.ts';
import { rulesCode } from './load-rules.ts';
import { ACTIONS } from './row-actions.ts';
import type { ArmyIntent, ArmyView, BuildBus } from './state.ts';
import { totalWords } from './total.ts';

/** Makes the player's changes to their armies, and says what each did. */
export class ArmyEditor {
	readonly bus: BuildBus;
	readonly armies: Armies;

	constructor(bus: BuildBus, armies: Armies) {
		this.bus = bus;
		this.armies = armies;
	}

	handle(intent: ArmyIntent): void {
		const { bus, armies } = this;
		if (intent.type === 'set' && 'formatKey' in intent.details) return this.change(intent, '');
		switch (intent.type) {
			case 'undo': {
				// Straight after a deletion, that is the last change, and not one to the army now open.
				const offer = bus.state.notice?.offers[0]?.intent;
				if (offer?.type === 'undelete') return this.handle(offer);
				if (!armies.open.past.length) return bus.publish({ announcement: __('Nothing to undo.') });
				bus.publish({ unknown: [] });
				return this.change({ type: 'undo' }, __('Undone.'));
			}
			case 'redo':
				if (armies.open.future.length) return this.change({ type: 'redo' }, __('Redone.'));
				return bus.publish({ announcement: __('Nothing to redo.') });
			default:
				return rulesCode!.editLater(intent, this);
		}
	}

	/**
	 * Today's card, or the army's own copy of one that has left the game.
	 *
	 * @param id A card's id, or a line's key.
	 */
	find(id: string): Card | undefined {
		const { catalog } = this.bus.state;
		const line = this.lineAt(id) ?? this.lineOf(id);
		return catalog.get(line?.card.id ?? id) ?? line?.card;
	}

	lineAt(key: string): Line | undefined {
		return this.bus.state.roster.lines.find((line) => line.key === key);
	}

	/** The card's line in that section, or failing that its last. */
	lineOf(id: string, section?: string): Line | undefined {
		const lines = this.bus.state.roster.lines.filter(({ card }) => card.id === id);
		return lines.find((line) => line.section === section) ?? lines.at(-1);
	}

	/** Adds or removes one copy, given a card's id or a line's key. */
	act(action: string, key: string): void {
		const { state } = this.bus;
		const { selected, counts, catalog, kingdom } = state;
		// A card that has left the game is still in the preview after its last copy is removed.
		const card = this.find(key) ?? (selected?.id === key ? selected : undefined);
		if (!card) return;
		const { id } = card;
		const label = catalog.label(card);
		if (
			!ACTIONS.find(({ name }) => name === action)?.applies(
				counts.get(id) ?? 0,
				mostCopies(id, state),
			)
		) {
			const announcement = catalog.get(id)
				? __('There are no more copies of %s to add.', label)
				: __('%s has left the game, so no more copies can be added.', label);
			if (action === 'add') this.bus.publish({ announcement });
			return;
		}
		let line = this.lineAt(key);
		if (action === 'add') {
			const section = line
				? line.section
				: kingdom
					? rulesCode?.draftSection(card, rosterOf(kingdom, state).lines, state)
					: undefined;
			this.armies.dispatch({ type: 'add', entries: [toEntry(card, 1, section)] });
			line = this.lineOf(id, section);
		} else {
			line ??= this.lineOf(id)!;
			// Copies that another format keeps in a section go last.
			const entry = line.entries.find(({ section }) => !section) ?? line.entries[0];
			this.armies.dispatch({ type: 'remove', id, section: entry.section });
		}
		if (line) this.report(line, state);
	}

	/** Selects a line that has changed, and says how many copies it now has. */
	report(line: Line, before: ArmyView, source?: Line): void {
		const count = ({ key, label, place }: Line): string => {
			const quantity = this.lineAt(key)?.quantity ?? 0;
			return place
				? /* translators: 1: a card; 2: a number of copies; 3: a section, such as "Sideboard". */
					__('%1$s: %2$s in %3$s.', label, quantity, place.label)
				: __list(this.bus.state, '%1$s: %2$s in the army.', label, quantity);
		};
		this.announce([line, ...(source ? [source] : [])].map(count).join(' '), before);
		const stay = source && this.lineAt(source.key);
		this.bus.publish({ selected: line.card, selectedLine: (stay ?? line).key });
	}

	/** Changes the open army, and says so with its total and any rule that is newly broken. */
	change(action: ArmyAction, sentence: string): void {
		const before = this.bus.state;
		this.armies.dispatch(action);
		this.announce(sentence, before);
	}

	announce(sentence: string, before?: ArmyView): void {
		const { state } = this.bus;
		const { unit, figure, margin } = totalWords(state);
		const news = rulesCode?.verdictNews(state, before) ?? [];
		this.bus.publish({
			announcement: [sentence, unit, figure, margin, ...news].filter(Boolean).join(' '),
		});
	}
}
