import { lookKey } from '../../core/cards/looks.ts';
import { compareValues } from '../../core/cards/order.ts';
import type { Card, CardSymbol, Field, Look, Settings } from '../../core/cards/types.ts';

/** What a value and a symbol both have. */
export type Picture = Omit<Look, 'value'>;

export interface FieldValue {
	value: string;
	/** The cards that have it. */
	cards: Card[];
}

/** A field's options in their order, then its numbers in theirs, or its commonest words. */
export function valuesOf(field: Field, cards: Card[]): FieldValue[] {
	const found = new Map<string, FieldValue & { raw: string | number }>();
	const meet = (raw: string | number) => {
		const key = lookKey(field, raw);
		if (!found.has(key)) found.set(key, { raw, value: String(raw), cards: [] });
		return found.get(key)!;
	};
	field.options?.forEach(meet);
	const listed = found.size;
	for (const card of cards) {
		for (const item of [card[field.key] ?? []].flat()) meet(item).cards.push(card);
	}
	// A look whose value has left the cards can still be cleared.
	field.looks?.forEach(({ value }) => meet(value));
	const all = [...found.values()];
	const rest = all
		.slice(listed)
		.sort(
			(a, b) =>
				(field.type === 'number' ? 0 : b.cards.length - a.cards.length) ||
				compareValues(a.raw, b.raw),
		);
	return [...all.slice(0, listed), ...rest];
}

/** With one item changed in its place, added, or dropped once it says nothing but its name. */
function withItem<Item extends object>(
	items: Item[] = [],
	isIt: (item: Item) => boolean,
	blank: Item,
	changes: Partial<Item>,
): Item[] | undefined {
	const found = items.findIndex(isIt);
	const item = { ...(items[found] ?? blank), ...changes };
	const kept = Object.values(item).filter(Boolean).length > 1 ? [item] : [];
	const all = items.toSpliced(found < 0 ? items.length : found, 1, ...kept);
	return all.length ? all : undefined;
}

export const ownLook = (field: Field, value: string): Look | undefined =>
	field.looks?.find((look) => lookKey(field, look.value) === lookKey(field, value));

export function withLook(settings: Settings, key: string, value: string, changes: Picture) {
	const change = (field: Field): Field => {
		const old = ownLook(field, value);
		return { ...field, looks: withItem(field.looks, (look) => look === old, { value }, changes) };
	};
	const fields = settings.fields.map((field) => (field.key === key ? change(field) : field));
	return { ...settings, fields };
}

export const withSymbol = (settings: Settings, token: string, changes: Partial<CardSymbol>) => ({
	...settings,
	symbols: withItem(settings.symbols, (one) => one.token === token, { token, word: '' }, changes),
});
