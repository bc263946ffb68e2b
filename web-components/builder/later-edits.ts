import { copiesIn } from '../../core/cards/values.ts';
import type { ArmyAction } from '../../core/builder/army/actions.ts';
import { renewed } from '../../core/builder/army/changes.ts';
import type { Line } from '../../core/builder/army/roster.ts';
import { __, __list, _nList } from '../../core/shared/i18n.ts';
import type { Armies } from './armies.ts';
import { titleOf } from './army-title.ts';
import type { ArmyIntent, ArmyView, BuildBus } from './state.ts';

/** What these changes need of `ArmyEditor`. */
interface Editor {
	bus: BuildBus;
	armies: Armies;
	lineAt(key: string): Line | undefined;
	lineOf(id: string, section?: string): Line | undefined;
	change(action: ArmyAction, sentence: string): void;
	report(line: Line, before: ArmyView, source?: Line): void;
	announce(sentence: string): void;
}

/** The changes that only dialogs and the rules' own controls ask for, which load with them. */
export function editLater(intent: ArmyIntent, editor: Editor): void {
	const { bus, armies } = editor;
	const announceOpen = (): void => editor.announce(__('Opened %s.', bus.state.title));
	switch (intent.type) {
		case 'add-cards': {
			const text = _nList(
				bus.state,
				'Added %s card to your army.',
				'Added %s cards to your army.',
				copiesIn(intent.entries),
			);
			return editor.change({ type: 'add', entries: intent.entries }, text);
		}
		case 'move':
			return move(intent.line, intent.to, intent.quantity, editor);
		case 'set':
			if (intent.details.kingdom !== null) return armies.dispatch(intent);
			return editor.change(intent, __list(bus.state, 'This army is no longer a draft.'));
		case 'clear':
			armies.dispatch({ type: 'replace', entries: [] });
			return offerUndo(__list(bus.state, 'The army was cleared.'), { type: 'undo' }, editor);
		case 'accept-changes': {
			const entries = renewed(armies.open.entries, bus.state.catalog);
			return editor.change({ type: 'renew', entries }, __('The changes were accepted.'));
		}
		case 'create':
			armies.choose(armies.create(intent.contents));
			return void armies.store.saved().then(announceOpen);
		case 'open':
			armies.choose(intent.id);
			return announceOpen();
		case 'delete':
		case 'undelete':
			return setDeleted(intent.id, intent.type === 'delete', editor);
		case 'restore':
			return void armies.restore(intent.armies).then(intent.done);
		case 'await-saving':
			return void Promise.resolve(armies.ready)
				.then(() => armies.store.saved())
				.then(intent.done);
	}
}

function move(key: string, to: string | undefined, quantity: number, editor: Editor): void {
	const { state } = editor.bus;
	const line = editor.lineAt(key);
	if (!line) return;
	for (const { id, section, quantity: held } of line.entries) {
		if (quantity > 0) editor.armies.dispatch({ type: 'move', id, section, to, quantity });
		quantity -= held;
	}
	editor.report(editor.lineOf(line.card.id, to) ?? line, state, line);
}

function offerUndo(text: string, undo: ArmyIntent, { bus }: Editor): void {
	const offers = [{ label: __('Undo'), intent: undo }];
	bus.publish({ notice: { text, offers }, unknown: [], announcement: text });
}

function setDeleted(id: string, deleted: boolean, editor: Editor): void {
	const { bus, armies } = editor;
	const army = bus.state.armies.find((held) => held.id === id);
	if (!army) return;
	armies.setDeleted(id, deleted);
	const title = titleOf(army, bus.state);
	if (deleted) offerUndo(__('%s was deleted.', title), { type: 'undelete', id }, editor);
	else bus.publish({ notice: null, announcement: __('%s is back.', title) });
}
