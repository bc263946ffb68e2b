import { fold } from '../../core/cards/fold.ts';
import type { HandleRule } from './types.ts';

const LONGEST_HANDLE = 100;
const LONGEST_TEXT = 2000;

/** Patterns that "Pick a card" tries, besides none at all. */
const PATTERNS = {
	address: ['([^/]+?)[_-][^/_-]+\\.\\w+$', '([^/]+)/[^/]+$'],
	words: ['@(\\w+)', '^(.+?)\\s+[-–—|(]', '^(\\S+)\\s'],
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
