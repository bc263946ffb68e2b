import type { Condition, Format, Rule } from './rule-types.ts';
import type { Feature } from './features.ts';

export type FieldType = 'text' | 'number' | 'choice' | 'list';

/** A number field also holds words such as `X`; a list field holds an array, never an empty one. */
export type Value = string | number | string[] | null;

export interface Field {
	/** Given once, of the form `[a-z][a-z0-9_]*`. The name's is `name`; none is `id`. */
	key: string;
	label: string;
	type: FieldType;
	/** Other column headers that mean this field. */
	aliases?: string[];
	/** Choices that a filter offers, in order, whether or not a card has them. */
	options?: string[];
	/** Whole numbers that a filter offers, lowest and highest. */
	range?: [number, number];
	/** What splits a list cell. A comma when absent. */
	separator?: string;
	/** Whether players can filter by it. True when absent. */
	filter?: boolean;
	/** Whether the card list shows it. False when absent. */
	column?: boolean;
	/** How a text field's values are marked up. They are stored as typed; plain text when absent. */
	markup?: 'markdown' | 'html';
	/** Whether `pot` and `POT` are different items of a list field. */
	caseSensitive?: boolean;
	/** What the reference sheet calls a number field's 0, such as `Cantrip`. */
	zeroLabel?: string;
}

/** Holds a value for every field's key. */
export interface Card {
	/** Given once, of the form `[A-Za-z0-9_-]{1,80}`. */
	id: string;
	name: string;
	/** Earlier names, which old lists may still use. No field's key starts with an underscore. */
	_aliases?: string[] | null;
	/** From the media library: the attachment's id, its address, and its thumbnail's if it has one. */
	_image?: string[] | null;
	/** The keys of values edited on the site, which an upload asks before undoing; `id` if made there. */
	_edited?: string[] | null;
	[key: string]: Value | undefined;
}

/** Everything about a database but its cards. A preset is a file of these. */
export interface Settings {
	format: 1;
	title: string;
	fields: Field[];
	/** The key of a number field, or null to count cards. */
	costField: string | null;
	/** The key of the field that holds the sheet's own card ids, if it has one. */
	idField?: string | null;
	/** What is shown for an empty value. */
	nullLabel: string;
	/** What a block allows unless it sets its own budget; null for no limit. */
	budget: number | null;
	/** An address with `{key}` places, or empty for no images. */
	imagePattern: string;
	/** The key of a field that holds each card's image address or file name. */
	imageField?: string | null;
	/** What goes before a file name in the image field, such as `/images/`. */
	imageFolder?: string;
	formats?: Format[];
	/** Which card leads an army, for rules that match its fields. */
	leader?: Condition[];
	rules?: Rule[];
	/** Where the owner has departed from the defaults. */
	features?: Partial<Record<Feature, boolean>>;
	/** The address of the cards' back, for Tabletop Simulator. */
	cardBack?: string;
	/** Width and height in millimetres, for proxies. 63 × 88 when absent. */
	cardSize?: [number, number];
	/** The ids of cards deleted on the site, which an upload asks before bringing back. */
	withdrawn?: string[];
	/** Marks the invented demo cards. */
	demo?: boolean;
	/** Marks entries or a roll table for the reference sheet, which a builder shows only if told to. */
	purpose?: 'reference' | 'table';
	/** The attribution that the cards' licence asks for. */
	credit?: string;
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
