import { fold } from '../cards/fold.ts';
import type { Field } from '../cards/types.ts';
import { isNoValue, readNumber } from './numbers.ts';
import { share, tally } from './tally.ts';
import { isHeaderFor, mentions } from './vocabulary.ts';

const SEPARATORS = [',', ';', '|', '/', '、', '\n'];
const LONGEST_OPTION = 50;
const MOST_OPTIONS = 250;

export function isFileName(cell: string): boolean {
	return /^https?:\/\/\S+$|\.(?:jpe?g|png|gif|webp|avif|svg|bmp|tiff?|psd|pdf)$/i.test(cell);
}

export function holdsFiles(header: string, cells: string[]): boolean {
	return isHeaderFor('file', header) || share(cells, isFileName) > 0.5;
}

/** The type that suits a column's filled cells. */
export function inferType(header: string, cells: string[]): Pick<Field, 'type' | 'separator'> {
	if (holdsFiles(header, cells) || isHeaderFor('id', header)) return { type: 'text' };
	if (holdsNumbers(header, cells)) return { type: 'number' };
	if (isHeaderFor('text', header) || !cells.length) return { type: 'text' };
	const distinct = [...new Set(cells)];
	const separator = SEPARATORS.find((mark) => holdsLists(header, distinct, mark));
	if (separator) return { type: 'list', separator };
	return { type: holdsChoices(header, cells, distinct) ? 'choice' : 'text' };
}

/** The mark that splits the most cells of a column that the owner calls a list. */
export function likeliestSeparator(cells: string[]): string {
	const use = (mark: string) => share(cells, (cell) => cell.includes(mark));
	return SEPARATORS.toSorted((a, b) => use(b) - use(a))[0];
}

export function splitList(cell: string, separator: string): string[] {
	return cell
		.split(separator)
		.map((item) => item.trim())
		.filter(Boolean);
}

function holdsNumbers(header: string, cells: string[]): boolean {
	const values = cells.filter((cell) => !isNoValue(cell));
	const words: string[] = [];
	let codes = 0;
	for (const cell of values) {
		const number = readNumber(cell, '.');
		if (!number) words.push(cell);
		else if (number.caveat && number.caveat !== 'ambiguous') codes++;
	}
	const numbers = values.length - words.length;
	// As numbers, `007` and `+1` would no longer be what the card says.
	if (!numbers || (codes > numbers / 10 && !mentions('cost', header))) return false;
	const symbols = words.filter((word) => /^(?:[xyz*?∞\d+-]{1,3}|#.+[!?A])$/i.test(word)).length;
	return (
		numbers >= values.length * 0.75 ||
		(numbers >= values.length / 3 && symbols === words.length) ||
		(numbers >= values.length / 2 && mentions('cost', header))
	);
}

/** Commas alone prove nothing: a list's items are short, and recur in other company. */
function holdsLists(header: string, distinct: string[], separator: string): boolean {
	const several = distinct.filter((cell) => cell.includes(separator));
	if (!several.length || share(distinct, isProse) > 0.1) return false;
	const items = several.flatMap((cell) => splitList(cell, separator));
	if (share(items, (item) => item.length <= 30 && item.split(' ').length <= 4) < 0.9) return false;
	if (separator === '/' && share(items, (item) => /^[\d\sx*+-]+$/i.test(item)) > 0.3) return false;
	if (mentions('list', header)) return true;
	if (several.length < Math.max(2, distinct.length / 5)) return false;
	const uses = tally(distinct.flatMap((cell) => [...new Set(splitList(fold(cell), separator))]));
	return (
		uses.size <= distinct.length * 1.5 &&
		share(items, (item) => (uses.get(fold(item)) ?? 0) > 1) >= 0.7
	);
}

function holdsChoices(header: string, cells: string[], distinct: string[]): boolean {
	if (distinct.length > MOST_OPTIONS * 2 || distinct.some((cell) => cell.includes('\n')))
		return false;
	if (share(distinct, (cell) => cell.length > LONGEST_OPTION || isProse(cell)) > 0.1) return false;
	const options = new Set(distinct.map(fold)).size;
	if (options > MOST_OPTIONS) return false;
	if (isHeaderFor('choice', header) || isHeaderFor('list', header)) return true;
	return !mentions('text', header) && options <= cells.length / (options > 30 ? 4 : 1.5);
}

function isProse(cell: string): boolean {
	return /[.!?。]$/.test(cell) && (cell.length > 15 || cell.endsWith('。'));
}
