import { format, getFormatFromId, isDateFormat, isPercentFormat } from 'numfmt';
import { elements, walkValues, type XmlAttributes } from './xml.ts';

/** Built-in formats that follow the reader's country, which a file does not record. */
const LOCAL_DATES: Record<string, string> = { 14: 'yyyy-mm-dd', 22: 'yyyy-mm-dd hh:mm' };
const DAY = 24 * 60 * 60 * 1000;
const DAY_ZERO = '1899-12-30';
const DAYS_FROM_1900_TO_1904 = 1462;

/** What a workbook's cells refer to. */
export interface Shared {
	strings: string[];
	/** A number format for each cell style. */
	formats: string[];
	datesFrom1904: boolean;
}

export function sharedStrings(xml: string): string[] {
	const strings: string[] = [];
	walkValues(xml, 'si', { close: (tag, value) => tag === 'si' && strings.push(plain(value)) });
	return strings;
}

export function numberFormats(xml: string): string[] {
	const own = new Map(elements(xml, 'numFmt', 'numFmts').map((f) => [f.numFmtId, f.formatCode]));
	return elements(xml, 'xf', 'cellXfs').map(
		({ numFmtId: id = '0' }) => own.get(id) ?? LOCAL_DATES[id] ?? getFormatFromId(Number(id)) ?? '',
	);
}

/** A cell as the spreadsheet shows it, and its number if that is an amount. */
export function readValue(
	value: string,
	{ t: type = 'n', s: style = '0' }: XmlAttributes,
	shared: Shared,
): { text: string; amount?: number } {
	if (!value) return { text: '' };
	if (type === 's') return { text: shared.strings[Number(value)] ?? '' };
	if (type === 'b') return { text: /^(?:1|true)$/i.test(value) ? 'TRUE' : 'FALSE' };
	const pattern = shared.formats[Number(style)]?.replace(/^(?:general|@)$/i, '') ?? '';
	if (type === 'd') return { text: shownIsoDate(value, pattern) };
	const number = type === 'n' ? Number(value) : NaN;
	if (!Number.isFinite(number)) return { text: plain(value) };
	// A spreadsheet keeps 15 digits, which hides the noise in 0.1 + 0.2.
	const amount = (Number.isSafeInteger(number) ? number : Number(number.toPrecision(15))) + 0;
	const isDate = pattern && isDateFormat(pattern);
	const shift = shared.datesFrom1904 && isDate && /[dy]/i.test(pattern);
	const text = shown(pattern, number + (shift ? DAYS_FROM_1900_TO_1904 : 0)) ?? String(amount);
	const isAmount = !isDate && Math.abs(amount) <= Number.MAX_SAFE_INTEGER;
	return isAmount && !saysMore(pattern, text) ? { text, amount } : { text };
}

/** `007`, `+1`, `25%` and `Yes` say more than the numbers behind them. */
function saysMore(pattern: string, text: string): boolean {
	if (!pattern) return false;
	const isPadded = /^[^0.;]*00/.test(pattern.replace(/"[^"]*"|\[[^\]]*\]/g, ''));
	return isPadded || isPercentFormat(pattern) || /^\+|^\p{L}[\p{L} ]*$/u.test(text);
}

/** Strict OOXML stores a date or a time as ISO text, where other workbooks count days. */
function shownIsoDate(value: string, pattern: string): string {
	const [, date = DAY_ZERO, time = '00:00'] = /^(\d{4}-\d\d-\d\d)?T?(\d\d:[\d:.]+)?Z?$/.exec(
		value,
	) ?? ['', ''];
	const days = (Date.parse(`${date}T${time}Z`) - Date.parse(DAY_ZERO)) / DAY;
	const text = Number.isFinite(days) && isDateFormat(pattern) && shown(pattern, days, false);
	return text || value.replace(/T00:00:00[.0]*Z?$/, '');
}

/** Undefined if there is no pattern, or it cannot show the number. */
function shown(pattern: string, number: number, leap1900 = true): string | undefined {
	if (!pattern) return undefined;
	try {
		const text = format(pattern, number, { nbsp: false, leap1900 });
		return /^#+$/.test(text) ? undefined : text.trim();
	} catch {
		return undefined;
	}
}

/** Without Excel's `_x000D_` escapes, with one kind of line end, and trimmed like any cell. */
function plain(text: string): string {
	return text
		.replace(/_x([0-9a-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
		.replace(/\r\r?\n|\r/g, '\n')
		.replaceAll('\0', '')
		.trim();
}
