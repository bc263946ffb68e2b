import { fold } from '../cards/fold.ts';
import type { Field, Value } from '../cards/types.ts';
import { __ } from '../shared/i18n.ts';
import { exactValue } from './exported.ts';
import { splitList } from './field-types.ts';
import { type DecimalMark, decimalMarkOf, isNoValue, readNumber } from './numbers.ts';
import { excerpt, type Problems } from './problems.ts';
import { type SheetColumn, untypedCells } from './sheet-columns.ts';
import { tally } from './tally.ts';
import type { Typed } from './types.ts';

export interface CellContext {
	nullLabel: string;
	/** The decimal mark that the sheet's number columns show, if they agree. */
	decimalMark: DecimalMark | null;
	delimiter: string;
	problems: Problems;
	/** Whether the sheet is an export, which may hold exact cells. */
	exported?: boolean;
}

/** Turns a filled cell into a value. */
export type CellReader = (cell: string, row: number, typed?: Typed) => Value;

export function cellReader(field: Field, source: SheetColumn, context: CellContext): CellReader {
	if (!context.exported) return plainReader(field, source, context);
	const cells = source.cells.filter((cell) => exactValue(cell, field.type) === null);
	const read = plainReader(field, { ...source, cells }, context);
	return (cell, row, typed) => exactValue(cell, field.type) ?? read(cell, row, typed);
}

function plainReader(field: Field, source: SheetColumn, context: CellContext): CellReader {
	if (field.type === 'text') return (cell) => cell;
	if (field.type === 'number') {
		const read = numberReader(source, context);
		return (cell, row, typed) =>
			typeof typed === 'number' ? typed : (rankIn(cell, field) ?? read(cell, row));
	}

	const nullLabel = fold(context.nullLabel);
	const isOption = field.options?.some((option) => fold(option) === nullLabel);
	const separator = field.separator || ',';
	const itemsOf = (cell: string, typed?: Typed) =>
		Array.isArray(typed) ? typed : typed === undefined ? splitList(cell, separator) : [cell];
	const items =
		field.type === 'list'
			? source.cells.flatMap((cell, place) => itemsOf(cell, source.typed?.[place]))
			: source.cells;
	const spellings = chooseSpellings(items, field, isOption ? null : nullLabel);
	if (field.type === 'choice') return (cell) => spellings.get(cell) ?? null;
	return (cell, _, typed) => {
		const list = itemsOf(cell, typed).flatMap((item) => spellings.get(item) ?? []);
		return list.length ? list : null;
	};
}

/** A field that names its zero is a rank, which sheets also write as `Cantrip`, `3rd` or `Level 3`. */
function rankIn(cell: string, { zeroLabel, label }: Field): number | undefined {
	if (!zeroLabel) return undefined;
	if (fold(cell) === fold(zeroLabel)) return 0;
	const rank = /^ ?(\d{1,3})(?:st|nd|rd|th)?[- ]?$/.exec(fold(cell).replace(fold(label), ''));
	return rank ? Number(rank[1]) : undefined;
}

/** For each way that a value is typed, the spelling to keep: the option's, or the commonest. */
function chooseSpellings(
	items: string[],
	{ options = [], type, caseSensitive }: Field,
	nullLabel: string | null,
): Map<string, string> {
	const isCapitalised = (text: string) => Number(/^\p{Lu}\P{Lu}/u.test(text));
	const typed = [...tally(items)]
		.sort(
			([a, usesOfA], [b, usesOfB]) =>
				usesOfB - usesOfA || isCapitalised(b) - isCapitalised(a) || (a < b ? 1 : -1),
		)
		.map(([item]) => item);
	const identify = type === 'list' && caseSensitive ? foldAllButCase : fold;
	const kept = new Map(options.map((option) => [identify(option), option]));
	const spellings = new Map<string, string>();
	for (const item of typed) {
		const folded = identify(item);
		if (!kept.has(folded)) kept.set(folded, item);
		if (fold(item) !== nullLabel) spellings.set(item, kept.get(folded)!);
	}
	return spellings;
}

const foldAllButCase = (text: string) => text.normalize('NFC').replace(/\s+/g, ' ');

function numberReader(source: SheetColumn, context: CellContext): CellReader {
	const { header } = source;
	const shownMark = decimalMarkOf(untypedCells(source)) ?? context.decimalMark;
	const reported = new Set<string>();
	return (cell, row) => {
		const report = (kind: string, message: string) => {
			if (!reported.has(cell)) context.problems.add(kind, row, header, message);
			reported.add(cell);
		};
		// Spreadsheets separate with semicolons where the comma is the decimal mark.
		const mark = shownMark ?? (context.delimiter === ';' && cell.includes(',') ? ',' : '.');
		const number = readNumber(cell, mark);
		if (!number) {
			if (isNoValue(cell) || fold(cell) === fold(context.nullLabel)) return null;
			// Cards print `X`, `*` and `2+`; anything else may be a slip.
			if (!/^(?:[xyz*?∞\d+-]{1,3})$/i.test(cell)) {
				report(
					'word',
					__(
						'“%s” is not a number. It is kept as typed, sorts after the numbers and costs nothing.',
						excerpt(cell),
					),
				);
			}
			return cell;
		}
		if (number.caveat === 'inexact') {
			report(
				'inexact',
				__(
					'“%s” is too large to keep exactly as a number, so it is kept as typed and costs nothing.',
					cell,
				),
			);
			return cell;
		}
		if (number.caveat === 'restyled') {
			report(
				'restyled',
				__(
					'“%1$s” was read as the number %2$s. To keep it as typed, make this a text column.',
					cell,
					number.value,
				),
			);
		} else if (number.caveat === 'ambiguous' && !shownMark) {
			const other = readNumber(cell, mark === '.' ? ',' : '.')!;
			report(
				'ambiguous',
				__(
					'“%1$s” was read as %2$s, but could mean %3$s. If it does, write it without a thousands mark, or with a fourth decimal.',
					cell,
					number.value,
					other.value,
				),
			);
		}
		return number.value;
	};
}
