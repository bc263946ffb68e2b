import { html, nothing } from 'lit/html.js';
import type { CardReport } from '../core/types.ts';

/** Longer values, such as a card's text, go under their label. */
const LONGEST_BESIDE = 24;

/** A template and not an element, because a content script cannot define elements. */
export function reportView({ title, rows, notes, credit }: CardReport) {
	const row = ({ label, value }: CardReport['rows'][number]) =>
		html`<div class=${value.length > LONGEST_BESIDE ? 'long' : ''}><dt>${label}</dt> <dd dir="auto">${value}</dd></div>`;
	return html`
		<p class="title" dir="auto">${title}</p>
		${rows.length ? html`<dl>${rows.map(row)}</dl>` : nothing}
		${notes.map((note) => html`<p class="note">${note}</p>`)}
		${credit ? html`<p class="credit">${credit}</p>` : nothing}
	`;
}
