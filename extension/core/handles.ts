import { fold } from '../../core/cards/fold.ts';
import type { HandleRule } from './types.ts';

const LONGEST_HANDLE = 100;
const LONGEST_TEXT = 2000;

/** Patterns that "Pick a card" tries, besides none at all. */
const PATTERNS = {
	address: ['([^/]+?)[_-][^/_-]+\\.\\w+$', '([^/]+)/[^/]+$'],
	words: ['@(\\w+)', '^(.+?)\\s+[-–—|(]', '^(\\S+)\\s', '\\s(\\S+)$'],
};

const isAddress = ({ from }: HandleRule) => from === 'image' || from === 'link';

/** The handle in what `rule` found on a page: an address, an attribute or some text. */
export function handleIn(found: string, rule: HandleRule): string | undefined {
	const text = (isAddress(rule) ? pathOf(found) : found.trim()).slice(0, LONGEST_TEXT);
	if (rule.pattern) {
		const match = new RegExp(rule.pattern).exec(text);
		return cleanHandle(match?.[1] ?? match?.[0]);
	}
	if (!isAddress(rule)) return cleanHandle(text);
	const last = /([^/]+)\/*$/.exec(text)?.[1];
	return cleanHandle(rule.from === 'image' ? last?.replace(/\.\w{2,5}$/, '') : last);
}

/** A handle as it is looked up. Dots alone would climb out of an API's path. */
export function cleanHandle(text: unknown): string | undefined {
	if (typeof text !== 'string') return undefined;
	const handle = text
		.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ')
		.trim()
		.replace(/^@/, '');
	return /^\.*$/.test(handle) || handle.length > LONGEST_HANDLE ? undefined : handle;
}

/** The form in which handles are compared. */
export function handleKey(handle: string): string {
	return fold(handle).replace(/^@/, '');
}

/** Each way to read a handle from what `rule` found, the plainest first. */
export function readings(found: string, rule: HandleRule) {
	const patterns = isAddress(rule) ? PATTERNS.address : PATTERNS.words;
	return [rule, ...patterns.map((pattern) => ({ ...rule, pattern }))].flatMap((variant) => {
		const handle = handleIn(found, variant);
		return handle ? [{ handle, rule: variant }] : [];
	});
}

const tokensOf = (text: string) =>
	text
		.trim()
		.slice(0, LONGEST_TEXT)
		.match(/[\p{L}\p{M}\p{N}_]+|[^]/gu) ?? [];

/** How many tokens two texts start with in common, leaving each at least one. */
function sharedStart(own: string[], other: string[]): number {
	const most = Math.min(own.length, other.length) - 1;
	let count = 0;
	while (count < most && own[count] === other[count]) count++;
	return count;
}

/** Ways to read the part of a text that differs on other cards: `alice` in "Card for alice". */
export function differingReadings(found: string, others: string[], rule: HandleRule) {
	if (isAddress(rule)) return [];
	const own = tokensOf(found);
	const frames = others
		.filter((other) => other.trim() !== found.trim())
		.map(tokensOf)
		.map((other) => {
			const start = sharedStart(own, other);
			return { start, end: sharedStart(own.slice(start).reverse(), other.slice(start).reverse()) };
		})
		// A text with nothing in common, such as "Empty slot", is not on a card of this kind.
		.filter(({ start, end }) => start || end);
	if (!frames.length) return [];
	const literal = (tokens: string[]) => tokens.join('').replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
	const before = literal(own.slice(0, Math.min(...frames.map(({ start }) => start))));
	const after = literal(own.slice(own.length - Math.min(...frames.map(({ end }) => end))));
	// The second is for a text in which more differs, as in "Card for alice, rare".
	return [`^${before}(.+)${after}$`, `^${before}([^\\s,;:]+)`].flatMap((pattern) => {
		const handle = handleIn(found, { ...rule, pattern });
		return handle && handle !== handleIn(found, rule)
			? [{ handle, rule: { ...rule, pattern } }]
			: [];
	});
}

/** An image resizer has the real address in its `url` parameter. */
function pathOf(address: string): string {
	const base = 'https://page.invalid/';
	try {
		const outer = new URL(address, base);
		const url = new URL(outer.searchParams.get('url') ?? outer, base);
		if (!url.protocol.startsWith('http')) return '';
		return url.pathname.replace(/(%[\da-f]{2})+/gi, decodeURIComponent);
	} catch {
		return '';
	}
}
