import { readBookLink, readCharacterLink } from '../../core/spellbook/links-and-files.ts';
import { withNewBooks } from '../../core/spellbook/party.ts';
import { Refusal } from '../../core/shared/refusal.ts';
import { readFragment, writeFragment } from '../shared/fragment.ts';
import { randomId } from '../shared/storage/local.ts';
import { sharedSheet } from './dialogs/library.ts';
import { reading } from './dialogs/link-box.ts';
import { arrivalSheet } from './dialogs/transfer.ts';
import type { Session } from './session.ts';

/** A fixed id, so that two tabs that open together add one. */
const EXAMPLE_ID = 'example';

/** Gives a first-time visitor the block's example character. */
export function addExample({ characters, table }: Session, link?: string | null): void {
	const { characters: held, unreadable } = characters.party;
	if (!link || characters.locked || held.length || unreadable.length) return;
	try {
		const character = withNewBooks(readCharacterLink(table, link), randomId());
		characters.dispatch({ type: 'add', id: EXAMPLE_ID, character });
	} catch (error) {
		// The editor tells the owner. A visitor starts without it.
		if (!(error instanceof Refusal)) throw error;
	}
}

/**
 * Offers the character or the book in the address.
 *
 * @param isAlone Whether no other block on the page could be meant.
 */
export function openLink(session: Session, isAlone: boolean): void {
	const { table } = session;
	for (const name of ['character', 'book']) {
		const link = readFragment(name);
		if (!link || !(isAlone || link.startsWith(`${table.database}.`))) continue;
		const clear = (): void => writeFragment(name, null);
		void reading(session, () => {
			const sheet =
				name === 'book'
					? arrivalSheet(session, readBookLink(table, link), clear)
					: sharedSheet(session, readCharacterLink(table, link), clear);
			session.show({ sheet: { ...sheet, onClose: clear } });
		});
	}
}
