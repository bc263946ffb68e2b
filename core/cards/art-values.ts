import { printedFields } from '../search/printed.ts';
import type { Card, Field, Settings } from './types.ts';
import { showValue } from './values.ts';

/**
 * A card's `_printed` is this version, then `KEY=VALUE` for a short value and `KEY#HASH` for a long
 * one. It is written once, with the image, so nothing that changes a card needs to know of it.
 */
const VERSION = '1';

/** Every visitor downloads the note, so it is kept small. */
const MOST_FIELDS = 16;
const MOST_LETTERS = 24;

/** The `_printed` of a card whose image is uploaded now. */
export function noteValues(card: Card, settings: Settings): string[] {
	const rank = ({ key, type, column, filter }: Field): number => {
		if (key === 'name' || key === settings.costField) return 0;
		if (type === 'number' || column) return 1;
		return type === 'text' && filter !== false ? 2 : 3;
	};
	const fields = printedFields(settings).sort((a, b) => rank(a) - rank(b));
	return [VERSION, ...fields.slice(0, MOST_FIELDS).map(({ key }) => entryFor(card, key))];
}

/**
 * What the uploaded image shows, by the key of each value that has changed since: empty where the
 * card had no value, and null where it was too long to keep.
 */
export function changedSinceArt(card: Card, settings: Settings): Map<string, string | null> {
	const [version, ...entries] = (card._image && card._printed) ?? [];
	const changed = new Map<string, string | null>();
	for (const { key } of version === VERSION ? printedFields(settings) : []) {
		const entry = entries.find((one) => keyOf(one) === key);
		if (entry && entry !== entryFor(card, key))
			changed.set(key, entry[key.length] === '=' ? entry.slice(key.length + 1) : null);
	}
	return changed;
}

/** The note without the values that a change of fields has removed or respelled, which is no patch. */
export function convertedNote(before: Card, after: Card): Card['_printed'] {
	return before._printed?.filter((entry) => {
		const key = keyOf(entry);
		return !key || (Object.hasOwn(after, key) && entryFor(before, key) === entryFor(after, key));
	});
}

const keyOf = (entry: string): string | undefined => /^\w+(?=[=#])/.exec(entry)?.[0];

function entryFor(card: Card, key: string): string {
	const text = showValue(card[key], '').replace(/\s+/g, ' ').trim();
	if (text.length <= MOST_LETTERS) return `${key}=${text}`;
	// FNV-1a, over code points.
	let hash = 0x811c9dc5;
	for (const letter of text) hash = Math.imul(hash ^ letter.codePointAt(0)!, 0x01000193);
	return `${key}#${(hash >>> 0).toString(36)}`;
}
