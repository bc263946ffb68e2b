import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Card, Field, Settings } from '../../../core/cards/types.ts';
import { findField } from '../../../core/cards/values.ts';
import { printedFields } from '../../../core/search/printed.ts';
import { fieldText } from './field-text.ts';

/** Frames for a field's first options, far enough apart to tell at a glance. */
const HUES = [218, 6, 142, 275, 34, 186, 325, 85];

const COLOUR_WORDS = new Map(
	Object.entries({ red: 4, orange: 26, yellow: 48, green: 135, blue: 218, purple: 275 }),
);

/** With more fields than this, the empty ones would crowd out the rest. */
const ROOM_FOR_NULLS = 12;

/**
 * A card drawn from its data. It is a plain template, so that it also works where custom
 * elements cannot register; its host adds `cardFaceStyles`.
 *
 * @param mark Highlights what a search found in a plain value.
 */
export function cardFace(
	card: Card,
	settings: Settings,
	mark?: (text: string, field: Field) => unknown,
): TemplateResult {
	const show = (field: Field): unknown => {
		const text = fieldText(card, field, settings);
		return mark && typeof text === 'string' && card[field.key] !== null ? mark(text, field) : text;
	};
	const cost = findField(settings, settings.costField);
	const printed = printedFields(settings).filter((field) => field.key !== 'name' && field !== cost);
	const fields =
		printed.length > ROOM_FOR_NULLS ? printed.filter(({ key }) => card[key] !== null) : printed;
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
	const texts = ofType('text');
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
			${pairs('kinds', ofType('choice', 'list'))}
			<div class="face-body ${texts.length === 1 ? 'face-lone' : ''}">${pairs('texts', texts)}</div>
			${pairs('numbers', ofType('number'))}
		</div>
	</div>`;
}

/** By the last choice among the main stats, which in most games is the faction or colour. */
export function frameColour(card: Card, fields: Field[]): string {
	const field = fields.findLast(({ type, column }) => type === 'choice' && column);
	const value = field && card[field.key];
	if (typeof value !== 'string') return '--_hue:220;--_chroma:10%';
	const spelled = [...value].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
	const hue = COLOUR_WORDS.get(value.toLowerCase()) ?? HUES[field?.options?.indexOf(value) ?? -1];
	return `--_hue:${hue ?? spelled};--_chroma:42%`;
}
