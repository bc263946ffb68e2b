import type { Unreadable } from '../stored-format.ts';

export interface Named {
	id: string;
	name: string;
}

/** What backups must know of one kind of record, such as armies. */
export interface BackupKind<Item extends Named> {
	/** Written in the file, so that one kind is never read as another. */
	name: string;
	/** The record as JSON, with a version of its own. */
	write(item: Item): object;
	read(written: unknown): Item | Unreadable;
	/** Equal for records that a player would call the same. Ids and parents do not count. */
	fingerprint(item: Item): string;
	/** For records that belong to another, as a draft does to its kingdom. */
	parent?: {
		of(item: Item): string | null;
		set(item: Item, id: string): Item;
	};
}

/** The cards that the records are made of. */
export interface Origin {
	/** The database's slug. */
	database: string;
	title: string;
}
