import { html } from 'lit/html.js';
import { splitMatches } from '../../core/search/highlight.ts';

/** Pieces of text, every second one highlighted. */
export function marked(pieces: unknown[]): unknown {
	if (pieces.length === 1) return pieces[0];
	return pieces.map((piece, at) => (at % 2 ? html`<mark part="match">${piece}</mark>` : piece));
}

/** A text with the folded parts highlighted. */
export const highlight = (text: string, parts: string[]): unknown =>
	marked(splitMatches(text, parts));
