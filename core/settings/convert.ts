import { convertedNote } from '../cards/art-values.ts';
import type { Card, Condition, Field, Settings, Value } from '../cards/types.ts';
import { findField, showValue } from '../cards/values.ts';
import { __, _n } from '../shared/i18n.ts';
import { retype } from '../intake/index.ts';
import { excerpt } from '../intake/problems.ts';
import { asCell, cellRules } from '../intake/retype.ts';

/** A live field, and what it becomes; null if it is removed. */
export type Conversion = [Field, Field | null];

export const changesValues = (from: Field, to: Field): boolean => cellRules(from) !== cellRules(to);

/** The fields whose values change. They keep their live names. */
export function conversionsOf(from: Settings, to: Settings): Conversion[] {
	return from.fields.flatMap((field): Conversion[] => {
		const next = findField(to, field.key);
		if (!next) return [[field, null]];
		const { label, aliases } = field;
		return changesValues(field, next) ? [[field, { ...next, label, aliases }]] : [];
	});
}

export function needsNewCards(from: Settings, to: Settings): boolean {
	return conversionsOf(from, to).length > 0 || to.fields.length !== from.fields.length;
}

/** The cards with a value for each field of `to`, and no other. */
export function convertCards(cards: Card[], from: Settings, to: Settings): Card[] {
	const removed: string[] = [];
	let converted = cards;
	for (const [field, next] of conversionsOf(from, to)) {
		if (next) converted = retype(converted, field, next, from);
		else removed.push(field.key);
	}
	const blank = Object.fromEntries(to.fields.map(({ key }) => [key, null]));
	return converted.map((old, place) => {
		const card: Card = { ...blank, ...old };
		for (const key of removed) delete card[key];
		if (card._printed) card._printed = convertedNote(cards[place], card);
		if (card._edited) {
			const edited = card._edited.filter((key) => !removed.includes(key));
			card._edited = edited.length ? edited : null;
		}
		return card;
	});
}

/** A condition's values, converted as the cards' are. */
export function convertValues(
	values: Condition['values'],
	from: Field,
	to: Field,
	settings: Settings,
): Condition['values'] {
	const cards = values.map((value) => ({ id: '', name: '', [from.key]: value }));
	return [...new Set(retype(cards, from, to, settings).flatMap((card) => card[from.key] ?? null))];
}

/** What the conversions do to these cards, one line an effect. */
export function describeLosses(cards: Card[], conversions: Conversion[], live: Settings): string[] {
	return conversions.flatMap(([field, next]) => {
		const filled = cards.filter((card) => (card[field.key] ?? null) !== null);
		if (next) return conversionLosses(filled, field, next, live);
		if (!filled.length) return __('%s is removed. No card has a value in it.', field.label);
		return _n(
			'%2$s is removed, with its value on %1$s card.',
			'%2$s is removed, with its values on %1$s cards.',
			filled.length,
			field.label,
		);
	});
}

function conversionLosses(cards: Card[], field: Field, next: Field, live: Settings): string[] {
	const { key, label } = field;
	const pairs = retype(cards, field, next, live).map((card, place) => ({
		before: cards[place][key] ?? null,
		after: card[key] ?? null,
	}));
	const show = (value: Value) => excerpt(showValue(value, ''));
	// A list is stored without the spaces around its separators.
	const bare = (value: Value, of: Field) =>
		(typeof value === 'number' ? String(value) : asCell(value, of)).replace(/\s/g, '');
	const emptied = pairs.filter(({ after }) => after === null);
	const respelled = pairs.filter(
		({ before, after }) => after !== null && bare(before, field) !== bare(after, next),
	);
	const words = pairs.filter(({ after }) => next.type === 'number' && typeof after === 'string');
	const lines = [
		emptied.length &&
			_n(
				'%2$s: %1$s value becomes empty: “%3$s”.',
				'%2$s: %1$s values become empty, such as “%3$s”.',
				emptied.length,
				label,
				show(emptied[0].before),
			),
		respelled.length &&
			_n(
				'%2$s: %1$s value is rewritten: “%3$s” becomes “%4$s”.',
				'%2$s: %1$s values are rewritten. For example, “%3$s” becomes “%4$s”.',
				respelled.length,
				label,
				show(respelled[0].before),
				show(respelled[0].after),
			),
		words.length &&
			_n(
				'%2$s: %1$s value is not a number: “%3$s”. It stays as typed and counts as nothing.',
				'%2$s: %1$s values are not numbers, such as “%3$s”. They stay as typed and count as nothing.',
				words.length,
				label,
				show(words[0].after),
			),
	].filter((line) => typeof line === 'string');
	return lines.length ? lines : [__('%s: the values are converted, and none is lost.', label)];
}
