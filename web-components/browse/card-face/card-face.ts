import { html, nothing, type TemplateResult } from 'lit/html.js';
import { frameOf } from '../../../core/cards/colours.ts';
import { inkOn, mix } from '../../../core/cards/contrast.ts';
import type { Card, Field, Settings } from '../../../core/cards/types.ts';
import { findField } from '../../../core/cards/values.ts';
import { printedFields } from '../../../core/search/printed.ts';
import { emblem } from './emblem.ts';
import { fieldText } from './field-text.ts';

/** With more fields than this, the empty ones would crowd out the rest. */
const ROOM_FOR_NULLS = 12;
/** In letters. A longer text is not centred. */
const SHORT_TEXT = 120;

/**
 * A card drawn from its data. It is a plain template, so that it also works where custom
 * elements cannot register; its host adds `cardFaceStyles`.
 *
 * @param mark Highlights what a search found.
 */
export function cardFace(
	card: Card,
	settings: Settings,
	mark?: (text: string, field: Field) => unknown,
): TemplateResult {
	const show = (field: Field): unknown => fieldText(card, field, settings, mark);
	const cost = findField(settings, settings.costField);
	const printed = printedFields(settings).filter((field) => field.key !== 'name' && field !== cost);
	const fields = printed.filter(
		({ key, filter }) =>
			card[key] !== null || (filter !== false && printed.length <= ROOM_FOR_NULLS),
	);
	const pairs = (kind: string, chosen: Field[]): TemplateResult | typeof nothing =>
		chosen.length
			? html`<dl class="face-${kind}">
					${chosen.map(
						(field) =>
							html`<div class=${(card[field.key] ?? null) === null ? 'face-null' : ''}>
								<dt>${field.label}</dt>
								<dd dir="auto">${show(field)}</dd>
							</div>`,
					)}
				</dl>`
			: nothing;
	const ofType = (...types: string[]): Field[] => fields.filter(({ type }) => types.includes(type));
	// Sets and legalities are small print, beside what the list shows or the owner has coloured.
	const isKey = ({ column, looks }: Field): unknown => column || looks;
	const words = ofType('choice', 'list');
	const notes = printed.some(isKey) ? words.filter((field) => !isKey(field)) : [];
	const texts = ofType('text');
	const isMain = texts[0] === printed.find(({ type }) => type === 'text');
	const isShort = texts.map(({ key }) => card[key]).join('').length <= SHORT_TEXT;
	return html`<div class="face" part="face" .style=${frameColour(card, printed)}>
		<div class="face-frame">
			<div class="face-top">
				<strong dir="auto">${card.name}</strong>
				${
					cost
						? html`<span class="face-cost"><b>${show(cost)}</b> <small>${cost.label}</small></span>`
						: nothing
				}
			</div>
			${emblem(card, printed)}
			${pairs(
				'kinds',
				words.filter((field) => !notes.includes(field)),
			)}
			<div class="face-body ${isMain ? 'face-main' : ''} ${isShort ? 'face-short' : ''}">${pairs('texts', texts)}</div>
			${pairs('numbers', ofType('number'))} ${pairs('notes', notes)}
		</div>
	</div>`;
}

/** The card's colour as `--_frame`, the `--_ink` that reads on it, and a `--_deep` shade for light words. */
export function frameColour(card: Card, fields: Field[]): string {
	const colour = frameOf(card, fields);
	return `--_frame:${colour};--_ink:${inkOn(colour)};--_deep:${mix(colour, 0, 0.74)}`;
}
