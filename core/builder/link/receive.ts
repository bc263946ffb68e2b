import { type Army, type ArmyContents, entryKey, toEntry } from '../army/army.ts';
import type { Catalog } from '../../cards/catalog.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { SharedArmy } from './army.ts';

/** A shared army as one to save: today's cards, but with the names and costs that were shared. */
export function toContents(
	{ name, formatKey, entries }: SharedArmy,
	catalog: Catalog,
): ArmyContents {
	const isKnown = catalog.settings.formats?.some(({ key }) => key === formatKey);
	return {
		name: name.slice(0, LIMITS.armyName),
		formatKey: isKnown ? formatKey : null,
		entries: entries.map((entry) => {
			const card = catalog.get(entry.id);
			return { ...entry, values: { ...(card && toEntry(card, 1).values), ...entry.values } };
		}),
	};
}

/** The player's own army that saving this one would only repeat. One with no format has `usualFormat`. */
export function findTwin(
	wanted: ArmyContents,
	armies: Army[],
	usualFormat?: string,
): Army | undefined {
	const copies = new Map(wanted.entries.map((entry) => [entryKey(entry), entry.quantity]));
	return armies.find(
		({ deleted, name, formatKey, entries }) =>
			!deleted &&
			name === wanted.name &&
			(formatKey ?? usualFormat) === (wanted.formatKey ?? usualFormat) &&
			entries.length === copies.size &&
			entries.every((entry) => copies.get(entryKey(entry)) === entry.quantity),
	);
}
