import {
	ARMY_FORMAT,
	areDistinct,
	areEntries,
	type Details,
	type Entry,
	entryKey,
	formatFor,
	hasDetails,
} from './army.ts';
import type { BackupKind } from '../../shared/backup/kind.ts';
import { isNewer } from '../../shared/stored-format.ts';

/** An army without its undo history. */
export type SavedArmy = Omit<Details, 'deleted'> & { id: string; entries: Entry[] };

const essentials = ({ id, name, notes, formatKey, kingdom, entries }: SavedArmy): SavedArmy => ({
	id,
	name,
	notes,
	formatKey,
	kingdom,
	entries: entries.map((entry) => ({
		id: entry.id,
		name: entry.name,
		quantity: entry.quantity,
		...(entry.section && { section: entry.section }),
		values: entry.values,
		...(entry.gone === true && { gone: true }),
	})),
});

export const ARMY_BACKUP: BackupKind<SavedArmy> = {
	name: 'army',
	write: (army) => ({ format: formatFor(army.entries), ...essentials(army) }),
	read(written) {
		const army = written as Record<string, unknown> | null;
		if (isNewer(army?.format, ARMY_FORMAT)) return 'newer';
		const whole =
			(army?.format === 1 || army?.format === ARMY_FORMAT) &&
			typeof army.id === 'string' &&
			army.id !== '' &&
			hasDetails({ ...army, deleted: false }) &&
			areEntries(army.entries) &&
			areDistinct(army.entries);
		return whole ? essentials(written as SavedArmy) : 'damaged';
	},
	fingerprint: ({ name, notes, formatKey, entries }) =>
		JSON.stringify([
			name,
			notes,
			formatKey,
			entries.map((entry) => `${entry.quantity} ${entryKey(entry)}`).sort(),
		]),
	parent: {
		of: ({ kingdom }) => kingdom,
		set: (army, kingdom) => ({ ...army, kingdom }),
	},
};
