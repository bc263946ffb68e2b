import { html, type TemplateResult } from 'lit/html.js';
import { ICONS } from '../../../core/cards/icons.ts';
import { lookOf } from '../../../core/cards/looks.ts';
import type { Card, Field } from '../../../core/cards/types.ts';

/** What stands where the art would: the card's first icon, or else its initial. */
export function emblem(card: Card, fields: Field[]): TemplateResult {
	const name = fields
		.flatMap((field) => {
			const own = [card[field.key]].flat().map((value) => lookOf(field, value)?.icon);
			// In the owner's order, which for a list need not be the card's.
			return field.looks?.filter(({ icon }) => icon && own.includes(icon)) ?? [];
		})
		.at(0)?.icon;
	const initial = name ? '' : (/[\p{L}\p{N}]/u.exec(card.name)?.[0] ?? '');
	return html`<div class="face-art" aria-hidden="true">
		<svg viewBox="-9 -9 42 42">
			<circle cx="12" cy="12" r="17" />
			<path d=${name ? ICONS[name] : ''} />
			<text x="12" y="19">${initial}</text>
		</svg>
	</div>`;
}
