import type { Card, Field, FieldType, Settings } from '../cards/types.ts';
import type { Limits } from '../shared/limits.ts';

export interface CardFile {
	/** Without its folder. */
	name: string;
	bytes: Uint8Array;
}

/** Whatever is left out is detected. */
export interface SheetOptions {
	/** The name of a workbook's sheet, or of one of a JSON file's collections. Other files ignore it. */
	sheet?: string;
	/** Joins every visible sheet that holds cards, whatever `sheet` says, and adds their names as a column. */
	allSheets?: boolean;
	/** As in `CardOptions`. It helps to tell which of several sheets hold cards. */
	nameColumn?: string;
	/** One of `ENCODINGS`, or any label that `TextDecoder` knows. */
	encoding?: string;
	delimiter?: string;
	/** The header's row, from 1; 0 for a sheet with no header. */
	headerRow?: number;
	/** False reads double quotes as ordinary characters; true trusts every pair of them. */
	quotes?: boolean;
	/** Their fields' labels and aliases help to find the header. */
	settings?: Settings;
	limits?: Partial<Limits>;
}

/** A guess that the file could not settle. */
export interface Doubt {
	/** The option of `readSheet` that settles it. */
	what: 'encoding' | 'delimiter' | 'headerRow' | 'quotes';
	row: number | null;
	/** For the owner: what was assumed, and why it may be wrong. */
	why: string;
	/** Values for that option. The first is the one that was used. */
	choices: { value: string | number | boolean; label: string }[];
}

/** What a file says that a cell is, whatever its text looks like. */
export type Typed = number | string[];

export interface SheetRow {
	/** As a spreadsheet numbers it: from 1, with empty rows counted and a multi-line row as one. */
	number: number;
	/** Without outer whitespace, and without the empty cells at the end. */
	cells: string[];
	/** At the places of those cells that are a number or an array in a workbook or in JSON. */
	typed?: (Typed | undefined)[];
	/** The card's id, in an export. */
	id?: string;
}

/** What an export's header says of its field. */
export type FieldHint = Pick<Field, 'key'> &
	Partial<Pick<Field, 'type' | 'separator' | 'caseSensitive'>>;

export interface Sheet {
	/** A workbook's sheets or a JSON file's collections, and the one that was read. Absent for CSV. */
	sheets?: string[];
	sheet?: string;
	/** The sheets or files that were not read. */
	left?: string[];
	/** The sheets or files that were joined, whose names are the last column. Each one's rows are numbered on from its `offset`. */
	parts?: { name: string; offset: number }[];
	/** Present for a file that `exportCsv` made: a hint or null for each column. */
	exported?: (FieldHint | null)[];
	encoding: string;
	delimiter: string;
	quotes: boolean;
	/** From 1; 0 when there is no header. */
	headerRow: number;
	/** One for each column; empty where the file gives none. */
	header: string[];
	/** The rows below the header that hold anything. */
	rows: SheetRow[];
	doubts: Doubt[];
	/** What was skipped or moved on the way: titles, recurring headers. */
	problems: Problem[];
}

/** A table's rows, and how they were read. Only JSON's keys give a header without a search. */
export type Grid = Pick<Sheet, 'rows' | 'problems'> &
	Partial<Pick<Sheet, 'header' | 'encoding' | 'delimiter' | 'quotes' | 'doubts'>> & {
		merges?: Merge[];
	};

/** A cell that spans rows: its column, from 0, and the numbers of its first and last rows. */
export interface Merge {
	index: number;
	top: number;
	bottom: number;
}

/** One table of a file: a workbook's sheet, a collection in JSON, or all of a CSV file. */
export interface Tab {
	name?: string;
	isHidden?: boolean;
	isWholeFile?: boolean;
	read: () => Grid;
}

export interface ColumnMapping {
	/** The field that takes this column. A key that no field has makes a new field. */
	key?: string;
	type?: FieldType;
	leaveOut?: boolean;
}

export interface CardOptions {
	/** A preset, or the live settings. Without them everything is inferred. */
	settings?: Settings;
	title?: string;
	/** A header, or `column N` (from 1). */
	nameColumn?: string;
	/** By column index, from 0. */
	mapping?: Record<number, ColumnMapping>;
	/** The live revision's cards, whose ids and aliases the new ones inherit. */
	live?: Card[];
	/** Whether fields with no column keep their live values, and so are no problem. */
	partial?: boolean;
	limits?: Partial<Limits>;
}

export interface Problem {
	row: number | null;
	/** The column's header, or `column N`. */
	column: string | null;
	message: string;
}

/** A column that has a header or holds anything. */
export interface Column {
	/** Its place in the sheet, from 0. */
	index: number;
	/** `column N` where the file gives none. */
	header: string;
	/** Null when it is left out. */
	key: string | null;
	/** For a column that is left out, the field of the given settings that it would have filled. */
	formerKey?: string;
	/** Whether its field was in the given settings. */
	known: boolean;
	samples: string[];
}

export interface Reading {
	settings: Settings;
	/** In file order. Every card has every field's key. */
	cards: Card[];
	problems: Problem[];
	columns: Column[];
	/** Whether the file is an export, which holds the cards' ids. */
	hasIds?: boolean;
}
