import { countFilledCells } from './body.ts';
import { columnName } from './problems.ts';
import type { Sheet } from './types.ts';

/** One column of a sheet. */
export interface SheetColumn {
	index: number;
	/** The header, or `column N`. */
	header: string;
	/** Its filled cells, from the top. */
	cells: string[];
}

/** The columns that have a header or hold anything. Empty ones go too, if there are too many. */
export function sourcesOf({ header, rows }: Sheet, mostColumns: number): SheetColumn[] {
	const counts = countFilledCells(rows);
	const all = [...header.keys()].filter((index) => header[index] || counts[index]);
	return (all.length > mostColumns ? all.filter((index) => counts[index]) : all).map((index) => ({
		index,
		header: columnName(header, index),
		cells: rows.map(({ cells }) => cells[index]).filter(Boolean),
	}));
}
