import { __, _n } from '../shared/i18n.ts';
import type { Limits } from '../shared/limits.ts';
import { isNumeric, readNumber } from './numbers.ts';
import { columnName, excerpt, type Problems } from './problems.ts';
import { groupBy } from './tally.ts';
import { tooManyColumns } from './too-big.ts';
import type { SheetRow } from './types.ts';
import { foldHeader, isHeaderFor, TOTALS } from './vocabulary.ts';

export interface SheetBody {
	header: string[];
	rows: SheetRow[];
}

/** Takes out of the rows below the header what is not a card, and says so. */
export function tidyTable(table: SheetBody, limits: Limits, problems: Problems): SheetBody {
	const { header, rows } = followRecurringHeaders(table, limits, problems);
	if (isTotals(rows)) {
		problems.add(
			'totals',
			rows.pop()!.number,
			null,
			__('This row adds up the others, so it was skipped.'),
		);
	}
	return settleWidth({ header, rows }, limits, problems);
}

/** Stacked tables may each order their columns in their own way, or add some. */
function followRecurringHeaders(table: SheetBody, limits: Limits, problems: Problems): SheetBody {
	const header = [...table.header];
	const first = header.map((cell) => cell.toLowerCase());
	const labels = new Set(first.filter(Boolean));
	const rows: SheetRow[] = [];
	let places: number[] | null = null;
	for (const row of table.rows) {
		const isEcho = echoesHeader(row.cells, first);
		if (!isEcho && !repeatsHeader(row.cells, first, labels)) {
			rows.push(places ? moveCells(row, places, header) : row);
			continue;
		}
		places = isEcho ? [] : placeColumns(row.cells, header);
		if (header.length > table.header.length + limits.columns) throw tooManyColumns(limits);
		if (places.every((place, index) => place === index)) places = null;
		problems.add(
			'header',
			row.number,
			null,
			places
				? __(
						'This row is another header, and its columns differ from the first one’s. It is not a card, but it was used as the header for the cards below it.',
					)
				: __('This row repeats the header, so it was skipped.'),
		);
	}
	return { header, rows };
}

/** The header again, perhaps with fewer labels. One label alone could be a card, unless it is Name. */
function echoesHeader(cells: string[], first: string[]): boolean {
	if (!cells.every((cell, index) => !cell || cell.toLowerCase() === first[index])) return false;
	const labels = cells.filter(Boolean);
	return labels.length > 1 || (first.length > 1 && isHeaderFor('name', labels[0] ?? ''));
}

function repeatsHeader(cells: string[], first: string[], labels: Set<string>): boolean {
	const same = cells.filter((cell) => cell.length < 200 && labels.has(cell.toLowerCase())).length;
	if (same < 2) return false;
	const filled = cells.filter(Boolean);
	if (same === filled.length && same >= labels.size) return true;
	const inPlace = cells.some((cell, index) => cell && cell.toLowerCase() === first[index]);
	return (
		inPlace && same >= filled.length * 0.6 && same >= labels.size / 2 && !filled.some(isNumeric)
	);
}

/** Where each column of a later header belongs. New ones are added to `header`. */
function placeColumns(cells: string[], header: string[]): number[] {
	const free = groupBy(header.keys(), (index) => [header[index].toLowerCase()]);
	return cells.map((cell) => free.get(cell.toLowerCase())?.shift() ?? header.push(cell) - 1);
}

export function moveCells(row: SheetRow, places: number[], header: string[]): SheetRow {
	const cells: string[] = [];
	const typed: SheetRow['typed'] = row.typed && [];
	row.cells.forEach((cell, index) => {
		if (!cell) return;
		const place = (places[index] ??= header.push('') - 1);
		cells[place] = cell;
		if (typed) typed[place] = row.typed![index];
	});
	return {
		number: row.number,
		cells: Array.from(cells, (cell) => cell ?? ''),
		...(typed && { typed }),
	};
}

function isTotals(rows: SheetRow[]): boolean {
	const last = rows.at(-1);
	if (!last || rows.length < 3) return false;
	const amountAt = ({ cells, typed }: SheetRow, index: number) =>
		typeof typed?.[index] === 'number' ? typed[index] : readNumber(cells[index] ?? '', '.')?.value;
	const words = last.cells.filter((cell, index) => cell && amountAt(last, index) === undefined);
	if (words.length !== 1 || !TOTALS.has(foldHeader(words[0]))) return false;
	return last.cells.some((_, index) => {
		const total = amountAt(last, index);
		if (!total) return false;
		const sum = rows.slice(0, -1).reduce((all, row) => all + (amountAt(row, index) ?? 0), 0);
		return Math.abs(sum - total) < 1e-6;
	});
}

/** Gives every column a place in the header, and reports cells that lie beyond the named ones. */
export function settleWidth(
	{ header, rows }: SheetBody,
	limits: Limits,
	problems: Problems,
): SheetBody {
	const counts = countFilledCells(rows);
	const named = header.findLastIndex(Boolean) + 1;
	const isStray = (index: number) =>
		named > 0 &&
		index >= named &&
		counts[index] > 0 &&
		counts[index] <= Math.max(1, rows.length / 10);
	const used = counts.filter(Boolean).length;
	// A cell dragged across a thousand columns by mistake should not cost the owner the upload.
	const dropStrays = used > limits.columns;
	if (
		dropStrays &&
		counts.filter((count, index) => count && !isStray(index)).length > limits.columns
	)
		throw tooManyColumns(limits);

	for (const row of rows) {
		const strays =
			row.cells.length > named
				? [...row.cells.keys()].filter((index) => row.cells[index] && isStray(index))
				: [];
		if (!strays.length) continue;
		const start = excerpt(row.cells[strays[0]]);
		problems.add(
			'stray',
			row.number,
			columnName(header, strays[0]),
			dropStrays
				? _n(
						'%1$s cell beyond the last header was left out: “%2$s”.',
						'%1$s cells beyond the last header were left out, starting with “%2$s”.',
						strays.length,
						start,
					)
				: __(
						'“%s” lies beyond the last header. If a cell of this row holds the separator, put that cell in quotes.',
						start,
					),
		);
		if (!dropStrays) continue;
		for (const index of strays) row.cells[index] = '';
		row.cells.length = row.cells.findLastIndex(Boolean) + 1;
	}
	const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), named);
	return { header: Array.from({ length: width }, (_, index) => header[index] ?? ''), rows };
}

/** For each column, how many rows fill it. */
export function countFilledCells(rows: SheetRow[]): number[] {
	const counts: number[] = [];
	for (const { cells } of rows) {
		cells.forEach((cell, index) => (counts[index] = (counts[index] ?? 0) + (cell ? 1 : 0)));
	}
	return counts;
}
