import { html, nothing, type TemplateResult } from 'lit/html.js';
import { changedSinceArt } from '../../../core/cards/art-values.ts';
import type { Card, Field, Settings } from '../../../core/cards/types.ts';
import { printedFields } from '../../../core/search/printed.ts';
import { __ } from '../../../core/shared/i18n.ts';
import { icon } from '../../shared/icons.ts';
import { fieldText } from '../card-face/field-text.ts';
import { withSymbols } from '../symbols.ts';

/**
 * A card's text and values of today, to stand under its art. Those that have changed since come
 * first. It is a plain template, and its host adds `cardValuesStyles` and `cardFaceStyles`.
 *
 * @param address Of the art. What it shows is known only if it is the uploaded image.
 * @param mark Highlights what a search found.
 */
export function cardValues(
	card: Card,
	settings: Settings,
	address: string | undefined,
	mark?: (text: string, field: Field) => unknown,
): TemplateResult {
	const changes = address === card._image?.[1] ? changedSinceArt(card, settings) : undefined;
	const rank = ({ key, type }: Field): number =>
		key === settings.costField ? 0 : type === 'text' ? 2 : 1;
	const printed = printedFields(settings).sort((a, b) => rank(a) - rank(b));
	const rest = printed.filter(
		({ key }) => key !== 'name' && !changes?.has(key) && (card[key] ?? null) !== null,
	);
	const texts = rest.filter(({ type }) => type === 'text');
	const isMain = texts[0] === printed.find(({ key, type }) => type === 'text' && key !== 'name');
	const ofType = (...types: string[]) => rest.filter(({ type }) => types.includes(type));

	const pair = (field: Field): TemplateResult => {
		const old = changes?.get(field.key);
		return html`<div class=${field.type === 'number' ? 'values-number' : ''}>
			<dt>${field.label}</dt>
			<dd dir="auto">${fieldText(card, field, settings, mark)}</dd>
			${old === undefined ? nothing : html`<dd class="values-old">${icon('warning')}<span>${withSymbols(onTheArt(old), settings)}</span></dd>`}
		</div>`;
	};
	const list = (kind: string, fields: Field[]): unknown =>
		fields.length ? html`<dl class=${kind}>${fields.map(pair)}</dl>` : nothing;
	return html`<div class="values">
		<strong class="values-name" dir="auto">${card.name}</strong>
		${list(
			'values-changed',
			printed.filter(({ key }) => changes?.has(key)),
		)}
		${list('values-stats', ofType('number'))}
		${list(isMain ? 'values-texts values-main' : 'values-texts', texts)}
		${list('values-kinds', ofType('choice', 'list'))}
	</div>`;
}

function onTheArt(old: string | null): string {
	if (old === null) return __('The art shows older wording');
	/* translators: %s: the value that is printed on a card's image, and has changed since. */
	return old ? __('The art shows %s', old) : __('Not on the art');
}
