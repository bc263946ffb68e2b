import { fold } from '../cards/fold.ts';
import { ANY_TEXT, type Filter } from './filter.ts';

/** How much of a text to keep before its first match. */
const LEAD = 16;
const LONGEST_EXCERPT = 200;
/** One letter matches dozens of times, and each mark is a box to lay out and paint. */
const MOST_MARKS = 3;

/** The folded parts that the filters and words look for in one field. */
export function soughtIn(key: string, filters: Filter[], words: string[]): string[] {
	const parts = filters.flatMap(({ field, op, value, not }) =>
		op === 'contains' && !not && (field === key || field === ANY_TEXT) ? value : [],
	);
	return [...parts, ...words].map(fold).filter(Boolean);
}

/** A text in pieces, of which every second one matches a folded part. */
export function splitMatches(text: string, parts: string[]): string[] {
	// A line break folds to a space, and would otherwise force a text to be folded letter by letter.
	const line = text.replaceAll('\n', ' ');
	const whole = parts.length ? fold(line) : '';
	if (!parts.some((part) => whole.includes(part))) return [text];
	const { folded, origins } = foldInPlace(line, whole);
	const marked = new Uint8Array(text.length + 1);
	const origin = (at: number): number => origins?.[at] ?? at;
	for (const part of parts) {
		for (let at = folded.indexOf(part); at >= 0; at = folded.indexOf(part, at + 1)) {
			// A match may end inside a letter that folds to two.
			let end = at + part.length;
			while (origin(end) === origin(end - 1)) end++;
			marked.fill(1, origin(at), origin(end));
		}
	}
	const pieces = [];
	let start = 0;
	for (let at = 0; at <= text.length; at++) {
		if (marked[at] !== pieces.length % 2) pieces.push(text.slice(start, (start = at)));
	}
	return [...pieces, text.slice(start)];
}

/** Like `splitMatches`, from just before the first match; nothing if there is none. */
export function excerpt(text: string, parts: string[]): string[] | undefined {
	const [before, ...pieces] = splitMatches(text, parts);
	if (!pieces.length) return undefined;
	const lead = before.length > LEAD ? `…${before.slice(-LEAD).replace(/^\S*\s/, '')}` : before;
	const shown = pieces.splice(0, 2 * MOST_MARKS - 1);
	const rest = pieces.join('');
	return [lead, ...shown, ...(pieces.length ? [rest.slice(0, LONGEST_EXCERPT)] : [])];
}

/** The folded text, with where each of its letters came from if that is not the same place. */
function foldInPlace(text: string, whole: string): { folded: string; origins?: number[] } {
	if (whole === text.toLowerCase() && whole.length === text.length) return { folded: whole };
	let folded = '';
	const origins = [];
	for (const { 0: letter, index } of text.matchAll(/\s+|.\p{M}*/gsu)) {
		folded += letter.trim() ? fold(letter) : ' ';
		while (origins.length < folded.length) origins.push(index);
	}
	return { folded, origins: [...origins, text.length, text.length + 1] };
}
