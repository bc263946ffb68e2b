import { fold } from '../cards/fold.ts';

export type DecimalMark = '.' | ',';

export interface ReadNumber {
	value: number;
	/**
	 * `ambiguous`: its one mark could be either kind. `restyled`: it loses a plus or leading zeros.
	 * `inexact`: it has more digits than a number can hold.
	 */
	caveat?: 'ambiguous' | 'restyled' | 'inexact';
}

const PLAIN = /^(?:0|-?[1-9]\d{0,14})$/;
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
/** An exponent needs a sign or a fraction, so that a code such as `2E5` stays a word. */
const FORMS = {
	'.': /^[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:[, ']\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d+)?|\.\d+|\d\.\d+e[+-]?\d+|\d+e[+-]\d+)$/i,
	',': /^[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:[. ']\d{3})+)(?:,\d+)?|\d,\d+e[+-]?\d+)$/i,
};

/** Reads a cell as a number. `mark` decides only what `1,234` and `1.234` mean. */
export function readNumber(cell: string, mark: DecimalMark): ReadNumber | null {
	if (PLAIN.test(cell)) return { value: Number(cell) };
	const text = inAscii(cell);
	const fits = marksThatFit(text);
	if (!fits.length) return null;
	const decimal = fits.includes(mark) ? mark : fits[0];
	const digits = text.replace(decimal === '.' ? /[, ']/g : /[. ']/g, '').replace(',', '.');
	// Adding zero turns -0 into 0.
	const value = Number(digits) + 0;
	if (!Number.isFinite(value) || Math.abs(value) > Number.MAX_SAFE_INTEGER)
		return { value: 0, caveat: 'inexact' };
	if (AMBIGUOUS.test(text)) return { value, caveat: 'ambiguous' };
	return /^\+|^-?0\d/.test(text) ? { value, caveat: 'restyled' } : { value };
}

export function isNumeric(cell: string): boolean {
	return readNumber(cell, '.') !== null;
}

/** What cards print where a number does not apply. */
export function isNoValue(cell: string): boolean {
	return cell.length < 6 && /^(?:n|n\/a|null|-+)$/.test(fold(cell));
}

/** The decimal mark that these cells show, or null if they show none or both. */
export function decimalMarkOf(cells: Iterable<string>): DecimalMark | null {
	const shown = new Set<DecimalMark>();
	for (const cell of cells) {
		const fits = /[.,]/.test(cell) ? marksThatFit(inAscii(cell)) : [];
		if (fits.length === 1) shown.add(fits[0]);
	}
	return shown.size === 1 ? [...shown][0] : null;
}

function marksThatFit(text: string): DecimalMark[] {
	return (['.', ','] as const).filter((mark) => FORMS[mark].test(text));
}

/** Other dashes, spaces and full-width digits; but `2²` and `½` must not turn into digits. */
function inAscii(cell: string): string {
	return cell.length > 40 || /[^\d\s.,'’+e−–０-９．，＋－-]/i.test(cell) ? '' : fold(cell);
}
