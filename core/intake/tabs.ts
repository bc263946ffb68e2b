import { __ } from '../shared/i18n.ts';
import type { Limits } from '../shared/limits.ts';
import { Refusal } from '../shared/refusal.ts';
import { findDialect } from './delimiter.ts';
import { decodeFile } from './encoding.ts';
import { ID_HEADER } from './exported.ts';
import { isWorkbook, refuseBinaryFormats, refuseOtherText } from './file-kind.ts';
import { isJson } from './json/parse.ts';
import { jsonTabs } from './json/tabs.ts';
import { RowCutter } from './quotes.ts';
import { parseRows } from './rows.ts';
import { fileTooBig } from './too-big.ts';
import type { Grid, SheetOptions, Tab } from './types.ts';
import { headerTest } from './vocabulary.ts';

/** Excel obeys this first line, and does not show it as a row. */
const SEPARATOR_LINE = /^"?sep=([^"\n ])"?[\t|;, ]*\n/i;

const EXPORT_START = new RegExp(`^"?${ID_HEADER}"?([,;\\t|])`);

/** The tables in a file of any kind: at least one, or a `Refusal`. */
export async function openTabs(
	bytes: Uint8Array,
	options: SheetOptions,
	limits: Limits,
): Promise<Tab[]> {
	if (bytes.length > limits.fileBytes) throw fileTooBig(limits);
	return isWorkbook(bytes) ? openWorkbook(bytes, limits) : openText(bytes, options, limits);
}

/** Reads the named tab, or else the first visible one that holds a table. */
export function chooseTab(tabs: Tab[], wanted?: string): { tab: Tab; grid: Grid } {
	let best: { tab: Tab; grid: Grid } | undefined;
	const isChosen = wanted && !tabs[0].isWholeFile;
	for (const tab of isChosen ? [findTab(tabs, wanted)] : tabs.filter((each) => !each.isHidden)) {
		const grid = tab.read();
		if (grid.header || grid.rows.filter(({ cells }) => cells.filter(Boolean).length > 1).length > 1)
			return { tab, grid };
		if (!best || grid.rows.length > best.grid.rows.length) best = { tab, grid };
	}
	return best!;
}

function findTab(tabs: Tab[], wanted: string): Tab {
	const tab = tabs.find(({ name }) => name?.toLowerCase() === wanted.toLowerCase());
	if (tab) return tab;
	throw new Refusal(
		'no-sheet',
		__(
			'The workbook has no sheet “%1$s”. Choose one of these: %2$s.',
			wanted,
			tabs.map(({ name }) => name).join(', '),
		),
	);
}

async function openWorkbook(bytes: Uint8Array, limits: Limits): Promise<Tab[]> {
	const { workbookTabs } = await import(/* webpackChunkName: "xlsx" */ './xlsx/workbook.ts').catch(
		() => {
			throw new Refusal(
				'no-network',
				__(
					'The reader for Excel workbooks could not be loaded. Check your connection and reload the page, or save the sheet as CSV.',
				),
			);
		},
	);
	return workbookTabs(bytes, limits);
}

function openText(bytes: Uint8Array, given: SheetOptions, limits: Limits): Tab[] {
	refuseBinaryFormats(bytes);
	// Choices that were saved for the owner's own sheet do not hold for an export.
	const [, exportedWith] = EXPORT_START.exec(new TextDecoder().decode(bytes.subarray(0, 32))) ?? [];
	const options: SheetOptions = exportedWith
		? {
				settings: given.settings,
				delimiter: exportedWith,
				quotes: true,
				encoding: bytes[0] === 0xef ? 'utf-8' : given.encoding,
			}
		: given;
	const { text, encoding, doubts } = decodeFile(bytes, options.encoding);
	if (!exportedWith) refuseOtherText(text);

	const whole = plainText(text);
	// A guard or an exact cell is longer than its value, which is measured when it is published.
	const cellBytes = limits.cellBytes * (exportedWith ? 7 : 1);
	const tabs: Tab[] = isJson(whole)
		? jsonTabs(whole, limits)
		: [{ read: () => readDelimited(whole, options, { ...limits, cellBytes }) }];
	return tabs.map(({ read, ...tab }) => ({
		...tab,
		isWholeFile: tabs.length === 1,
		read() {
			const grid = read();
			return { ...grid, encoding, doubts: [...doubts, ...(grid.doubts ?? [])] };
		},
	}));
}

function readDelimited(whole: string, options: SheetOptions, limits: Limits): Grid {
	const [separatorLine = '', declared] = SEPARATOR_LINE.exec(whole) ?? [];
	const text = whole.slice(separatorLine.length);
	const dialect = findDialect(
		text,
		headerTest(options.settings),
		options.delimiter || declared,
		options.settings?.purpose === 'table',
	);
	const quotes = options.quotes ?? true;
	const cutter = new RowCutter(text, dialect, options.quotes);
	return {
		delimiter: dialect.delimiter,
		quotes,
		problems: [],
		rows: parseRows(cutter.rows(), dialect.delimiter, quotes, limits),
		doubts: [...dialect.doubts, ...cutter.doubts.slice(0, limits.problemsOfAKind)],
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
