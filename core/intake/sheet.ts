import { __, _n } from '../shared/i18n.ts';
import { LIMITS, type Limits } from '../shared/limits.ts';
import { Refusal } from '../shared/refusal.ts';
import { settleWidth, tidyTable } from './body.ts';
import { findDialect } from './delimiter.ts';
import { decodeFile } from './encoding.ts';
import { ID_HEADER, unpackExport } from './exported.ts';
import { isWorkbook, refuseBinaryFormats, refuseOtherText } from './file-kind.ts';
import { findHeader } from './header.ts';
import { excerpt, Problems } from './problems.ts';
import { RowCutter } from './quotes.ts';
import { parseRows } from './rows.ts';
import { fileTooBig } from './too-big.ts';
import type { Sheet, SheetOptions, SheetRow } from './types.ts';
import { type HeaderTest, headerTest } from './vocabulary.ts';

/** Excel obeys this first line, and does not show it as a row. */
const SEPARATOR_LINE = /^"?sep=([^"\n ])"?[\t|;, ]*\n/i;

const EXPORT_START = new RegExp(`^"?${ID_HEADER}"?([,;\\t|])`);

/** A file's rows, and how they were read. */
type Grid = Omit<Sheet, 'header' | 'headerRow'>;

/** Turns a file into a table of strings, or throws a `Refusal`. */
export async function readSheet(bytes: Uint8Array, options: SheetOptions = {}): Promise<Sheet> {
	const limits = { ...LIMITS, ...options.limits };
	if (bytes.length > limits.fileBytes) throw fileTooBig(limits);
	const isHeader = headerTest(options.settings);
	const grid = isWorkbook(bytes)
		? await readXlsx(bytes, options, limits)
		: readText(bytes, options, isHeader, limits);
	const { rows } = grid;
	if (!rows.length) {
		throw new Refusal(
			'empty',
			grid.sheet
				? __('The sheet “%s” is empty. Choose another, or add cards to it.', grid.sheet)
				: __('The file is empty. Save the sheet as CSV again and use that file.'),
		);
	}

	const chosen = rows[0].cells.includes(ID_HEADER) ? rows[0].number : options.headerRow;
	const { headerRow, doubts } =
		chosen === undefined ? findHeader(rows, isHeader) : { headerRow: chosen, doubts: [] };
	const problems = new Problems(limits.problemsOfAKind);
	const table = splitAtHeader(rows, headerRow, problems);
	const exported = unpackExport(table);
	return {
		...grid,
		headerRow,
		// In an export every row is a card, even one that looks like the header or a total.
		...(exported
			? { ...settleWidth(exported, limits, problems), exported: exported.hints }
			: tidyTable(table, limits, problems)),
		doubts: [...grid.doubts, ...doubts],
		problems: [...grid.problems, ...problems.list()],
	};
}

async function readXlsx(bytes: Uint8Array, { sheet }: SheetOptions, limits: Limits): Promise<Grid> {
	const { readWorkbook } = await import(/* webpackChunkName: "xlsx" */ './xlsx/workbook.ts').catch(
		() => {
			throw new Refusal(
				'no-network',
				__(
					'The reader for Excel workbooks could not be loaded. Check your connection and reload the page, or save the sheet as CSV.',
				),
			);
		},
	);
	return {
		encoding: 'utf-8',
		delimiter: ',',
		quotes: true,
		doubts: [],
		...readWorkbook(bytes, sheet, limits),
	};
}

function readText(
	bytes: Uint8Array,
	given: SheetOptions,
	isHeader: HeaderTest,
	limits: Limits,
): Grid {
	refuseBinaryFormats(bytes);
	// Choices that were saved for the owner's own sheet do not hold for an export.
	const [, exportedWith] = EXPORT_START.exec(new TextDecoder().decode(bytes.subarray(0, 32))) ?? [];
	const options: SheetOptions = exportedWith
		? {
				delimiter: exportedWith,
				quotes: true,
				encoding: bytes[0] === 0xef ? 'utf-8' : given.encoding,
			}
		: given;
	const decoded = decodeFile(bytes, options.encoding);
	if (!exportedWith) refuseOtherText(decoded.text);

	const whole = plainText(decoded.text);
	const [separatorLine = '', declared] = SEPARATOR_LINE.exec(whole) ?? [];
	const text = whole.slice(separatorLine.length);
	const dialect = findDialect(text, isHeader, options.delimiter || declared);
	const quotes = options.quotes ?? true;
	const cutter = new RowCutter(text, dialect, options.quotes);
	// A guard or an exact cell is longer than its value, which is measured when it is published.
	const cellBytes = limits.cellBytes * (exportedWith ? 7 : 1);
	return {
		encoding: decoded.encoding,
		delimiter: dialect.delimiter,
		quotes,
		problems: [],
		rows: parseRows(cutter.rows(), dialect.delimiter, quotes, { ...limits, cellBytes }),
		doubts: [
			...decoded.doubts,
			...dialect.doubts,
			...cutter.doubts.slice(0, limits.problemsOfAKind),
		],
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
