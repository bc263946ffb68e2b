import { fold } from '../cards/fold.ts';

/** One value of a number, choice or list field. */
export type Option = string | number | null;

/** Filters on one field widen the result; filters on different fields narrow it. */
export type Filter =
	| { field: string; op: 'contains'; value: string; not?: boolean }
	| { field: string; op: 'is'; value: Option; not?: boolean };

/** A filter whose value is still blank has no effect. */
export function hasEffect({ value }: Filter): boolean {
	return typeof value !== 'string' || fold(value) !== '';
}
