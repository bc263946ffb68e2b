import { fold } from '../../cards/fold.ts';

/** Both ends are included. `18+` has an infinite one. */
export interface Range {
	low: number;
	high: number;
}

const SPAN = /^(\d{1,9})(?: ?(?:--?|\.\.|to) ?(\d{1,9}))?$/;
const UPWARD = /^(?:(\d{1,9}) ?(?:\+|(?:or|and) (?:more|higher|above|up))|(?:>=|≥) ?(\d{1,9}))$/;
const DOWNWARD =
	/^(?:(\d{1,9})(?: ?-| (?:or|and) (?:less|lower|fewer|below))|(?:<=|≤) ?(\d{1,9}))$/;

/** What spreadsheets make of `1-2`: `2-Jan`, `Jan-02`, `2. janv.`, `1/2`, `2026-01-02`, `1月2日`. */
const DATES = [
	/^\d{1,4}[-/.] ?\d{1,2}[-/.] ?\d{1,4}\b/,
	/^\d{1,2}\/\d{1,2}$/,
	/^\d{1,2}\.\d{1,2}\.$/,
	/^\d{1,2}(?:[-/.] ?| )\p{L}{3,9}\.?(?:[-/ ]\d{2,4})?$/u,
	/^\p{L}{3,9}\.?[-/ ]\d{1,4}(?:, \d{4})?$/u,
	/\d[月월]/,
];
/** A date stripped of its format is its count of days since 1900. These are 2000 to 2060. */
const DAY_NUMBERS = { low: 36526, high: 58440 };

/** Percentile dice show 100 as `00`, and 1,000 as `000`. */
const numberOf = (digits: string): number => (/^00+$/.test(digits) ? 10 ** digits.length : +digits);

/** Reads `01-02`, `99–00`, `7`, `18+` or `3 or less`. */
export function readRange(cell: string): Range | 'date' | 'unreadable' {
	const text = fold(cell).replace(/^'/, '');
	const [span, upward, downward] = [SPAN, UPWARD, DOWNWARD].map((form) => form.exec(text));
	if (upward) return { low: numberOf(upward[1] ?? upward[2]), high: Infinity };
	if (downward) return { low: -Infinity, high: numberOf(downward[1] ?? downward[2]) };
	if (!span) return DATES.some((form) => form.test(text)) ? 'date' : 'unreadable';
	const high = numberOf(span[2] ?? span[1]);
	// In `00-09` it is a zero after all.
	const low = span[2] && +span[2] ? +span[1] : numberOf(span[1]);
	if (!span[2] && low >= DAY_NUMBERS.low && low <= DAY_NUMBERS.high) return 'date';
	return low <= high ? { low, high } : 'unreadable';
}

export const showRange = ({ low, high }: Range): string =>
	low === high ? `${low}` : `${low}–${high}`;
