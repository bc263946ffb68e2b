import type { Field } from '../cards/types.ts';
import type { CardIndex } from './card-index.ts';
import { totals } from './counts.ts';
import { type Filter, hasEffect } from './filter.ts';

export type PinValue = string | number;

/** A pinned field's values that some card has: in the filter's order, and by their claim to room. */
export function pinValues(
	index: CardIndex,
	field: Field,
): { values: PinValue[]; ranked: PinValue[] } {
	const facet = index.facet(field);
	const counts = totals(facet);
	const count = (value: PinValue): number => counts[facet.codeOf(value)!];
	const values = facet.options.filter(
		(value): value is PinValue => value !== null && count(value) > 0,
	);
	// The owner's options lead, as do low numbers. Other values go by how many cards have them.
	const listed = new Set<PinValue>(field.type === 'number' ? values : field.options);
	const claim = (value: PinValue): number =>
		listed.has(value) ? index.cards.length + 1 : count(value);
	return { values, ranked: values.toSorted((a, b) => claim(b) - claim(a)) };
}

/** How many of each field's widths, from its first, fit in the room. The fields take turns. */
export function shareRoom(widths: number[][], room: number): number[] {
	const taken = widths.map(() => 0);
	for (let turn = 0; taken.includes(turn); turn++) {
		widths.forEach((own, field) => {
			if (taken[field] < turn || turn >= own.length || (turn && own[turn] > room)) return;
			room -= own[turn];
			taken[field]++;
		});
	}
	return taken;
}

const names = (index: CardIndex, field: Field, value: PinValue) => (filter: Filter) => {
	if (filter.field !== field.key || filter.op !== 'is') return false;
	const facet = index.facet(field);
	return facet.codeOf(filter.value) === facet.codeOf(value);
};

export function isPressed(index: CardIndex, filters: Filter[], field: Field, value: PinValue) {
	return filters.filter(names(index, field, value)).some(({ not }) => !not);
}

/** The filters after a press. A new one replaces its opposite, and a blank one on the field. */
export function pressPin(index: CardIndex, filters: Filter[], field: Field, value: PinValue) {
	const isNamed = names(index, field, value);
	const rest = filters.filter((filter) => !isNamed(filter));
	if (isPressed(index, filters, field, value)) return rest;
	const added: Filter = { field: field.key, op: 'is', value };
	return [...rest.filter((filter) => filter.field !== field.key || hasEffect(filter)), added];
}
