import { isNewer, type Unreadable } from '../../shared/stored-format.ts';
import { areDistinct, areEntries, type Details, type Entry, hasDetails } from '../army/army.ts';

const SNAPSHOT_FORMAT = 1;

/** What every device has alike: an army without its id or its undo history. */
export type Contents = Details & { entries: Entry[] };

/** What the site keeps of an army, as text that it never reads. */
export interface Snapshot {
	contents: Contents;
	updated: number;
	/** Each device's last write, by which it knows one whose answer was lost. Latest last. */
	writes: [device: string, token: string][];
}

/** In a fixed order, so that equal contents make equal text. */
export function contentsOf(army: Contents): Contents {
	const { name, notes, formatKey, kingdom, deleted } = army;
	const entries = army.entries.map(({ id, name, quantity, section, values, gone }) => ({
		id,
		name,
		quantity,
		...(section && { section }),
		values,
		...(gone && { gone }),
	}));
	return { name, notes, formatKey, kingdom, deleted, entries };
}

export const areAlike = (one: Contents, other: Contents): boolean =>
	JSON.stringify(contentsOf(one)) === JSON.stringify(contentsOf(other));

export function areContents(value: unknown): value is Contents {
	const contents = value as Record<string, unknown> | null;
	return hasDetails(contents) && areEntries(contents?.entries) && areDistinct(contents.entries);
}

export const areWrites = (writes: unknown): boolean =>
	Array.isArray(writes) &&
	writes.every((write) => Array.isArray(write) && write.every((id) => typeof id === 'string'));

export const writeSnapshot = ({ contents, updated, writes }: Snapshot): string =>
	JSON.stringify({ format: SNAPSHOT_FORMAT, ...contentsOf(contents), updated, writes });

export function readSnapshot(text: string): Snapshot | Unreadable {
	let read: Record<string, unknown> | null;
	try {
		read = JSON.parse(text) as typeof read;
	} catch {
		return 'damaged';
	}
	if (isNewer(read?.format, SNAPSHOT_FORMAT)) return 'newer';
	const { format, updated, writes } = read ?? {};
	return format === SNAPSHOT_FORMAT &&
		Number.isFinite(updated) &&
		areWrites(writes) &&
		areContents(read)
		? ({ contents: contentsOf(read), updated, writes } as Snapshot)
		: 'damaged';
}
