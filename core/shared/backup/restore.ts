import { derivedName } from '../derived-name.ts';
import { __, _n } from '../i18n.ts';
import type { Backup } from './file.ts';
import type { BackupKind, Named } from './kind.ts';

const MOST_NAMED = 5;
const LONGEST_NAME = 80;

interface Restoration<Item> {
	/** To be stored; a parent comes before the records that belong to it. */
	added: Item[];
	/** How many of those differ from a namesake that is held, and are named as its copy. */
	copies: number;
	/** How many were held already. */
	skipped: number;
}

/**
 * Works out what a backup adds to the records held. Every record added gets a new id: its old one
 * may belong to a record that is deleted, damaged or being written by another tab.
 */
export function planRestore<Item extends Named>(
	kind: BackupKind<Item>,
	items: Item[],
	held: Item[],
	newId: () => string,
): Restoration<Item> {
	const plan: Restoration<Item> = { added: [], copies: 0, skipped: 0 };
	const keyOf = (item: Item): string => `${kind.parent?.of(item) ?? ''} ${kind.fingerprint(item)}`;
	const unmatched = new Map<string, Item[]>();
	for (const item of held) {
		const key = keyOf(item);
		if (!unmatched.get(key)?.push(item)) unmatched.set(key, [item]);
	}
	/** Each held record stands for one in the file, so that twins stay two. */
	function takeMatch(item: Item): Item | undefined {
		const alike = unmatched.get(keyOf(item)) ?? [];
		const place = alike.findIndex(({ id }) => id === item.id);
		return alike.splice(Math.max(0, place), 1)[0];
	}
	const placeOf = (item: Item): string => JSON.stringify([kind.parent?.of(item), item.name]);
	const names = new Set(held.filter(({ name }) => name).map(placeOf));
	const ids = new Map<string, string>();

	for (const written of parentsFirst(kind, items)) {
		const parent = ids.get(kind.parent?.of(written) ?? '');
		const item = parent ? kind.parent!.set(written, parent) : written;
		const copy = { ...item, name: derivedName(item.name, (kept) => __('%s (restored)', kept)) };
		const match = takeMatch(item) ?? takeMatch(copy);
		const id = match?.id ?? newId();
		if (!ids.has(item.id)) ids.set(item.id, id);
		if (match) {
			plan.skipped++;
			continue;
		}
		const clashes = names.has(placeOf(item));
		if (clashes) plan.copies++;
		plan.added.push({ ...(clashes ? copy : item), id });
	}
	return plan;
}

function parentsFirst<Item extends Named>(kind: BackupKind<Item>, items: Item[]): Item[] {
	const byId = new Map(items.map((item) => [item.id, item]));
	const ordered = new Set<Item>();
	for (const first of items) {
		const line = new Set<Item>();
		let item: Item | undefined = first;
		// An edited file can make a record its own ancestor.
		while (item && !ordered.has(item) && !line.has(item)) {
			line.add(item);
			item = byId.get(kind.parent?.of(item) ?? '');
		}
		for (const each of [...line].reverse()) ordered.add(each);
	}
	return [...ordered];
}

/** What was done, a sentence for each outcome. `restored` knows what the records are called. */
export function describeRestore(
	{ added, copies, skipped }: Restoration<unknown>,
	unreadable: Backup<unknown>['unreadable'],
	restored: (count: number) => string,
): string[] {
	const [newer, damaged] = ['newer', 'damaged'].map((cause) =>
		unreadable.filter(({ why }) => why === cause),
	);
	const names = unreadable.map(({ name }) => name.slice(0, LONGEST_NAME)).filter(Boolean);
	const named = names.slice(0, MOST_NAMED).join(', ') + (names.length > MOST_NAMED ? '…' : '');
	return [
		added.length ? restored(added.length) : __('Nothing was restored.'),
		!added.length && !skipped && !unreadable.length && __('The backup is empty.'),
		copies &&
			_n(
				'%s differs from yours of the same name, so both are kept.',
				'%s differ from yours of the same names, so both are kept.',
				copies,
			),
		skipped && _n('%s was here already.', '%s were here already.', skipped),
		damaged.length &&
			_n(
				'%s is damaged; look for it in another backup.',
				'%s are damaged; look for them in another backup.',
				damaged.length,
			),
		newer.length &&
			_n(
				'%s comes from a newer version; reload the page and try again.',
				'%s come from a newer version; reload the page and try again.',
				newer.length,
			),
		named && __('Left out: %s', named),
	].filter((sentence): sentence is string => Boolean(sentence));
}
