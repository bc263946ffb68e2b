import { fold } from '../cards/fold.ts';
import type { Card, DerivedField, Field, Settings, Value } from '../cards/types.ts';
import { __ } from '../shared/i18n.ts';
import { memo } from '../shared/memo.ts';

/** All that a rule may name: the cards' fields, the derived ones, and the id. */
export const ruleFields = ({ fields, derived = [] }: Settings): Field[] => [
	...fields,
	...derived.map(({ key, label }): Field => ({ key, label, type: 'list' })),
	{ key: 'id', label: __('Card id'), type: 'choice', caseSensitive: true },
];

export const ruleField = (settings: Settings, key: string): Field | undefined =>
	ruleFields(settings).find((field) => field.key === key);

/** Reads any field that a rule may name. */
export function valueReader({ derived }: Settings, key: string): (card: Card) => Value {
	const field = derived?.find((one) => one.key === key);
	return field ? deriver(field) : (card) => card[key] ?? null;
}

const spaced = (text: Value | undefined): string =>
	` ${fold(String(text ?? ''))
		.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
		.trim()} `;

const deriver = memo(({ from, words }: DerivedField) => {
	const sought = words.map((word) => [word, spaced(word)]).filter(([, form]) => form.trim());
	return memo((card: Card): Value => {
		// The two spaces between items keep a phrase from being found across them.
		const text = from.flatMap((key) => [card[key]].flat().map(spaced)).join('');
		const found = sought.filter(([, form]) => text.includes(form)).map(([word]) => word);
		return found.length ? found : null;
	});
});

/** A value's items in the form that is compared: none for an empty value. */
export function toItems(value: Value, exact?: boolean): string[] {
	return value === null ? [] : [value].flat().map((item) => (exact ? `${item}` : fold(`${item}`)));
}

const readersOf = memo<Settings, Map<string, (card: Card) => string[]>>(() => new Map());

/** Few values recur on many cards, so each is folded once. */
export function itemReader(settings: Settings, key: string, exact = false) {
	const [readers, name] = [readersOf(settings), `${key} ${exact}`];
	if (!readers.has(name)) {
		const read = valueReader(settings, key);
		const itemsOf = memo((value: Value) => toItems(value, exact), new Map());
		readers.set(name, (card) => itemsOf(read(card)));
	}
	return readers.get(name)!;
}

/** A text that is equal for the printings of one card. */
export const cardKeyReader = memo((settings: Settings): ((card: Card) => string) => {
	const { sameCard = [] } = settings;
	if (!sameCard.length) return ({ id }) => id;
	const exact = sameCard.map((key) => ruleField(settings, key)?.caseSensitive);
	return memo((card: Card) =>
		JSON.stringify(sameCard.map((key, place) => toItems(card[key] ?? null, exact[place]))),
	);
});
