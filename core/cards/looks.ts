import { memo } from '../shared/memo.ts';
import { fold } from './fold.ts';
import type { Card, Field, Look, Settings } from './types.ts';

/** A value with one of these names has that colour, unless the owner gives it another. */
export const NAMED_COLOURS: Record<string, string> = {
	red: '#cc2222',
	orange: '#ee7711',
	yellow: '#eecc22',
	green: '#229944',
	blue: '#2266cc',
	purple: '#8844cc',
	pink: '#ee77aa',
	brown: '#885533',
	black: '#222222',
	white: '#ffffff',
	grey: '#888888',
	gray: '#888888',
};

/** A value as its field tells it from others. */
export const lookKey = (field: Field, value: unknown): string =>
	field.caseSensitive ? String(value) : fold(String(value));

const looksOf = memo(
	(field: Field) => new Map(field.looks?.map((look) => [lookKey(field, look.value), look])),
);

/** How a value, or one item of a list, is drawn. Nothing if it is only its words. */
export function lookOf(field: Field, value: unknown): Look | undefined {
	if (value === null || field.type === 'text') return undefined;
	const look = field.looks && looksOf(field).get(lookKey(field, value));
	const name = String(value).toLowerCase();
	return Object.hasOwn(NAMED_COLOURS, name)
		? { value: name, color: NAMED_COLOURS[name], ...look }
		: look;
}

/** From the last field that colours the card, which in most games is its faction. */
export function cardColour(card: Card, { fields }: Pick<Settings, 'fields'>): string | undefined {
	let owners, named;
	for (const field of fields) {
		if (!field.looks && !field.column) continue;
		const colour = [card[field.key]]
			.flat()
			.map((value) => lookOf(field, value)?.color)
			.find(Boolean);
		if (field.looks) owners = colour ?? owners;
		else named = colour ?? named;
	}
	return owners ?? named;
}
