import type { Card, Field, Settings, Value } from '../cards/types.ts';
import { cellReader } from './cells.ts';
import { Problems } from './problems.ts';

/** Converts a field's values as if the sheet were read again with the changed field. */
export function retype(cards: Card[], field: Field, changed: Field, settings: Settings): Card[] {
	const { key } = field;
	if (key === 'name' || cellRules(field) === cellRules(changed)) return cards;
	const cells = cards.map((card) => {
		const value = card[key] ?? null;
		return typeof value === 'number' ? String(value) : asCell(value, field).trim();
	});
	const read = cellReader(
		changed,
		{ index: 0, header: changed.label, cells: cells.filter(Boolean) },
		{ nullLabel: settings.nullLabel, decimalMark: null, delimiter: ',', problems: new Problems(0) },
	);
	return cards.map((card, row) => ({ ...card, [key]: cells[row] ? read(cells[row], row) : null }));
}

export function cellRules({ type, separator, caseSensitive }: Field): string {
	return type === 'list' ? `${type} ${Boolean(caseSensitive)} ${separator || ','}` : type;
}

/** A value as it would be typed in a sheet. */
export function asCell(value: Value, { separator = ',' }: Field): string {
	if (Array.isArray(value))
		return value.join(/^[,;]$/.test(separator) ? `${separator} ` : separator);
	if (typeof value !== 'number') return value ?? '';
	// With a fourth decimal, `1.234` cannot be taken for a thousand.
	return String(value).replace(/^-?[1-9]\d{0,2}\.\d{3}$/, (digits) => `${digits}0`);
}
