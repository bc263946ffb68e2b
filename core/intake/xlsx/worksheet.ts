import { __ } from '../../shared/i18n.ts';
import type { Limits } from '../../shared/limits.ts';
import { Problems } from '../problems.ts';
import { isLargerThan, mostRows } from '../rows.ts';
import { cellTooBig, cellTooFar, tooManyCards, tooManyColumns, unpacksTooBig } from '../too-big.ts';
import type { Grid, Merge, SheetRow } from '../types.ts';
import { type Shared, readValue } from './values.ts';
import { type XmlAttributes, walkValues } from './xml.ts';

/** The rows that hold anything. It stops at the first cell that passes a limit. */
export function readWorksheet(xml: string, shared: Shared, limits: Limits): Grid {
	const rows: SheetRow[] = [];
	const merges: Merge[] = [];
	const problems = new Problems(limits.problemsOfAKind);
	let row: SheetRow = { number: 0, cells: [] };
	let cell: XmlAttributes = {};
	let index = -1;
	let lacksResult = false;
	// Far columns and shared strings let a few bytes stand for very much.
	let placesLeft = mostRows(limits) * limits.columns;
	let lettersLeft = limits.unpackedBytes;

	function put(text: string, amount?: number): void {
		const { number, cells } = row;
		if (number > mostRows(limits) * 2 || index >= limits.sheetWidth)
			throw cellTooFar(limits, cell.r ?? String(number));
		if (isLargerThan(text, limits.cellBytes)) throw cellTooBig(limits, number, index);
		if ((lettersLeft -= text.length) < 0) throw unpacksTooBig(limits);
		if ((placesLeft -= Math.max(0, index + 1 - cells.length)) < 0) throw tooManyColumns(limits);
		if (!cells.length && rows.push(row) > mostRows(limits)) throw tooManyCards(limits);
		while (cells.length < index) cells.push('');
		cells[index] = text;
		if (amount !== undefined) (row.typed ??= [])[index] = amount;
	}

	walkValues(xml, 'c', {
		open(tag, attributes) {
			if (tag === 'row') {
				row = { number: Number(attributes().r) || row.number + 1, cells: [] };
				index = -1;
			} else if (tag === 'c') {
				cell = attributes();
				index = columnIndex(cell.r) ?? index + 1;
				lacksResult = false;
			} else if (tag === 'f') lacksResult = cell.t !== 'str';
			else if (tag === 'mergeCell') merges.push(...mergeAt(attributes().ref));
		},
		close(tag, value) {
			if (tag !== 'c') return;
			const { text, amount } = readValue(value, cell, shared);
			if (text) put(text, amount);
			else if (lacksResult && !value) {
				const message = __(
					'The formula in %s was saved without its result, so the cell is empty. Open the workbook in a spreadsheet program and save it again.',
					cell.r ?? '?',
				);
				problems.add('formula', row.number, null, message);
			}
		},
	});
	return { rows, merges, problems: problems.list() };
}

/** For a range such as `B2:B4`, unless it is one row high. */
function mergeAt(range = ''): Merge[] {
	const [, letters, top, bottom] = /^([A-Z]+)(\d+):[A-Z]+(\d+)$/.exec(range) ?? [];
	return top === bottom
		? []
		: [{ index: columnIndex(letters)!, top: Number(top), bottom: Number(bottom) }];
}

/** From 0, for an address such as `AB12`. */
function columnIndex(address = ''): number | null {
	const [letters] = /^[A-Z]+/.exec(address) ?? [];
	if (!letters) return null;
	return [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}
