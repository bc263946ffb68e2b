import { html } from 'lit/html.js';
import { replaceTokens, tokenPattern } from '../../core/cards/symbols.ts';
import type { CardSymbol, Settings } from '../../core/cards/types.ts';
import { marked } from './marked.ts';
import { picture } from './picture.ts';

/** The word inside shows only if the image is missing. */
const draw = (said: string, symbol: CardSymbol): unknown =>
	symbol.image || symbol.icon
		? html`<span class="symbol" role="img" aria-label=${symbol.word} title=${symbol.word}><i class="look" .style="--_look:${symbol.color ?? 'initial'}">${picture(symbol)}</i><span>${said}</span></span>`
		: html`<b>${said}</b>`;

/**
 * A text with its symbols. Its host adds `lookStyles`.
 *
 * @param text Or its pieces from `splitMatches` or `excerpt`, every second one highlighted.
 */
export function withSymbols(
	text: string | string[],
	{ symbols }: Pick<Settings, 'symbols'>,
): unknown {
	const pieces = [text].flat();
	if (!symbols) return marked(pieces);
	const whole = pieces.join('');
	const tokens = [...whole.matchAll(tokenPattern(symbols))];
	let [from, end] = [0, 0];
	return marked(
		pieces.map((piece, at) => {
			end += piece.length;
			// A highlight that starts or ends inside a token takes in all of it.
			const cut = tokens.find(({ 0: token, index }) => index < end && end < index + token.length);
			const to = Math.max(from, cut ? cut.index + (at % 2) * cut[0].length : end);
			return replaceTokens(whole.slice(from, (from = to)), symbols, draw);
		}),
	);
}
