import { __ } from '../core/shared/i18n.ts';
import { encodingName } from '../core/intake/code-pages.ts';
import { ENCODINGS, readSpreadsheet, type Reading } from '../core/intake/index.ts';
import { UsageError, type Options } from './arguments.ts';
import { readBytes } from './files.ts';
import { loadPreset } from './preset.ts';

/** Reads a file with the reader that the upload screen uses. */
export async function loadSpreadsheet(path: string, options: Options): Promise<Reading> {
	const how = await readingOptions(options);
	return readSpreadsheet(await readBytes(path), how);
}

export async function readingOptions(options: Options) {
	return {
		sheet: options.sheet,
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
