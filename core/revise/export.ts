import { inRowOrder } from '../cards/row-order.ts';
import type { Card, Field, Settings, Value } from '../cards/types.ts';
import { DEFAULT_NULL_LABEL } from '../intake/cards.ts';
import { cellReader } from '../intake/cells.ts';
import { keyFor } from '../intake/columns.ts';
import { csvCell, exactCell, hintedHeader, ID_HEADER } from '../intake/exported.ts';
import { inferType } from '../intake/field-types.ts';
import { Problems } from '../intake/problems.ts';
import { asCell } from '../intake/retype.ts';
import { foldHeader } from '../intake/vocabulary.ts';
import { isSame, valueOf } from './difference.ts';

/** What the reader would trim, drop or change in any cell. */
const FRAGILE = /^\s|\s$|[\r\0]|\p{Cs}/u;
/** Writing one cell exactly can change which spelling of another is the commonest. */
const MOST_ROUNDS = 4;

/** The cards as a CSV file that the reader turns back into the same ids, names and values. */
export function exportCsv(stored: Card[], settings: Settings): string {
	const cards = inRowOrder(stored, settings);
	const fields = settings.fields.toSorted(
		(a, b) => Number(b.key === 'name') - Number(a.key === 'name'),
	);
	const columns = [
		[ID_HEADER, ...cards.map(({ id }) => id)],
		...fields.map((field) => {
			const values = cards.map((card) => valueOf(card, field.key));
			const cells = cellsFor(values, field, settings);
			return [headerFor(field, settings, cells, values), ...cells];
		}),
	];
	const lines = columns[0].map((_, row) => columns.map((cells) => csvCell(cells[row])).join());
	return `\ufeff${lines.join('\r\n')}\r\n`;
}

/** Semicolons and tabs too, at which some spreadsheets would start a cell, and so a formula. */
/** Plain cells wherever they read back, both with these settings and in a new database. */
function cellsFor(values: Value[], field: Field, { nullLabel }: Settings): string[] {
	const cells = values.map((value) => {
		const cell = asCell(value, field);
		return FRAGILE.test(cell) ? exactCell(value) : cell;
	});
	for (let round = 0; round < MOST_ROUNDS; round++) {
		const wrong = [
			...misread(cells, values, field, nullLabel),
			...misread(cells, values, { ...field, options: [] }, DEFAULT_NULL_LABEL),
		];
		if (!wrong.length) return cells;
		for (const row of wrong) cells[row] = exactCell(values[row]);
	}
	return values.map((value) => (value === null ? '' : exactCell(value)));
}

/** The rows whose cells do not give their values. */
function misread(cells: string[], values: Value[], field: Field, nullLabel: string): number[] {
	const read = cellReader(
		field,
		{ index: 0, header: '', cells: cells.filter(Boolean) },
		{ nullLabel, decimalMark: null, delimiter: ',', problems: new Problems(0), exported: true },
	);
	return [...cells.keys()].filter(
		(row) => cells[row] && !isSame(read(cells[row], row), values[row]),
	);
}

/** The label, with the key and the type only where the reader would not find them itself. */
function headerFor(field: Field, { fields }: Settings, cells: string[], values: Value[]): string {
	const { key } = field;
	const label = field.label.replace(/[\s\0]+/g, ' ').trim() || key;
	const inferred = { key, label, ...inferType(label, cells.filter(Boolean)) };
	if (key !== 'name' && misread(cells, values, inferred, DEFAULT_NULL_LABEL).length)
		return hintedHeader(label, field);

	const isShared = fields.some(
		(other) =>
			other !== field &&
			[other.key, other.label, ...(other.aliases ?? [])]
				.map(foldHeader)
				.includes(foldHeader(label)),
	);
	const isPlain = keyFor(label) === key && label === field.label && !/[{}]/.test(label);
	return isPlain && !isShared ? label : hintedHeader(label, { key });
}
