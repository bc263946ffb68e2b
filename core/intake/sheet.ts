import { __, _n } from '../i18n.ts';
import { LIMITS } from '../limits.ts';
import { Refusal } from '../refusal.ts';
import { tidyTable } from './body.ts';
import { findDialect } from './delimiter.ts';
import { decodeFile } from './encoding.ts';
import { refuseBinaryFormats, refuseOtherText } from './file-kind.ts';
import { findHeader } from './header.ts';
import { excerpt, Problems } from './problems.ts';
import { RowCutter } from './quotes.ts';
import { parseRows } from './rows.ts';
import { fileTooBig } from './too-big.ts';
import type { Sheet, SheetOptions, SheetRow } from './types.ts';
import { headerTest } from './vocabulary.ts';

/** Excel obeys this first line, and does not show it as a row. */
const SEPARATOR_LINE = /^"?sep=([^"\n ])"?[\t|;, ]*\n/i;

/** Turns a file into a table of strings, or throws a `Refusal`. */
export async function readSheet(bytes: Uint8Array, options: SheetOptions = {}): Promise<Sheet> {
	const limits = { ...LIMITS, ...options.limits };
	if (bytes.length > limits.fileBytes) throw fileTooBig(limits);
	refuseBinaryFormats(bytes);
	const decoded = decodeFile(bytes, options.encoding);
	refuseOtherText(decoded.text);

	const whole = plainText(decoded.text);
	const [separatorLine = '', declared] = SEPARATOR_LINE.exec(whole) ?? [];
	const text = whole.slice(separatorLine.length);
	const isHeader = headerTest(options.settings);
	const dialect = findDialect(text, isHeader, options.delimiter || declared);
	const quotes = options.quotes ?? true;
	const cutter = new RowCutter(text, dialect, options.quotes);
	const rows = parseRows(cutter.rows(), dialect.delimiter, quotes, limits);
	if (!rows.length) {
		throw new Refusal(
			'empty',
			__('The file is empty. Save the sheet as CSV again and use that file.'),
		);
	}

	const { headerRow, doubts } =
		options.headerRow === undefined
			? findHeader(rows, isHeader)
			: { headerRow: options.headerRow, doubts: [] };
	const problems = new Problems(limits.problemsOfAKind);
	return {
		encoding: decoded.encoding,
		delimiter: dialect.delimiter,
		quotes,
		headerRow,
		...tidyTable(splitAtHeader(rows, headerRow, problems), limits, problems),
		doubts: [
			...decoded.doubts,
			...dialect.doubts,
			...cutter.doubts.slice(0, limits.problemsOfAKind),
			...doubts,
		],
		problems: problems.list(),
	};
}

/** With one kind of line end, and without padding, DOS's end mark or a Markdown code fence. */
function plainText(text: string): string {
	const plain = text
		.replace(/\r\r?\n|\r/g, '\n')
		.replaceAll('\0', '')
		.replace(/^\ufeff+/, '');
	const whole = plain.endsWith('\x1a') ? plain.slice(0, -1) : plain;
	return /^```\w*\n/.test(whole) ? whole.replace(/^```\w*/, '').replace(/\n```\s*$/, '') : whole;
}

function splitAtHeader(rows: SheetRow[], headerRow: number, problems: Problems) {
	if (headerRow === 0) return { header: [], rows };
	const place = rows.findIndex((row) => row.number === headerRow);
	if (place < 0) {
		throw new Refusal(
			'header-row',
			__(
				'Row %s is empty, so it cannot be the header. Choose the row that names the columns.',
				headerRow,
			),
		);
	}
	if (place > 0) {
		problems.add(
			'title',
			rows[0].number,
			null,
			_n(
				'%1$s row above the header was skipped: “%2$s”.',
				'%1$s rows above the header were skipped, starting with “%2$s”.',
				place,
				excerpt(rows[0].cells.find(Boolean)!),
			),
		);
	}
	return {
		header: rows[place].cells.map((cell) => cell.replace(/\s+/g, ' ')),
		rows: rows.slice(place + 1),
	};
}
