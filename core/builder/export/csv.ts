import type { Line } from '../army/roster.ts';
import { readable } from '../../cards/plain-text.ts';
import { inWords } from '../../cards/symbols.ts';
import { findField } from '../../cards/values.ts';
import type { Settings } from '../../cards/types.ts';
import { __ } from '../../shared/i18n.ts';
import { csvCell } from '../../intake/exported.ts';
import { fieldsInUse } from './fields.ts';

/** An army for a spreadsheet: a row for each line, with its quantity, section and values. */
export function armyCsv(lines: Line[], settings: Settings): string {
	const fields = fieldsInUse(lines, settings);
	const noted = (note: string) => (lines.some(({ missing }) => missing) ? [note] : []);
	const placed = (label: string) => (lines.some(({ place }) => place) ? [label] : []);
	const header = [
		__('Quantity'),
		findField(settings, 'name')?.label ?? __('Name'),
		...placed(__('Section')),
		...fields.map(({ label }) => label),
		...noted(__('Note')),
	];
	const rows = lines.map(({ card, label, quantity, missing, place }) => [
		quantity,
		label,
		...placed(place?.label ?? ''),
		...fields.map((field) => {
			const value = card[field.key];
			return typeof value === 'number'
				? value
				: inWords(readable(card, field, ''), settings.symbols);
		}),
		...noted(missing ? __('No longer in the game') : ''),
	]);
	return writeCsv([header, ...rows]);
}

/** A file in which no text can run as a formula. */
export const writeCsv = (rows: (string | number)[][]): string =>
	`\ufeff${rows.map((row) => `${row.map(toCell).join()}\r\n`).join('')}`;

function toCell(value: string | number): string {
	if (typeof value === 'number') return String(value);
	// Trimmed, since some spreadsheets look past white space for a formula.
	return csvCell(value.trim());
}
