import type { ArmyAction } from '../../core/builder/army/actions.ts';
import { savedCard, toEntry } from '../../core/builder/army/army.ts';
import { renewed } from '../../core/builder/army/changes.ts';
import type { Card } from '../../core/cards/types.ts';
import { __, _n } from '../../core/shared/i18n.ts';
import { mostCopies } from '../browse/card-parts.ts';
import type { Armies } from './armies.ts';
import { titleOf } from './army-view.ts';
import { ACTIONS } from './row-actions.ts';
import type { ArmyIntent, BuildBus } from './state.ts';
import { totalWords } from './total.ts';

/** Makes the player's changes to their armies, and says what each did. */
export class ArmyEditor {
	private readonly bus: BuildBus;
	private readonly armies: Armies;

	constructor(bus: BuildBus, armies: Armies) {
		this.bus = bus;
		this.armies = armies;
	}

	handle(intent: ArmyIntent): void {
		const { bus, armies } = this;
		switch (intent.type) {
			case 'add-cards': {
				const size = intent.entries.reduce((sum, { quantity }) => sum + quantity, 0);
				const text = _n('Added %s card to your army.', 'Added %s cards to your army.', size);
				return this.change({ type: 'add', entries: intent.entries }, text);
			}
			case 'set':
				if (intent.details.kingdom === null)
					return this.change(intent, __('This army is no longer a draft.'));
				if (!('formatKey' in intent.details)) return armies.dispatch(intent);
				return this.change(intent, '');
			case 'clear':
				armies.dispatch({ type: 'replace', entries: [] });
				return this.offerUndo(__('The army was cleared.'), { type: 'undo' });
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
			case 'accept-changes': {
				const entries = renewed(armies.open.entries, bus.state.catalog);
				return this.change({ type: 'renew', entries }, __('The changes were accepted.'));
			}
			case 'create':
				armies.choose(armies.create(intent.contents));
				return void armies.store.saved().then(() => this.announceOpen());
			case 'open':
				armies.choose(intent.id);
				return this.announceOpen();
			case 'delete':
			case 'undelete':
				return this.setDeleted(intent.id, intent.type === 'delete');
			case 'restore':
				return void armies.restore(intent.armies).then(intent.done);
			case 'await-saving':
				return void armies.store.saved().then(intent.done);
		}
	}

	/** Today's card, or the army's own copy of one that has left the game. */
	find(id: string): Card | undefined {
		const entry = this.armies.open.entries.find((held) => held.id === id);
		return this.bus.state.catalog.get(id) ?? (entry && savedCard(entry));
	}

	/** Adds or removes one copy. */
	act(action: string, id: string): void {
		const { state } = this.bus;
		const { selected, counts, catalog } = state;
		// A card that has left the game is still in the preview after its last copy is removed.
		const card = this.find(id) ?? (selected?.id === id ? selected : undefined);
		if (!card) return;
		const count = counts.get(id) ?? 0;
		const label = catalog.label(card);
		if (!ACTIONS.find(({ name }) => name === action)?.applies(count, mostCopies(id, state))) {
			const announcement = catalog.get(id)
				? __('There are no more copies of %s to add.', label)
				: __('%s has left the game, so no more copies can be added.', label);
			if (action === 'add') this.bus.publish({ announcement });
			return;
		}
		const adding = action === 'add';
		this.change(
			adding ? { type: 'add', entries: [toEntry(card, 1)] } : { type: 'remove', id },
			__('%1$s: %2$s in the army.', label, count + (adding ? 1 : -1)),
		);
		this.bus.publish({ selected: card });
	}

	/** Changes the open army, and says so with its total and any rule that is newly broken. */
	private change(action: ArmyAction, sentence: string): void {
		const known = this.bus.state.warnings.map(({ text }) => text);
		this.armies.dispatch(action);
		this.announce(sentence, known);
	}

	private announce(sentence: string, known: string[] = []): void {
		const { unit, figure, margin } = totalWords(this.bus.state);
		const fresh = this.bus.state.warnings
			.map(({ text }) => text)
			.filter((text) => !known.includes(text));
		this.bus.publish({ announcement: [sentence, unit, figure, margin, ...fresh].join(' ').trim() });
	}

	private announceOpen(): void {
		this.announce(__('Opened %s.', this.bus.state.title));
	}

	private offerUndo(text: string, undo: ArmyIntent): void {
		const offers = [{ label: __('Undo'), intent: undo }];
		this.bus.publish({ notice: { text, offers }, unknown: [], announcement: text });
	}

	private setDeleted(id: string, deleted: boolean): void {
		const army = this.bus.state.armies.find((held) => held.id === id);
		if (!army) return;
		this.armies.setDeleted(id, deleted);
		if (deleted) this.offerUndo(__('%s was deleted.', titleOf(army)), { type: 'undelete', id });
		else this.bus.publish({ notice: null, announcement: __('%s is back.', titleOf(army)) });
	}
}
