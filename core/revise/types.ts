import type { Card, Field, FieldType, Settings, Value } from '../cards/types.ts';
import type { Problem, Reading, SheetOptions } from '../intake/types.ts';
import type { Limits } from '../shared/limits.ts';

/** What a revision holds. */
export interface Contents {
	settings: Settings;
	cards: Card[];
}

export interface CellChange {
	/** A field's key, `_image` or `_back`. */
	key: string;
	from: Value;
	to: Value;
}

export interface CardChange {
	before: Card;
	after: Card;
	cells: CellChange[];
}

/** Cards are compared by id. A removed field is listed once, and changes no card. */
export interface Difference {
	added: Card[];
	removed: Card[];
	changed: CardChange[];
	unchanged: number;
	fieldsAdded: Field[];
	fieldsRemoved: Field[];
	settingsChanged: (keyof Settings)[];
}

/** `update` keeps the live cards and columns that the file lacks. */
export type Mode = 'replace' | 'update';

export interface RecipeColumn {
	/** As in `Column.header`. Entries with one header stand for its columns from left to right. */
	header: string;
	key?: string;
	/** `saveRecipe` drops it: once published, the type is the field's, and may be changed there. */
	type?: FieldType;
	leaveOut?: boolean;
}

/** How a database's sheet is read. It is private to writers. */
export interface Recipe {
	format: 1;
	/** Where the sheet is fetched from. */
	url?: string;
	/** The name of a workbook's sheet. */
	sheet?: string;
	/** Joins all of its sheets, or several files. */
	allSheets?: boolean;
	sheetOptions?: Pick<SheetOptions, 'encoding' | 'delimiter' | 'headerRow' | 'quotes'>;
	nameColumn?: string;
	columns?: RecipeColumn[];
	/** Rows with any of these values are left out. An empty value stands for an empty cell. */
	skipRows?: { header: string; values: string[] }[];
	mode?: Mode;
}

export interface RecipeOptions {
	/** The live settings, or a preset. */
	settings?: Settings;
	live?: Card[];
	title?: string;
	limits?: Partial<Limits>;
}

export interface Upload {
	live: Contents | null;
	/** Read with the live cards, so that it has their ids. */
	reading: Reading & { unmet?: Problem[] };
	mode: Mode;
	/** By the live card's id. Without an answer, a likely rename is accepted unless this is an update. */
	renames?: Record<string, boolean>;
	/** Renames that the owner names: the added card's id, by the id of a live card that the file lacks. */
	pairs?: Record<string, string>;
	/** Someone is there to answer, so an update offers renames, and an emptied column is a caution. */
	attended?: boolean;
}

export interface Rename {
	before: Card;
	/** As it is in the plan's cards. */
	after: Card;
	accepted: boolean;
	/** False for one of the owner's `pairs`. */
	suggested: boolean;
}

/** Something to ask the owner about before publishing. */
export interface Caution {
	code: 'removes_most' | 'undoes_edits' | 'recipe_unmet' | 'empties_columns';
	message: string;
	cards: Card[];
	/** The fields that would be emptied. */
	fields?: Field[];
}

/** What an upload would publish. */
export interface Plan extends Contents {
	/** The file's cards as they would be published, in its order. */
	uploaded: Card[];
	/** The live cards that none of those continues. */
	lacking: Card[];
	difference: Difference;
	renames: Rename[];
	cautions: Caution[];
}
