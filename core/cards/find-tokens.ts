import schema from '../settings/settings.schema.json' with { type: 'json' };
import { plainText } from './plain-text.ts';
import type { Card, Field } from './types.ts';
import { showValue } from './values.ts';
import { tokenPattern } from './symbols.ts';

export interface FoundToken {
	token: string;
	/** How many cards have it. */
	count: number;
	/** The first of them, and the words around the token there. */
	card: Card;
	example: string;
}

/** Up to three words in braces or brackets, with none of a sentence's punctuation. */
const WORDS = String.raw`[^\s{}[\],.;!?"“”]{1,20}(?: [^\s{}[\],.;!?"“”]{1,12}){0,2}`;
const CANDIDATE = new RegExp(String.raw`\{${WORDS}\}|\[${WORDS}\]`, 'g');
const LINK = /\[[^[\]]{1,200}\]\([^\s()]{2,2000}(?: "[^"]{0,200}")?\)|\[\[[^[\]]{1,200}\]\]/g;
const DEFINITION = /^(\[[^[\]]{1,200}\]): *<?(?:https?:|[/#])/gm;
const REFERENCE = /(?:\[[^[\]]{1,200}\])?(\[[^[\]]{1,200}\])/g;

/** Several words in small letters are a remark, unless this many cards share them. */
const FEWEST_FOR_PHRASE = 5;
export const LONGEST_TOKEN = schema.$defs.CardSymbol.properties.token.maxLength;
const CONTEXT = 30;

function withoutLinks(text: string): string {
	const defined = new Set([...text.matchAll(DEFINITION)].map(([, label]) => label));
	const rest = text.replace(LINK, ' ');
	return defined.size
		? rest.replace(REFERENCE, (whole, label) => (defined.has(label) ? ' ' : whole))
		: rest;
}

function around(text: string, at: number, length: number): string {
	const [from, to] = [Math.max(0, at - CONTEXT), at + length + CONTEXT];
	const [before, after] = [text.slice(from, at), text.slice(at + length, to)];
	return (
		(from ? `…${before.replace(/^\S*\s/, '')}` : before) +
		text.slice(at, at + length) +
		(to < text.length ? `${after.replace(/\s\S*$/, '')}…` : after)
	);
}

/**
 * What looks like a symbol in the cards, the commonest first.
 *
 * @param known Tokens of any shape, which are counted too.
 */
export function findTokens(cards: Card[], fields: Field[], known: string[] = []): FoundToken[] {
	const patterns = [CANDIDATE, tokenPattern(known.map((token) => ({ token, word: '' })))];
	const found = new Map<string, FoundToken & { last?: Card }>();
	for (const card of cards) {
		for (const { key, markup } of fields) {
			if (key === 'name' || typeof card[key] === 'number' || !card[key]) continue;
			const text = withoutLinks(plainText(showValue(card[key], ''), markup));
			for (const { 0: token, index } of patterns.flatMap((one) => [...text.matchAll(one)])) {
				const seen = found.get(token) ?? {
					token,
					count: 0,
					card,
					example: around(text, index, token.length),
				};
				if (seen.last !== card) seen.count++;
				found.set(token, Object.assign(seen, { last: card }));
			}
		}
	}
	const isRemark = ({ token, count }: FoundToken) =>
		token.length > LONGEST_TOKEN ||
		(token.includes(' ') && /\p{Ll}/u.test(token) && count < FEWEST_FOR_PHRASE);
	return [...found.values()]
		.map(({ last, ...token }) => token)
		.filter((one) => known.includes(one.token) || !isRemark(one))
		.sort((a, b) => b.count - a.count);
}
