import { type DecimalMark, readNumber } from '../../core/intake/numbers.ts';

const LONGEST_VALUE = 300;

export function toNumber(value: unknown, mark: DecimalMark = '.'): number | null {
	if (typeof value === 'number') return Number.isFinite(value) ? value : null;
	const read = typeof value === 'string' ? readNumber(value.trim(), mark) : null;
	return read && read.caveat !== 'inexact' ? read.value : null;
}

/** Reads ISO 8601 or Unix time. `3/4/2026` is refused, as it means two different days. */
export function toTime(value: unknown): number | null {
	const text = String(value).trim();
	if (/^\d{9,13}(\.\d+)?$/.test(text)) return Number(text) * (Number(text) < 1e11 ? 1000 : 1);
	if (!/^\d{4}-\d\d-\d\d/.test(text)) return null;
	// A day without a time starts at the player's midnight, so that today is never in the future.
	const time = Date.parse(text.length === 10 ? `${text}T00:00` : text);
	return Number.isNaN(time) ? null : time;
}

/** Plain values as one cell. */
export function joined(values: unknown[]): string | number {
	if (values.length === 1 && typeof values[0] === 'number') return values[0];
	const text = values.filter((value) => value !== null).join(', ');
	return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}
