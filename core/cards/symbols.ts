import { memo } from '../shared/memo.ts';
import type { CardSymbol } from './types.ts';

/** Matches any token, as its one group. Of two that start alike, the longer wins. */
export const tokenPattern = memo(
	(symbols: CardSymbol[]) =>
		new RegExp(
			`(${
				symbols
					.map(({ token }) => token.replace(/\W/g, '\\$&'))
					.sort((a, b) => b.length - a.length)
					.join('|') || '(?!)'
			})`,
			'g',
		),
);

/**
 * A text in parts, with each token replaced by what `show` makes of it.
 *
 * @param show Is also given the word, with any space that must part it from its neighbours.
 */
export function replaceTokens<Shown>(
	text: string,
	symbols: CardSymbol[],
	show: (said: string, symbol: CardSymbol) => Shown,
): (string | Shown)[] {
	return text.split(tokenPattern(symbols)).map((part, at, parts) => {
		if (at % 2 === 0) return part;
		const symbol = symbols.find(({ token }) => token === part)!;
		const before = /[\p{L}\d]$/u.test(parts[at - 1].slice(-1)) || (at > 1 && !parts[at - 1]);
		const after = /^[\p{L}\d]/u.test(parts[at + 1]);
		return show((before ? ' ' : '') + symbol.word + (after ? ' ' : ''), symbol);
	});
}

/** For where only plain text can go: `2[credit]` reads “2 credit”. */
export const inWords = (text: string, symbols?: CardSymbol[]): string =>
	symbols ? replaceTokens(text, symbols, String).join('') : text;
