import { html } from 'lit/html.js';

/** Pieces of text, every second one highlighted. */
export function marked(pieces: unknown[]): unknown {
	return pieces.map((piece, at) => (at % 2 ? html`<mark part="match">${piece}</mark>` : piece));
}
