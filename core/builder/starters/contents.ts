import type { Catalog } from '../../cards/catalog.ts';
import type { Starter } from '../../cards/types.ts';
import { type ArmyContents, inSection, toEntry } from '../army/army.ts';

/**
 * A starter as an army to save, with today's names and values, so the catalog must be complete.
 * A card that has left the game keeps its line, which the builder then marks as gone.
 */
export const starterContents = (
	{ name, formatKey = null, entries }: Starter,
	catalog: Pick<Catalog, 'get'>,
): ArmyContents => ({
	name,
	formatKey,
	entries: entries.map((entry) => {
		const card = catalog.get(entry.id);
		return card
			? toEntry(card, entry.quantity, entry.section)
			: inSection({ ...entry, values: {} }, entry.section);
	}),
});
