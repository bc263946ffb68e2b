import { isPlainEnglish, locale } from '../shared/i18n.ts';
import type { Card, Value } from './types.ts';

const LEADING_QUOTES = /^["'“”„‟‘’‚‛«»‹›「『]["'“”„‟‘’‚‛«»‹›「『 \u00a0\u202f]*/;

let collator: Intl.Collator | undefined;
let collatorLocale = '';

/** Most names start with a letter, and are spared the search. */
const unquoted = (text: string) =>
	text >= '(' && text < '«' ? text : text.replace(LEADING_QUOTES, '');

/**
 * Alphabetical order in the site's language, with numbers in order ("Bolt 2" before "Bolt 10").
 * A leading quotation mark does not count.
 */
export function compareText(a: string, b: string): number {
	if (a === b) return 0;
	if (!collator || collatorLocale !== locale()) {
		collatorLocale = locale();
		collator = new Intl.Collator(collatorLocale, { numeric: true });
	}
	return collator.compare(unquoted(a), unquoted(b));
}

export function byName(a: Card, b: Card): number {
	return compareText(a.name, b.name) || Number(a.id > b.id) - Number(a.id < b.id);
}

const bare = (name: string): string =>
	name
		.normalize('NFD')
		.replace(/[\u0300-\u030c]/g, '')
		.toLowerCase();

/** Whether `byName` puts `a` first. Most English names differ at a plain letter, and need no collator. */
export function comesBefore(a: Card, b: Card): boolean {
	if (isPlainEnglish() && a.name !== b.name) {
		const [first, second] = [bare(a.name), bare(b.name)];
		let at = 0;
		while (at < first.length && first[at] === second[at]) at++;
		const isPlain =
			/^[a-z][ -~’]*(?<!\d)$/.test(first.slice(0, at + 1)) && /[a-z ]/.test(second[at] ?? '');
		if (isPlain && (first[at] ?? '') < second[at]) return true;
	}
	return byName(a, b) <= 0;
}

const rank = (value: Value | undefined): number =>
	typeof value === 'number' ? 0 : value === null || value === undefined ? 2 : 1;

/** Numbers, then words, then null. The direction turns each group round, never the groups. */
export function compareValues(a: Value | undefined, b: Value | undefined, direction = 1): number {
	if (rank(a) !== rank(b)) return rank(a) - rank(b);
	if (a === null || a === undefined) return 0;
	if (typeof a === 'number') return direction * (a - (b as number));
	return direction * compareText(String(a), String(b));
}
