import { fold } from '../../cards/fold.ts';
import { lookOf } from '../../cards/looks.ts';
import { compareText } from '../../cards/order.ts';
import type { Field, Settings } from '../../cards/types.ts';
import { costOf, roundTotal, showValue } from '../../cards/values.ts';
import type { Bar, Lines } from './curve.ts';

export interface Part extends Bar {
	cost: number;
	/** The cards that have no value in the field. */
	blank: boolean;
	/** The value, or the list's item, whose colour and icon it has. */
	value: unknown;
}

export interface Split {
	field: Field;
	/** In the order of the field's options, then by alphabet, then the blank one. */
	parts: Part[];
}

/**
 * An army divided by each choice field that the card list shows and each field that has colours or
 * icons, or by all choice fields if there is none.
 */
export function splits(lines: Lines, settings: Settings): Split[] {
	const choices = settings.fields.filter(({ type }) => type === 'choice');
	const listed = settings.fields.filter(
		(field) => field.looks || (field.column && choices.includes(field)),
	);
	return (listed.length ? listed : choices)
		.map((field) => ({ field, parts: divide(lines, field, settings) }))
		.filter(({ parts }) => parts.some(({ blank }) => !blank));
}

function divide(lines: Lines, field: Field, settings: Settings): Part[] {
	const parts = new Map<string | null, Part>();
	for (const { card, quantity } of lines) {
		const blank = (card[field.key] ?? null) === null;
		// A list's other items, such as its subtypes, would give nearly every card a part of its own.
		const items = [card[field.key] ?? []].flat();
		const drawn = items.filter((item) => lookOf(field, item));
		const label = drawn.join(', ') || showValue(card[field.key], settings.nullLabel);
		const key = blank ? null : fold(label);
		const part = parts.get(key) ?? { label, cards: 0, cost: 0, blank, value: drawn.at(0) ?? label };
		part.cards += quantity;
		part.cost = roundTotal(part.cost + quantity * costOf(card, settings));
		parts.set(key, part);
	}
	const options = (field.options ?? []).map(fold);
	const rank = ({ label, blank }: Part): number => {
		const place = options.indexOf(fold(label));
		return blank ? options.length + 1 : place < 0 ? options.length : place;
	};
	return [...parts.values()].sort((a, b) => rank(a) - rank(b) || compareText(a.label, b.label));
}
