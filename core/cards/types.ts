import type { Field, Settings } from './settings.generated.ts';

export type {
	CardSymbol,
	Condition,
	DerivedField,
	Field,
	Format,
	Holding,
	Look,
	MeasureRule,
	Rule,
	Section,
	Settings,
	Starter,
} from './settings.generated.ts';

export type FieldType = Field['type'];

/** A number field also holds words such as `X`; a list field holds an array, never an empty one. */
export type Value = string | number | string[] | null;

/** Holds a value for every field's key. */
export interface Card {
	/** Given once, of the form `[A-Za-z0-9_-]{1,80}`. */
	id: string;
	name: string;
	/** Earlier names, which old lists may still use. No field's key starts with an underscore. */
	_aliases?: string[] | null;
	/** From the media library: the attachment's id, its address, and its thumbnail's if it has one. */
	_image?: string[] | null;
	/** The same, for the card's own back. */
	_back?: string[] | null;
	/** Its values when `_image` was uploaded, as art-values.ts notes them. */
	_printed?: string[] | null;
	/** The keys of values edited on the site, which an upload asks before undoing; `id` if made there. */
	_edited?: string[] | null;
	[key: string]: Value | undefined;
}

/** One card's values, in the order of a manifest's `columns`. */
export type Row = Value[];

/** What a revision says of itself. */
export interface Manifest {
	format: 1;
	/** The database's slug. */
	database: string;
	/** A random token that is never reused. */
	revision: string;
	/** An ISO 8601 time in UTC. */
	published: string;
	count: number;
	settings: Settings;
	/** The key of each place in a row: `id`, `name`, then the rest. */
	columns: string[];
}

/** A revision as it travels to a browser. The chunks hold fewer than `count` cards if it is partial. */
export interface Payload {
	manifest: Manifest;
	chunks: Row[][];
}

/** A revision in memory. */
export interface Database {
	manifest: Manifest;
	/** Fewer than the manifest's count while the rest are loading. */
	cards: Card[];
}
