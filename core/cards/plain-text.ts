import type { Card, Field } from './types.ts';
import { showValue } from './values.ts';

const TAG = /<\/?([a-z][a-z0-9]*)(?:\s[^<>]*)?\/?>/gi;
const PARTING = /^(br|p|div|li|t[dhr]|h\d)$/i;
const ENTITY = /&(?:#(\d{1,6})|#x([\da-f]{1,5})|(\w+));/gi;
const NAMED = new Map(
	Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', nbsp: ' ', rsquo: '’' }),
);

/**
 * Marked-up text as it reads, near enough for searching and for one-line cells. It is quick
 * enough for 30,000 cards, which a parser is not; the result is only ever used as text.
 */
export function plainText(text: string, markup: Field['markup']): string {
	if (!markup) return text;
	const bare = text
		.replace(TAG, (_, name: string) => (PARTING.test(name) ? ' ' : ''))
		.replace(ENTITY, (whole, decimal?: string, hex?: string, name?: string) =>
			name ? (NAMED.get(name) ?? whole) : String.fromCodePoint(Number(decimal ?? `0x${hex}`)),
		);
	return markup === 'markdown'
		? bare.replace(/(\*{1,3}|\b_{1,3})(?=\S)(.{1,200}?)\1/g, '$2')
		: bare;
}

/** A card's value as players read it, without its markup. */
export function readable(card: Card, { key, markup }: Field, nullLabel: string): string {
	return plainText(showValue(card[key], nullLabel), markup);
}
