import type { Card, Field } from '../cards/types.ts';
import { holdsFiles } from './field-types.ts';
import { isNumeric } from './numbers.ts';
import type { SheetColumn } from './sheet-columns.ts';
import { commonest, share, tally } from './tally.ts';
import type { Sheet } from './types.ts';
import { isHeaderFor, mentions } from './vocabulary.ts';

const MOST_LIST_COLUMNS = 6;
/** More options than this are references or credits, which say little at a glance. */
const MOST_COLUMN_OPTIONS = 200;

/** The column that names the cards, and whether its header says so. */
export function findNameColumn(
	sources: SheetColumn[],
	rowCount: number,
): { source: SheetColumn; sure: boolean } | null {
	const certain = sources.find(
		({ header }) => isHeaderFor('name', header) && !isCount(header, sources),
	);
	if (certain) return { source: certain, sure: true };
	const ranked = sources
		.map((source, place) => {
			const likeness = nameLikeness(source, rowCount);
			const sure =
				likeness > 0.3 && (mentions('name', source.header) || isHeaderFor('title', source.header));
			return {
				source,
				sure,
				score: (likeness * (sure ? 2 : 1)) / (1 + Math.min(place, 10) * 0.04),
			};
		})
		.sort((a, b) => b.score - a.score);
	return ranked[0]?.score > 0 ? ranked[0] : null;
}

/** "Nombre" is a name in Spanish, but a count in French. */
function isCount(header: string, sources: SheetColumn[]): boolean {
	const rivals = sources.filter((source) => isHeaderFor('name', source.header));
	const isNumbers = ({ cells }: SheetColumn) => share(cells, isNumeric) > 0.9;
	return (
		!rivals.every(isNumbers) && rivals.some((rival) => rival.header === header && isNumbers(rival))
	);
}

/** From 0 to 1: names are there, mostly differ, are short, and are not numbers, codes or files. */
function nameLikeness({ header, cells }: SheetColumn, rowCount: number): number {
	if (!cells.length || holdsFiles(header, cells)) return 0;
	const wordy = share(cells, (cell) => {
		const isCode = /^[\w-]+$/.test(cell) && /\d/.test(cell);
		return cell.length <= 60 && !isCode && !isNumeric(cell) && !/[.。]$/.test(cell);
	});
	const hasLetters = share(cells, (cell) => /\p{L}/u.test(cell));
	const otherRole = (['id', 'text', 'choice'] as const).some((kind) => mentions(kind, header));
	const variety = Math.sqrt(new Set(cells).size / cells.length);
	return (
		(cells.length / rowCount) * variety * (wordy * 0.8 + hasLetters * 0.2) * (otherRole ? 0.3 : 1)
	);
}

/** Numbers that only count the rows, in any order. They change when a row is added, so name no card. */
export function isRowCounter({ header, cells }: SheetColumn, { rows, parts }: Sheet): boolean {
	if (!isHeaderFor('id', header) && !isHeaderFor('counter', header) && !/^column \d+$/.test(header))
		return false;
	const lastRow = rows[rows.length - 1].number;
	return (
		// Each of several sheets may count from 1.
		[...tally(cells).values()].every((uses) => uses <= (parts?.length ?? 1)) &&
		cells.length > 0 &&
		cells.every((cell) => /^(?:0|[1-9]\d*)$/.test(cell) && Number(cell) <= lastRow)
	);
}

export function isIdColumn(source: SheetColumn, sheet: Sheet): boolean {
	const { header, cells } = source;
	return (
		isHeaderFor('id', header) &&
		new Set(cells).size >= Math.max(cells.length * 0.9, sheet.rows.length / 2) &&
		!isRowCounter(source, sheet)
	);
}

export function findCostField(fields: Field[]): string | null {
	const numbers = fields.filter((field) => field.type === 'number');
	const cost =
		numbers.find(({ label }) => isHeaderFor('cost', label)) ??
		numbers.find(({ label }) => mentions('cost', label)) ??
		numbers.find(({ label }) => isHeaderFor('price', label));
	return cost?.key ?? null;
}

/** The fields worth a column of the card list: the cost, then short ones that tell cards apart. */
export function findListColumns(fields: Field[], cards: Card[], costField: string | null): Field[] {
	const worth = ({ key, type, label }: Field): number => {
		if (key === costField) return Infinity;
		const values = cards.filter((card) => card[key] !== null).map((card) => String(card[key]));
		const filled = values.length / cards.length;
		const isKind = mentions('choice', label) || isHeaderFor('list', label);
		const short = share(values, (value) => value.length <= (isKind ? 40 : 24)) > 0.8;
		const usual = commonest(values);
		const isUniform = cards.length > 1 && share(values, (value) => value === usual) > 0.95;
		const options = new Set(cards.flatMap((card) => card[key])).size;
		if (!short || filled < 0.4 || isUniform || (type !== 'number' && options > MOST_COLUMN_OPTIONS))
			return 0;
		return filled + (isKind ? 0.5 : 0) + (type === 'number' ? 0.3 : 0);
	};
	return fields
		.filter((field) => field.type !== 'text' && field.filter !== false)
		.map((field) => ({ field, worth: worth(field) }))
		.filter((entry) => entry.worth > 0)
		.sort((a, b) => b.worth - a.worth)
		.slice(0, MOST_LIST_COLUMNS)
		.map((entry) => entry.field);
}
