import { fold } from '../cards/fold.ts';
import type { Field } from '../cards/types.ts';
import { usesCase } from './letter-case.ts';
import { isNoValue, readNumber } from './numbers.ts';
import type { SheetColumn } from './sheet-columns.ts';
import { share, tally } from './tally.ts';
import { isHeaderFor, mentions } from './vocabulary.ts';

const SEPARATORS = [',', ';', '|', '/', '、', '\n'];
const LONGEST_OPTION = 50;
const MOST_OPTIONS = 250;

type Inferred = Pick<Field, 'type' | 'separator' | 'caseSensitive'>;

export function isFileName(cell: string): boolean {
	return /^https?:\/\/\S+$|\.(?:jpe?g|png|gif|webp|avif|svg|bmp|tiff?|psd|pdf)$/i.test(cell);
}

export function holdsFiles(header: string, cells: string[]): boolean {
	return isHeaderFor('file', header) || share(cells, isFileName) > 0.5;
}

/** Names of image files, or addresses under a header that says they are images. */
export function holdsImages(header: string, cells: string[]): boolean {
	const isImage = (cell: string) =>
		/\.(?:jpe?g|png|gif|webp|avif|svg)(?:\?\S*)?$/i.test(cell) ||
		(/^https?:\/\/\S+$/i.test(cell) && mentions('image', header));
	return share(cells, isImage) > 0.8;
}

/** The type that suits a column's filled cells. */
export function inferType(
	header: string,
	cells: string[],
	typed: SheetColumn['typed'] = [],
): Inferred {
	if (holdsFiles(header, cells) || isHeaderFor('id', header)) return { type: 'text' };
	if (typed.some(Array.isArray)) return typeOfArrays(header, typed.filter(Array.isArray).flat());
	// However a number is shown, it counts as the plainest of numbers.
	const plain = cells.map((cell, place) => (typed[place] === undefined ? cell : '1'));
	if (holdsNumbers(header, plain)) return { type: 'number' };
	if (isHeaderFor('text', header) || !cells.length) return { type: 'text' };
	const distinct = [...new Set(cells)];
	const separator =
		SEPARATORS.find((mark) => holdsLists(header, distinct, mark)) ?? (holdsCodes(distinct) && ' ');
	if (separator)
		return listOf(
			cells.flatMap((cell) => splitList(cell, separator)),
			separator,
		);
	return { type: holdsChoices(header, cells, distinct) ? 'choice' : 'text' };
}

function listOf(items: string[], separator: string): Inferred {
	return { type: 'list', separator, ...(usesCase(items) && { caseSensitive: true }) };
}

/** Paragraphs make a text. A list gets a separator that is in no item, so that it can be edited. */
function typeOfArrays(header: string, items: string[]): Inferred {
	const distinct = [...new Set(items)];
	if (isHeaderFor('text', header) || share(distinct, isProse) > 0.5) return { type: 'text' };
	const separator = SEPARATORS.find((mark) => !distinct.some((item) => item.includes(mark)));
	return separator ? listOf(items, separator) : { type: 'text' };
}

/** The mark that splits the most cells of a column that the owner calls a list. */
export function likeliestSeparator(cells: string[]): string {
	const use = (mark: string) => share(cells, (cell) => cell.includes(mark));
	const [best] = SEPARATORS.toSorted((a, b) => use(b) - use(a));
	return !use(best) && holdsCodes([...new Set(cells)]) ? ' ' : best;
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

/** Short codes with spaces between them, such as `ani dom POT`, in many combinations. */
function holdsCodes(distinct: string[]): boolean {
	if (share(distinct, (cell) => /^\p{L}{2,4}(?: \p{L}{2,4})+$/u.test(cell)) < 0.6) return false;
	const items = distinct.flatMap((cell) => splitList(cell, ' '));
	return usesCase(items) || new Set(items).size <= distinct.length / 3;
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
