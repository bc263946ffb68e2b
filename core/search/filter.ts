import { fold } from '../cards/fold.ts';

/** One value of a number, choice or list field. */
export type Option = string | number | null;

/** The lowest and the highest number, both included; null for an open end. */
export type Bounds = [number | null, number | null];

/** Filters on one field widen the result; filters on different fields narrow it. So does `not`. */
export type Filter =
	| { field: string; op: 'contains'; value: string; not?: boolean }
	| { field: string; op: 'is'; value: Option; not?: boolean }
	| { field: string; op: 'range'; value: Bounds; not?: boolean };

export interface Sort {
	field: string;
	direction: 1 | -1;
}

/** Stands for the name and the text together. Every filter on it narrows. */
export const ANY_TEXT = '*';

export const wordFilter = (value: string): Filter => ({ field: ANY_TEXT, op: 'contains', value });

/** A filter whose value is still blank has no effect. */
export function hasEffect({ value }: Filter): boolean {
	if (Array.isArray(value)) return value.some((bound) => bound !== null);
	return typeof value !== 'string' || fold(value) !== '';
}

export function isWithin(value: Option, [low, high]: Bounds): boolean {
	return typeof value === 'number' && value >= (low ?? value) && value <= (high ?? value);
}
