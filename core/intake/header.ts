import { __ } from '../shared/i18n.ts';
import { isFileName } from './field-types.ts';
import { isNoValue, isNumeric } from './numbers.ts';
import { excerpt } from './problems.ts';
import { share } from './tally.ts';
import type { Doubt, SheetRow } from './types.ts';
import { type HeaderTest, isHeaderFor } from './vocabulary.ts';

/** How far down a header is looked for, and how many rows below it are compared with it. */
const DEPTH = 30;
const BODY = 100;
const WIDTH = 250;

interface Candidate {
	row: SheetRow;
	filled: number;
	/** How many of its cells are known headers. */
	known: number;
	/** Above zero if it is unlike the rows below it, below zero if it is one of them. */
	contrast: number;
}

/** The header's row number, or 0 if the first row is a card. */
export function findHeader(
	rows: SheetRow[],
	isHeader: HeaderTest,
): { headerRow: number; doubts: Doubt[] } {
	const top = rows
		.slice(0, DEPTH + BODY)
		.map(({ number, cells }) => ({ number, cells: cells.slice(0, WIDTH) }));
	const widths = top.map(countFilled).sort((a, b) => a - b);
	const usualWidth = widths[Math.floor(widths.length * 0.75)];
	const candidates = top.slice(0, DEPTH).map((row, place) => ({
		row,
		filled: countFilled(row),
		known: new Set(row.cells.filter(isHeader)).size,
		contrast: contrast(row, top.slice(place + 1)),
	}));
	// Titles and notes are narrower than the table.
	const wide = candidates.filter(
		({ filled, known }) =>
			known > 1 || (filled >= Math.min(2, usualWidth) && filled >= usualWidth / 2),
	);
	const [first = candidates[0]] = wide;
	const firstCard = wide.findIndex(
		(candidate) => candidate.contrast < 0 && candidate.filled >= usualWidth,
	);
	const leading = firstCard < 0 ? wide : wide.slice(0, firstCard);

	const header = byWords(wide, leading) ?? byContrast(leading);
	if (header) return { headerRow: header.row.number, doubts: [] };
	if (first.contrast < -1) return { headerRow: 0, doubts: [] };
	const guess = first.contrast === 0 && usualWidth > 1 && rows.length > 1 ? first.row.number : 0;
	return { headerRow: guess, doubts: [headerDoubt(first.row, guess)] };
}

const countFilled = (row: SheetRow) => row.cells.filter(Boolean).length;

/** A card may be called "Gold", so one known word is not enough in a row that reads like a card. */
function byWords(wide: Candidate[], leading: Candidate[]): Candidate | undefined {
	const likely = wide.filter((candidate, place) => {
		const { row, known, filled, contrast } = candidate;
		const named = row.cells.some((cell) => isHeaderFor('name', cell));
		if (named && (place === 0 || (filled > 1 && leading.includes(candidate)))) return true;
		if (contrast < 0) return named && known > 1;
		return place === 0 ? known > 0 : known > 1 && known >= filled / 2 && (named || contrast > 0);
	});
	// A header that recurs with a column more must not win over the first.
	const above = likely.filter(
		(candidate) =>
			leading.includes(candidate) && candidate.row.number - likely[0].row.number < DEPTH,
	);
	const best = (above.length ? above : likely).toSorted((a, b) => b.known - a.known)[0];
	return likely.find(({ row }) => sharedCells(row, best.row) > best.filled / 2);
}

function byContrast(leading: Candidate[]): Candidate | undefined {
	return leading
		.slice(0, 5)
		.filter((candidate) => candidate.contrast > 0)
		.sort((a, b) => b.filled - a.filled)[0];
}

function sharedCells(row: SheetRow, other: SheetRow): number {
	const cells = new Set(other.cells);
	return row.cells.filter((cell) => cell && cells.has(cell)).length;
}

/** A header may recur with fewer labels, each in its place. */
function isRepeatOf(row: SheetRow, other: SheetRow): boolean {
	return (
		sharedCells(row, other) >= countFilled(row) * 0.8 ||
		other.cells.every((cell, index) => !cell || (cell === row.cells[index] && !isNumeric(cell)))
	);
}

function contrast(row: SheetRow, below: SheetRow[]): number {
	const body = below.filter((other) => !isRepeatOf(row, other));
	let sum = 0;
	row.cells.forEach((cell, index) => {
		const column = body.map(({ cells }) => cells[index]).filter(Boolean);
		if (!cell) return;
		if (isNumeric(cell) || isFileName(cell) || column.includes(cell)) sum--;
		else if (cell.length > 60) sum -= 0.5;
		else if (share(column, isFileName) > 0.8) sum++;
		else if (share(column, isNumeric) > 0.6 && !isNoValue(cell) && !/^[x*?]$/i.test(cell)) sum++;
	});
	return sum;
}

function headerDoubt(row: SheetRow, guess: number): Doubt {
	const start = excerpt(row.cells.filter(Boolean).join(', '));
	const choices = [
		{ value: row.number, label: __('Row %s names the columns', row.number) },
		{ value: 0, label: __('There is no header: every row is a card') },
	];
	return {
		what: 'headerRow',
		row: row.number,
		why: guess
			? __(
					'“%s” was read as the header, but it could be a card. If it is one, choose “no header” or add a header row.',
					start,
				)
			: __(
					'“%s” was read as a card, but it could be the header. If it is, choose it as the header row.',
					start,
				),
		choices: guess ? choices : choices.reverse(),
	};
}
