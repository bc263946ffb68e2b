import { countFilledCells } from './body.ts';
import { columnName } from './problems.ts';
import type { Sheet, Typed } from './types.ts';

/** One column of a sheet. */
export interface SheetColumn {
	index: number;
	/** The header, or `column N`. */
	header: string;
	/** Its filled cells, from the top. */
	cells: string[];
	/** For each of those cells, if the file says what any of them is. */
	typed?: (Typed | undefined)[];
}

/** The columns that have a header or hold anything. Empty ones go too, if there are too many. */
export function sourcesOf({ header, rows }: Sheet, mostColumns: number): SheetColumn[] {
	const counts = countFilledCells(rows);
	const all = [...header.keys()].filter((index) => header[index] || counts[index]);
	return (all.length > mostColumns ? all.filter((index) => counts[index]) : all).map((index) => {
		const filled = rows.filter(({ cells }) => cells[index]);
		const typed = filled.map((row) => row.typed?.[index]);
		return {
			index,
			header: columnName(header, index),
			cells: filled.map(({ cells }) => cells[index]),
			...(typed.some((value) => value !== undefined) && { typed }),
		};
	});
}

/** The cells that are not known to be numbers, and so may show how the sheet writes them. */
export function untypedCells({ cells, typed }: SheetColumn): string[] {
	return typed ? cells.filter((_, place) => typeof typed[place] !== 'number') : cells;
}

/** Whether a column says which of several sheets or files each row is from. */
export function namesParts({ index }: SheetColumn, { parts, header }: Sheet): boolean {
	return Boolean(parts) && index === header.length - 1;
}
