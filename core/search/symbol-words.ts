import { fold } from '../cards/fold.ts';
import type { CardSymbol } from '../cards/types.ts';

/** A text, followed by the word of each symbol in it, so that a search finds either. */
export const withWords = (text: string, symbols: CardSymbol[] = []): string =>
	symbols.reduce((all, { token, word }) => (text.includes(token) ? `${all} ${word}` : all), text);

/** What a search looks for, folded, and the token of each symbol whose word it names. */
export const withTokens = (parts: string[], symbols: CardSymbol[] = []): string[] => [
	...parts,
	...symbols.flatMap(({ token, word }) =>
		parts.some((part) => part.length > 2 && fold(word).includes(part)) ? fold(token) : [],
	),
];
