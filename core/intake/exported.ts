import type { FieldType, Value } from '../cards/types.ts';
import type { SheetBody } from './body.ts';
import { keyFor } from './columns.ts';
import type { FieldHint } from './types.ts';

/** Marks a file as an export, in every language. A later format needs another header. */
export const ID_HEADER = 'Kingdom Builder id';

const EXACT = "'json:";
const HINT = / ?\{([a-z][a-z0-9_]*)(?: (text|number|choice|list)( cased)?(?: (\S+))?)?\}$/;

/** An apostrophe keeps a spreadsheet from running a cell as a formula. */
export const guard = (cell: string) => (/^'*[=+\-@]/.test(cell) ? `'${cell}` : cell);

export function csvCell(text: string): string {
	const cell = guard(text);
	return /[",;\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}

const unguard = (cell: string) => (/^'+[=+\-@]/.test(cell) ? cell.slice(1) : cell);

/** For a value that no plain cell gives, such as the word `N` in a number field. */
export const exactCell = (value: Value) => EXACT + JSON.stringify(value);

/** The value of an exact cell, if it is one and suits the type. */
export function exactValue(cell: string, type: FieldType): Value {
	if (!cell.startsWith(EXACT)) return null;
	let value: unknown;
	try {
		value = JSON.parse(cell.slice(EXACT.length));
	} catch {
		return null;
	}
	const isText = (item: unknown) => typeof item === 'string' && item !== '';
	const suits =
		type === 'list'
			? Array.isArray(value) && value.length > 0 && value.every(isText)
			: isText(value) || (type === 'number' && Number.isFinite(value));
	return suits ? (value as Value) : null;
}

/** Such as `Cost {gold}`, `Code {code text}` or `Tags {tags list /}`. */
export function hintedHeader(label: string, hint: FieldHint): string {
	const { key, type, caseSensitive, separator = ',' } = hint;
	const list =
		type === 'list' ? [caseSensitive && 'cased', separator !== ',' && escape(separator)] : [];
	return `${label} {${[key, type, ...list].filter(Boolean).join(' ')}}`.trim();
}

/** Every character that could be mistaken for another part of a hint. */
const escape = (text: string) =>
	text.replace(/[\s\0{}%c]/g, (letter) => `%${letter.charCodeAt(0).toString(16).padStart(4, '0')}`);

const unescape = (text: string) =>
	text.replace(/%([0-9a-f]{4})/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

/** Takes the ids, hints and guards out of an export's cells. Null for any other table. */
export function unpackExport({ header, rows }: SheetBody) {
	const idPlace = header.indexOf(ID_HEADER);
	if (idPlace < 0) return null;
	const unpack = (cells: string[]) => cells.toSpliced(idPlace, 1).map(unguard);
	const headers = unpack(header);
	return {
		header: headers.map((cell) => cell.replace(HINT, '')),
		hints: headers.map(hintOf),
		rows: rows.map(({ number, cells, typed }) => ({
			number,
			...(typed && { typed: typed.toSpliced(idPlace, 1) }),
			cells: unpack(cells),
			id: unguard(cells[idPlace] ?? ''),
		})),
	};
}

function hintOf(header: string): FieldHint | null {
	const [, key, type, cased, separator = ','] = HINT.exec(header) ?? [];
	if (!key) return keyFor(header) === 'name' ? { key: 'name' } : null;
	if (type !== 'list') return type ? { key, type: type as FieldType } : { key };
	return { key, type, separator: unescape(separator), ...(cased && { caseSensitive: true }) };
}
