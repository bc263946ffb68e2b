import { readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { __, _n } from '../core/shared/i18n.ts';
import { encodingName } from '../core/intake/code-pages.ts';
import {
	asProblem,
	ENCODINGS,
	isCardFileName,
	readCards,
	readSheet,
	type CardFile,
	type Reading,
	type Sheet,
} from '../core/intake/index.ts';
import { namesInBrief } from '../core/intake/problems.ts';
import { filesTooBig } from '../core/intake/too-big.ts';
import { LIMITS } from '../core/shared/limits.ts';
import { Refusal } from '../core/shared/refusal.ts';
import { UsageError, type Options } from './arguments.ts';
import { readBytes, resolvePath, STANDARD_INPUT } from './files.ts';
import { loadPreset } from './preset.ts';

/** Reads a file with the reader that the upload screen uses. */
export async function loadSpreadsheet(path: string, options: Options): Promise<Reading> {
	const how = await readingOptions(options);
	const sheet = await readSheet(await readCardFiles(path, how.allSheets), how);
	noteSheetsLeft(path, sheet);
	const reading = readCards(sheet, how);
	return { ...reading, problems: [...sheet.doubts.map(asProblem), ...reading.problems] };
}

/** The file at a path or, for all sheets, the card files in a folder. */
export async function readCardFiles(path: string, allSheets = false): Promise<CardFile[]> {
	if (path === STANDARD_INPUT) return [{ name: '', bytes: await readBytes(path) }];
	// What is no folder is read as a file, which says what is wrong with it.
	const entries = await readdir(resolvePath(path), { withFileTypes: true }).catch(() => null);
	if (!entries) return [{ name: basename(path), bytes: await readBytes(path) }];
	if (!allSheets) {
		throw new Refusal(
			'unreadable-file',
			__('“%s” is a folder. Name a file in it, or add --all-sheets to read them all.', path),
		);
	}
	const files: CardFile[] = [];
	let size = 0;
	for (const { name } of entries.filter((one) => !one.isDirectory() && isCardFileName(one.name))) {
		const bytes = await readBytes(join(path, name));
		if ((size += bytes.length) > LIMITS.fileBytes) throw filesTooBig(LIMITS);
		files.push({ name, bytes });
	}
	if (files.length) return files;
	throw new Refusal(
		'unreadable-file',
		__('The folder “%s” has no CSV, XLSX or JSON file. Name the one that holds the cards.', path),
	);
}

/** Where sheets were joined, those that were left are among the problems already. */
export function noteSheetsLeft(path: string, { sheet, left = [] }: Sheet): void {
	if (sheet === undefined || !left.length) return;
	const note = _n(
		'Only “%2$s” was read. %1$s other sheet was left: %3$s. Add --all-sheets to read every sheet that holds cards.',
		'Only “%2$s” was read. %1$s other sheets were left: %3$s. Add --all-sheets to read every sheet that holds cards.',
		left.length,
		sheet,
		namesInBrief(left),
	);
	console.error(`${path}: ${note}`);
}

export async function readingOptions(options: Options) {
	if (options.sheet && options['all-sheets'])
		throw new UsageError(__('Give only one of --sheet and --all-sheets.'));
	return {
		sheet: options.sheet,
		allSheets: options['all-sheets'],
		nameColumn: options['name-column'],
		encoding: toEncoding(options.encoding),
		delimiter: toDelimiter(options.delimiter),
		headerRow: toRow(options['header-row']),
		settings: options.preset ? await loadPreset(options.preset) : undefined,
	};
}

function toEncoding(label?: string): string | undefined {
	if (label === undefined || encodingName(label)) return label;
	throw new UsageError(
		__('There is no encoding “%1$s”. Use one of these: %2$s.', label, ENCODINGS.join(', ')),
	);
}

function toDelimiter(text?: string): string | undefined {
	if (text === undefined || /^[^"\r\n]$/.test(text)) return text;
	if (/^(?:tab|\\t)$/i.test(text)) return '\t';
	throw new UsageError(__('The delimiter must be one character other than a quote, or “tab”.'));
}

function toRow(text?: string): number | undefined {
	if (text === undefined) return undefined;
	if (/^\d+$/.test(text)) return Number(text);
	throw new UsageError(__('The header row must be a row’s number, or 0 for none.'));
}
