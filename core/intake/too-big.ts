import { __, locale } from '../shared/i18n.ts';
import type { Limits } from '../shared/limits.ts';
import { Refusal } from '../shared/refusal.ts';

const show = (number: number) => number.toLocaleString(locale(), { maximumSignificantDigits: 7 });

function size(bytes: number): string {
	if (bytes >= 2 ** 20) return __('%s MB', show(bytes / 2 ** 20));
	return bytes >= 2 ** 10 ? __('%s kB', show(bytes / 2 ** 10)) : __('%s bytes', show(bytes));
}

export const fileTooBig = (limits: Limits) =>
	new Refusal(
		'file-too-big',
		__(
			'The file is larger than the limit of %s. Remove columns that players do not need, or split it into several databases.',
			size(limits.fileBytes),
		),
	);

export const unpacksTooBig = (limits: Limits) =>
	new Refusal(
		'file-too-big',
		__(
			'The workbook unpacks to more than the limit of %s. Copy the cards into a new workbook, or save their sheet as CSV.',
			size(limits.unpackedBytes),
		),
	);

export const cellTooFar = (limits: Limits, address: string) =>
	new Refusal(
		'too-many-cards',
		__(
			'The cell %1$s lies far beyond the limits of %2$s cards and %3$s columns. Delete that cell and any others outside your table.',
			address,
			show(limits.cards),
			show(limits.columns),
		),
	);

export const tooManyCards = (limits: Limits) =>
	new Refusal(
		'too-many-cards',
		__(
			'The sheet has more rows than the limit of %s cards. Split it into several databases.',
			show(limits.cards),
		),
	);

export const tooManyColumns = (limits: Limits) =>
	new Refusal(
		'too-many-columns',
		__(
			'The sheet has more than the limit of %s columns. Remove those that players do not need.',
			show(limits.columns),
		),
	);

export const cellTooBig = (limits: Limits, row: number, index: number) =>
	new Refusal(
		'cell-too-big',
		__(
			'Row %1$s, column %2$s: the cell is larger than the limit of %3$s. Shorten it.',
			row,
			index + 1,
			size(limits.cellBytes),
		),
	);

export const rowTooBig = (limits: Limits, row: number) =>
	new Refusal(
		'cell-too-big',
		__(
			'Row %1$s is larger than the limits of %2$s columns and %3$s a cell allow. Shorten it.',
			row,
			show(limits.columns),
			size(limits.cellBytes),
		),
	);

export const tooManySheets = (limits: Limits) =>
	new Refusal(
		'too-many-sheets',
		__(
			'There are more sheets or files than the limit of %s. Put the cards in fewer.',
			show(limits.sheets),
		),
	);

export const jsonTooDeep = (limits: Limits, line: number) =>
	new Refusal(
		'json-too-deep',
		__(
			'In line %1$s, the JSON is nested deeper than the limit of %2$s levels. Close any bracket that was left open, or remove the inner parts.',
			line,
			show(limits.jsonDepth),
		),
	);

export const jsonTooFull = (limits: Limits) =>
	new Refusal(
		'file-too-big',
		__(
			'The JSON holds more than the limit of %s values. Remove those that players do not need.',
			show(limits.jsonValues),
		),
	);

export const filesTooBig = (limits: Limits) =>
	new Refusal(
		'file-too-big',
		__(
			'Together, the files are larger than the limit of %s. Remove columns that players do not need, or split them into several databases.',
			size(limits.fileBytes),
		),
	);
