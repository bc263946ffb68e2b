import { readBookLink, readCharacterLink } from '../../core/spellbook/links-and-files.ts';
import { withNewBooks } from '../../core/spellbook/party.ts';
import { orRefusal, Refusal } from '../../core/shared/refusal.ts';
import { dropFragment, readFragment } from '../shared/fragment.ts';
import { randomId } from '../shared/storage/local.ts';
import { sharedDialog } from './dialogs/library.ts';
import { arrivalDialog } from './dialogs/give-and-receive.ts';
import type { SpellbookSession } from './session.ts';

/** A fixed id, so that two tabs that open together add one. */
const EXAMPLE_ID = 'example';

/** Gives a first-time visitor the block's example character. */
export function addExample({ characters, game }: SpellbookSession, link?: string | null): void {
	const { characters: held, unreadable } = characters.party;
	if (!link || characters.locked || held.length || unreadable.length) return;
	const example = orRefusal(() => readCharacterLink(game, link));
	// The editor tells the owner. A visitor starts without it.
	if (example instanceof Refusal) return;
	const character = withNewBooks(example, randomId());
	characters.dispatch({ type: 'add', id: EXAMPLE_ID, character }, false);
}

/**
 * Offers the character or the book in the address.
 *
 * @param isAlone Whether no other block on the page could be meant.
 */
export function openLink(session: SpellbookSession, isAlone: boolean): void {
	const { game } = session;
	for (const name of ['character', 'book']) {
		const link = readFragment(name);
		if (!link || link === session.takenLink) continue;
		if (!isAlone && !link.startsWith(`${game.database}.`)) continue;
		const drop = (): void => dropFragment(name, link);
		const dropOnceStored = async (): Promise<void> => {
			session.takenLink = link;
			if (!(await session.characters.store.saved())) return;
			session.takenLink = undefined;
			drop();
		};
		void session.attempt(() => {
			const dialog =
				name === 'book'
					? arrivalDialog(session, readBookLink(game, link), dropOnceStored)
					: sharedDialog(session, readCharacterLink(game, link), dropOnceStored);
			session.show({ dialog: { ...dialog, onClose: drop } });
		}, drop);
	}
}
