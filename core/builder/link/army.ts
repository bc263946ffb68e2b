import { areDistinct, areEntries, type Entry, formatFor, inSection, isKey } from '../army/army.ts';
import type { Card } from '../../cards/types.ts';
import { LIMITS } from '../../shared/limits.ts';
import { pack, tooMuchToShare, unpack, unreadable } from '../../shared/link-packing.ts';

/** The newest, which adds a column of sections. A link that needs none is of the first. */
const VERSION = 2;

export interface SharedArmy {
	/** The database's slug. */
	database: string;
	name: string;
	formatKey: string | null;
	/** All their values travel, so make them with `sharedEntry`. */
	entries: Entry[];
}

/** Holds just enough to say later that the card has another name or cost, or is gone. */
export function sharedEntry(
	card: Card,
	quantity: number,
	costField: string | null,
	section?: string,
): Entry {
	const values = costField ? { [costField]: card[costField] ?? null } : {};
	return inSection({ id: card.id, name: card.name, quantity, values }, section);
}

/** Most ids are this, so a link leaves them out. Old links depend on it: it must never change. */
const usualId = (name: string): string => name.toLowerCase().replace(/[^a-z0-9]+/g, '-');

/** What follows `#army=` in a link. It needs no escaping. */
export function encodeShare({ database, name, formatKey, entries }: SharedArmy): string {
	if (entries.length > LIMITS.listLines) throw tooMuchToShare();
	const keys = [...new Set(entries.flatMap(({ values }) => Object.keys(values)))];
	const hasSections = formatFor(entries) > 1;
	// Columns deflate better than rows.
	const contents = [
		name,
		formatKey,
		entries.map((entry) => entry.name),
		entries.map((entry) => (entry.id === usualId(entry.name) ? 0 : entry.id)),
		entries.map((entry) => entry.quantity),
		Object.fromEntries(keys.map((key) => [key, entries.map(({ values }) => values[key] ?? null)])),
		...(hasSections ? [entries.map(({ section }) => section ?? 0)] : []),
	];
	return pack({ database, version: hasSections ? VERSION : 1, contents });
}

/** Throws a `Refusal` that says what is wrong with the link. */
export function decodeShare(text: string): SharedArmy {
	const { database, version, contents } = unpack(text, VERSION);
	if (!Array.isArray(contents)) throw unreadable();
	const [name, formatKey, names, ids, quantities, values] = contents;
	const sections = version > 1 ? contents[6] : undefined;
	const columns = Object.entries<unknown[]>(values ?? {});
	const isColumn = (column: unknown) => Array.isArray(column) && column.length === names.length;
	const isWhole =
		typeof name === 'string' &&
		(formatKey === null || typeof formatKey === 'string') &&
		[names, ids, quantities].every(isColumn) &&
		(version < VERSION || isColumn(sections)) &&
		names.length <= LIMITS.listLines &&
		columns.length <= LIMITS.columns &&
		columns.every(([key, column]) => isKey(key) && isColumn(column));
	if (!isWhole) throw unreadable();
	const entries = (names as unknown[]).map((card, row) => ({
		id: ids[row] === 0 && typeof card === 'string' ? usualId(card) : ids[row],
		name: card,
		quantity: quantities[row],
		...(sections && sections[row] !== 0 && { section: sections[row] }),
		values: Object.fromEntries(columns.map(([key, column]) => [key, column[row]])),
	}));
	if (!areEntries(entries) || !areDistinct(entries)) throw unreadable();
	return { database, name, formatKey, entries };
}
