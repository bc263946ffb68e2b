import { findNamed } from '../cards/named.ts';
import { __ } from '../shared/i18n.ts';
import { type Filter, wordFilter } from './filter.ts';
import { readTerm, type Vocabulary } from './term.ts';

export interface Query {
	filters: Filter[];
	/** Plain words, each of which must occur in the name or the text. */
	words: string[];
	/** A sentence for each thing that is wrong. */
	mistakes: string[];
	/** The text without the terms that made filters. */
	rest: string;
}

/** Phones curl quotes as they are typed. Inside quotes, two stand for one. */
const VALUE = String.raw`["“„](?<quoted>(?:""|[^"“”])*)["“”]?|(?<bare>\S*)`;
const PLAIN = new RegExp(String.raw`(?<not>-(?=[^\s\d-]))?(?:${VALUE})`, 'y');
const PROPERTY = /(?<not>-)?(?<name>[^\s"“”:=<>!≤≥]+)\s*(?<sign>[<>!]=|[:=<>≤≥])/y;
/** A space may follow the sign, unless what comes next is a term of its own. */
const AFTER_SIGN = new RegExp(String.raw`(?:\s+(?=[^\s:=<>≤≥]+(?:\s|$)))?(?:${VALUE})`, 'y');
const MOST_TERMS = 100;

/** Reads the search box, or a link. A term with a mistake in it is left out. */
export function readQuery(text: string, vocabulary: Vocabulary): Query {
	const { index, offered } = vocabulary;
	const filters: Filter[] = [];
	const words: string[] = [];
	const mistakes: string[] = [];
	const rest: string[] = [];
	/** Bounds that wait for their other half. */
	const halves: (Filter & { op: 'range' })[] = [];
	let at = 0;
	const take = (pattern: RegExp): Partial<Record<string, string>> => {
		pattern.lastIndex = at;
		const groups = pattern.exec(text)?.groups;
		if (groups) at = pattern.lastIndex;
		return { ...groups, quoted: groups?.quoted?.replaceAll('""', '"') };
	};
	for (let terms = 0; text.slice(at).trim(); terms++) {
		if (terms === MOST_TERMS) {
			mistakes.push(__('Only the first %s terms are used. Shorten the search.', MOST_TERMS));
			rest.push(text.slice(at).trim());
			break;
		}
		const start = (at += text.slice(at).search(/\S/));
		const { not, name, sign = '' } = take(PROPERTY);
		const field = name ? findNamed(name, offered) : undefined;
		if (field) {
			const { quoted, bare = '' } = take(AFTER_SIGN);
			const term = { field, sign, text: quoted ?? bare, quoted: quoted !== undefined };
			const filter = readTerm(term, vocabulary);
			if (typeof filter === 'string') {
				mistakes.push(filter);
				rest.push(text.slice(start, at));
			} else if (!!not !== (sign === '!=')) filters.push({ ...filter, not: true });
			else if (filter.op !== 'range' || /^!?[:=]/.test(sign) || !joinHalf(filter, halves)) {
				filters.push(filter);
			}
			continue;
		}
		const compares =
			!!name && /^\p{L}\S+$/u.test(text.slice(start, at + 1).replace(/^-/, '')) && at < text.length;
		at = start;
		const { not: without, quoted, bare = '' } = take(PLAIN);
		// Cards have colons in their names and text too.
		if (compares && !index.search([wordFilter(bare)]).length) {
			const names = offered.map(({ label }) => label.toLowerCase().replaceAll(' ', ''));
			mistakes.push(__('There is no filter called “%1$s”. Use: %2$s.', name, names.join(', ')));
		} else if (without || quoted !== undefined) {
			filters.push({ ...wordFilter(quoted ?? bare), ...(without && { not: true }) });
			continue;
		} else if (bare !== '-') words.push(bare);
		rest.push(text.slice(start, at));
	}
	for (const { op, value } of filters) {
		if (op === 'range' && (value[0] ?? -Infinity) > (value[1] ?? Infinity)) {
			const [low, high] = value as number[];
			mistakes.push(__('No number is at least %1$s and at most %2$s. Swap them.', low, high));
		}
	}
	return { filters, words, mistakes, rest: rest.join(' ') };
}

/** Completes an earlier bound with this one, or else leaves this one to wait. */
function joinHalf(half: Filter & { op: 'range' }, halves: (typeof half)[]): boolean {
	const side = Number(half.value[0] === null);
	const other = halves.find(({ field, value }) => field === half.field && value[side] === null);
	if (other) other.value[side] = half.value[side];
	else halves.push(half);
	return !!other;
}
