import { html, type TemplateResult } from 'lit/html.js';
import { ICONS } from '../../../core/cards/icons.ts';
import { lookOf } from '../../../core/cards/looks.ts';
import type { Card, Field } from '../../../core/cards/types.ts';

/** What stands where the art would: the card's first icon, or else its initial. */
export function emblem(card: Card, fields: Field[]): TemplateResult {
	const name = fields
		.flatMap((field) => [card[field.key]].flat().map((value) => lookOf(field, value)?.icon))
		.find(Boolean);
	const initial = name ? '' : (/[\p{L}\p{N}]/u.exec(card.name)?.[0] ?? '');
	return html`<div class="face-art" aria-hidden="true">
		<svg viewBox="-9 -9 42 42">
			<circle cx="12" cy="12" r="17" />
			<path d=${name ? ICONS[name] : ''} />
			<text x="12" y="19">${initial}</text>
		</svg>
	</div>`;
}
