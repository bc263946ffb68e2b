import { __, _n } from '../i18n.ts';
import { LIMITS } from '../limits.ts';
import { isNewer, type Unreadable } from '../stored-format.ts';
import { Refusal } from '../refusal.ts';
import type { BackupKind, Named, Origin } from './kind.ts';

const BACKUP_FORMAT = 1;
const MARK = 'kingdom-builder-backup';

export interface Backup<Item> {
	items: Item[];
	/** The records that were left out; `name` is empty where not even that can be read. */
	unreadable: { name: string; why: Unreadable }[];
}

/** The part of a browser's `File` that is needed. */
export interface BackupFile {
	size: number;
	arrayBuffer(): Promise<ArrayBuffer>;
}

export function writeBackup<Item extends Named>(
	kind: BackupKind<Item>,
	{ database, title }: Origin,
	items: Item[],
	time: Date,
): string {
	const head = { type: MARK, format: BACKUP_FORMAT, kind: kind.name, database, title };
	const records = items.map((item) => kind.write(item));
	return `${JSON.stringify({ ...head, saved: time.toISOString(), records })}\n`;
}

/** Refuses a file that is of no use as a whole. A bad record costs only itself. */
export async function readBackup<Item extends Named>(
	kind: BackupKind<Item>,
	origin: Origin,
	file: BackupFile,
): Promise<Backup<Item>> {
	const backup: Backup<Item> = { items: [], unreadable: [] };
	for (const record of recordsIn(parse(await textOf(file)), kind.name, origin)) {
		const item = kind.read(record);
		if (typeof item === 'object') backup.items.push(item);
		else backup.unreadable.push({ name: nameOf(record), why: item });
	}
	return backup;
}

function nameOf(record: unknown): string {
	const name = (record as Partial<Named> | null)?.name;
	return typeof name === 'string' ? name : '';
}

const notBackup = (): Refusal =>
	new Refusal(
		'not-backup',
		__('This file is not a backup. Choose the .json file that “Back up all” saved.'),
	);

const damaged = (): Refusal =>
	new Refusal(
		'damaged',
		__('This backup is damaged: it was cut short or edited. Try another copy of it.'),
	);

async function textOf(file: BackupFile): Promise<string> {
	if (file.size > LIMITS.backupBytes) {
		throw new Refusal(
			'too-big',
			__(
				'This file is over %s MB, too big for a backup. Choose the .json file that “Back up all” saved.',
				LIMITS.backupBytes / 2 ** 20,
			),
		);
	}
	const buffer = await file.arrayBuffer().catch(() => {
		throw new Refusal('unreadable', __('The file could not be opened. Choose it again.'));
	});
	const bytes = new Uint8Array(buffer);
	// Windows editors may save a file again as UTF-16.
	const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()];
	try {
		return new TextDecoder(encoding, { fatal: true }).decode(bytes);
	} catch {
		if (!new TextDecoder(encoding).decode(bytes).includes(MARK)) throw notBackup();
		throw new Refusal(
			'encoding',
			__(
				'This backup was cut short, or saved again in another encoding. Use the original file, or save it as UTF-8.',
			),
		);
	}
}

function parse(text: string): Record<string, unknown> {
	let file;
	try {
		file = JSON.parse(text) as Record<string, unknown> | null;
	} catch {
		throw text.includes(MARK) ? damaged() : notBackup();
	}
	if (file?.type !== MARK) throw notBackup();
	return file;
}

function recordsIn(file: Record<string, unknown>, kind: string, origin: Origin): unknown[] {
	const { format, database, title, records } = file;
	if (isNewer(format, BACKUP_FORMAT)) {
		throw new Refusal(
			'newer',
			__(
				'This backup comes from a newer version. Reload the page and try again, or ask the site’s owner to update it.',
			),
		);
	}
	const labelled = [database, title, file.kind].every((text) => typeof text === 'string');
	if (format !== BACKUP_FORMAT || !labelled || !Array.isArray(records)) throw damaged();
	if (database !== origin.database) {
		throw new Refusal(
			'other-database',
			__(
				'This backup was made for “%s”. Restore it on the page that it was made on.',
				String(title === origin.title ? database : title).slice(0, 100),
			),
		);
	}
	if (file.kind !== kind) {
		throw new Refusal(
			'other-kind',
			__('This backup holds another kind of list. Restore it on the page that it was made on.'),
		);
	}
	if (records.length > LIMITS.backupRecords) {
		throw new Refusal(
			'too-many',
			_n(
				'This backup holds more than %s list, which is too many to restore. Delete some where it was made, and back up again.',
				'This backup holds more than %s lists, which is too many to restore. Delete some where it was made, and back up again.',
				LIMITS.backupRecords,
			),
		);
	}
	return records;
}
