import { parse } from 'csv-parse/browser/esm/sync';
import type { Limits } from '../shared/limits.ts';
import type { CsvLine } from './quotes.ts';
import { cellTooBig, rowTooBig, tooManyCards, tooManyColumns } from './too-big.ts';
import type { SheetRow } from './types.ts';

/** The parser's browser build needs many times its input in memory, so it gets a little at a time. */
const BATCH = 65536;

/** With room for titles, recurring headers and rows with no name. Cards are counted exactly later. */
export const mostRows = ({ cards }: Limits) => cards + Math.ceil(cards / 50) + 100;

/** The cells of the rows that hold anything. */
export function parseRows(
	lines: Iterable<CsvLine>,
	delimiter: string,
	quotes: boolean,
	limits: Limits,
): SheetRow[] {
	const rows: SheetRow[] = [];
	for (const batch of batches(lines, delimiter, limits)) {
		const records = parse(batch.map((line) => line.text).join('\n'), {
			delimiter,
			record_delimiter: '\n',
			quote: quotes,
			relax_quotes: true,
			relax_column_count: true,
		});
		records.forEach((record, place) => {
			const { number } = batch[place];
			const cells = record
				.slice(0, record.findLastIndex((cell) => cell.trim()) + 1)
				.map((cell) => cell.trim());
			if (cells.length > limits.sheetWidth) throw tooManyColumns(limits);
			const big = cells.findIndex((cell) => isLargerThan(cell, limits.cellBytes));
			if (big >= 0) throw cellTooBig(limits, number, big);
			if (cells.length) rows.push({ number, cells });
		});
	}
	return rows;
}

/** Sizes up the whole file before any of it is parsed, so that a refusal is quick. */
function batches(lines: Iterable<CsvLine>, delimiter: string, limits: Limits): CsvLine[][] {
	const filled = new RegExp(`[^\\s\\u{${delimiter.charCodeAt(0).toString(16)}}]`, 'u');
	const all: CsvLine[][] = [];
	let count = 0;
	let length = BATCH;
	for (const line of lines) {
		if (!filled.test(line.text) || /^(?:""|[\t|;,]){1,9999}$/.test(line.text)) continue;
		if (++count > mostRows(limits)) throw tooManyCards(limits);
		if (line.text.length > Math.max(BATCH, limits.columns * limits.cellBytes))
			throw rowTooBig(limits, line.number);
		if (length >= BATCH) {
			all.push([]);
			length = 0;
		}
		all[all.length - 1].push(line);
		length += line.text.length;
	}
	return all;
}

export function isLargerThan(cell: string, bytes: number): boolean {
	return cell.length * 3 > bytes && new TextEncoder().encode(cell).length > bytes;
}
