import { until } from 'lit/directives/until.js';
import { html } from 'lit/html.js';
import { readable } from '../../../core/cards/plain-text.ts';
import type { Card, Field, Settings } from '../../../core/cards/types.ts';

let parser: typeof import('./markup.ts') | undefined;

/** Only games whose text is marked up pay for the parser. */
export async function loadMarkup({ fields }: Settings): Promise<void> {
	if (fields.some(({ markup }) => markup)) parser ??= await import('./markup.ts');
}

/** A card's value with its markup shown; as plain words until the parser is here, or if it never is. */
export function fieldText(card: Card, field: Field, settings: Settings): unknown {
	const value = card[field.key];
	const plain = readable(card, field, settings.nullLabel);
	if (!field.markup || typeof value !== 'string') return plain;
	const rich = (): unknown =>
		html`<div class="face-rich">${parser?.renderMarkup(value, field.markup)}</div>`;
	return parser
		? rich()
		: until(
				loadMarkup(settings).then(rich, () => plain),
				plain,
			);
}
