import { until } from 'lit/directives/until.js';
import { html } from 'lit/html.js';
import { lookOf } from '../../../core/cards/looks.ts';
import { plainText, readable } from '../../../core/cards/plain-text.ts';
import type { Card, Field, Settings } from '../../../core/cards/types.ts';
import { badge } from '../looks.ts';
import { withSymbols } from '../symbols.ts';

let parser: typeof import('./markup.ts') | undefined;

/** Only games whose text is marked up pay for the parser. */
export async function loadMarkup({ fields }: Settings): Promise<void> {
	if (fields.some(({ markup }) => markup)) parser ??= await import('./markup.ts');
}

/**
 * A card's value with its badges, symbols and markup. The markup is plain words until the parser
 * is here, or if it never is. The host adds `lookStyles`.
 *
 * @param mark Highlights what a search found.
 */
export function fieldText(
	card: Card,
	field: Field,
	settings: Settings,
	mark: (text: string, field: Field) => unknown = String,
): unknown {
	const value = card[field.key] ?? null;
	if (value === null) return readable(card, field, settings.nullLabel);
	const show = (text: string): unknown =>
		[withSymbols(text, settings)]
			.flat()
			.map((part) => (typeof part === 'string' ? mark(part, field) : part));
	if (!field.markup || typeof value !== 'string') {
		return [value]
			.flat()
			.map((item, at) => [at ? ', ' : '', badge(lookOf(field, item)), show(String(item))]);
	}
	const rich = (): unknown =>
		html`<div class="face-rich">${parser?.renderMarkup(value, field.markup, show, settings.symbols)}</div>`;
	if (parser) return rich();
	const plain = show(plainText(value, field.markup));
	return until(
		loadMarkup(settings).then(rich, () => plain),
		plain,
	);
}
