import { format, getFormatFromId, isDateFormat } from 'numfmt';
import { elements, walkValues } from './xml.ts';

/** Built-in formats that follow the reader's country, which a file does not record. */
const LOCAL_DATES: Record<string, string> = { 14: 'yyyy-mm-dd', 22: 'yyyy-mm-dd hh:mm' };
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

/** A cell as the spreadsheet shows it, from its stored value, type and style. */
export function shownValue(value: string, type = 'n', style = '0', shared: Shared): string {
	if (!value) return '';
	if (type === 's') return shared.strings[Number(value)] ?? '';
	if (type === 'b') return /^(?:1|true)$/i.test(value) ? 'TRUE' : 'FALSE';
	if (type === 'd') return value.replace(/T00:00:00[.0]*Z?$/, '');
	const number = type === 'n' ? Number(value) : NaN;
	if (!Number.isFinite(number)) return plain(value);
	// A spreadsheet keeps 15 digits, which hides the noise in 0.1 + 0.2.
	const general = String(Number.isSafeInteger(number) ? number : Number(number.toPrecision(15)));
	const pattern = shared.formats[Number(style)];
	if (!pattern || /^(?:general|@)$/i.test(pattern)) return general;
	try {
		const shift = shared.datesFrom1904 && isDateFormat(pattern) && /[dy]/i.test(pattern);
		const shown = format(pattern, number + (shift ? DAYS_FROM_1900_TO_1904 : 0), { nbsp: false });
		return /^#+$/.test(shown) ? general : shown.trim();
	} catch {
		return general;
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
