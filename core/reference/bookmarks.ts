import { derivedName } from '../shared/derived-name.ts';
import type { BackupKind } from '../shared/backup/kind.ts';
import { LIMITS } from '../shared/limits.ts';
import { pack, unpack, unreadable } from '../shared/link-packing.ts';
import { isNewer, type Unreadable } from '../shared/stored-format.ts';

const FORMAT = 1;
const KIND = 'reference-list';

/** It keeps its name, so that a list can say what has gone from the site. */
export interface Item {
	kind: 'entry' | 'table';
	id: string;
	name: string;
}

export interface ListContents {
	name: string;
	items: Item[];
}

/** A reader's own choice of entries and tables. */
export interface PersonalList extends ListContents {
	format: typeof FORMAT;
	id: string;
	/** Deleting only marks a list, so that it can be undone. */
	deleted: boolean;
}

export type ListAction =
	| ({ type: 'create' } & ListContents)
	| { type: 'rename'; name: string }
	| { type: 'add' | 'remove'; item: Item }
	| { type: 'delete' | 'undelete' };

const keyOf = ({ kind, id }: Item): string => `${kind} ${id}`;

export const holds = ({ items }: ListContents, item: Item): boolean =>
	items.some((held) => keyOf(held) === keyOf(item));

const tidy = (name: string): string => derivedName(name.trim(), (kept) => kept);

function isItem(value: Partial<Item> | null): boolean {
	const isKind = value?.kind === 'entry' || value?.kind === 'table';
	return isKind && typeof value.id === 'string' && typeof value.name === 'string';
}

function readContents(value: unknown): ListContents | null {
	const { name, items } = (value ?? {}) as Partial<ListContents>;
	if (typeof name !== 'string' || !Array.isArray(items)) return null;
	if (items.length > LIMITS.listLines || !items.every(isItem)) return null;
	const unique = new Map(items.map((item) => [keyOf(item), item]));
	return {
		name: tidy(name),
		items: [...unique.values()].map(({ kind, id, name }) => ({ kind, id, name })),
	};
}

function read(stored: unknown): PersonalList | Unreadable {
	const list = stored as PersonalList | null;
	if (isNewer(list?.format, FORMAT)) return 'newer';
	const contents = readContents(list);
	if (list?.format !== FORMAT || typeof list.id !== 'string' || !contents) return 'damaged';
	// The store's own marks must survive.
	return { ...list, ...contents, deleted: list.deleted === true };
}

function apply(list: PersonalList, action: ListAction): PersonalList {
	switch (action.type) {
		case 'create':
			return { ...list, name: tidy(action.name), items: action.items };
		case 'rename':
			return { ...list, name: tidy(action.name) || list.name };
		case 'add':
			if (holds(list, action.item) || list.items.length >= LIMITS.listLines) return list;
			return { ...list, deleted: false, items: [...list.items, action.item] };
		case 'remove':
			return { ...list, items: list.items.filter((item) => keyOf(item) !== keyOf(action.item)) };
		default:
			return { ...list, deleted: action.type === 'delete' };
	}
}

/** For the browser's record store. */
export const LIST_RECORDS = {
	name: KIND,
	blank: (id: string): PersonalList => ({
		format: FORMAT,
		id,
		name: '',
		items: [],
		deleted: false,
	}),
	read,
	apply,
};

export const LIST_BACKUP: BackupKind<PersonalList> = {
	name: KIND,
	write: ({ format, id, name, items }) => ({ format, id, name, items }),
	read,
	fingerprint: ({ name, items }) => JSON.stringify([name, items.map(keyOf).sort()]),
};

/** What follows `#sheet=shared/` in a link. Throws a `Refusal` if the list is too long for one. */
export function encodeList(database: string, { name, items }: ListContents): string {
	return pack({ database, version: FORMAT, contents: { name, items } });
}

/** Throws a `Refusal` that says what is wrong with the link. */
export function decodeList(text: string): ListContents & { database: string } {
	const { database, contents } = unpack(text, FORMAT);
	const list = readContents(contents);
	if (!list) throw unreadable();
	return { ...list, database };
}
