import { fold } from '../../cards/fold.ts';
import { compareText } from '../../cards/order.ts';
import type { Field, Settings } from '../../cards/types.ts';
import { copiesIn, findField, totalCost } from '../../cards/values.ts';
import type { Line } from './roster.ts';

export interface TypeGroup {
	/** Several for a card of several types, and none for a card of no type. */
	types: string[];
	lines: Line[];
	size: number;
	total: number;
}

const LIKELY = [/^(card )?types?$/, /\b(types?|kind|category|role)\b/];

/** The owner's choice, or a field that is named like a type, or the first main one with options. */
export function typeFieldOf(settings: Settings): Field | undefined {
	const fields = settings.fields.filter(({ type }) => type === 'choice' || type === 'list');
	const named = LIKELY.flatMap((name) => fields.filter(({ label }) => name.test(fold(label))));
	return (
		findField(settings, settings.typeField) ?? named.at(0) ?? fields.find(({ column }) => column)
	);
}

/**
 * Lines by type, in the order of the field's options. Each combination of types is a group of its
 * own, so that a line shows once and the groups add up to the whole.
 */
export function byType(lines: Line[], field: Field, settings: Settings): TypeGroup[] {
	const keyOf = (type: string): string => (field.caseSensitive ? type : fold(type));
	const places = new Map(field.options?.map((option, place) => [keyOf(option), place]));
	const groups = new Map<string, Pick<TypeGroup, 'types' | 'lines'>>();
	for (const line of lines) {
		const all = [line.card[field.key] ?? []].flat().map(String);
		// A list field may mix types with classes or traits, which would make a group of every card.
		const listed = all.filter((type) => places.has(keyOf(type)));
		const types = listed.length ? listed : all;
		const key = JSON.stringify(types.map(keyOf).sort());
		if (!groups.has(key)) groups.set(key, { types, lines: [] });
		groups.get(key)!.lines.push(line);
	}
	const rank = ([first]: string[]): number =>
		first === undefined ? places.size + 1 : (places.get(keyOf(first)) ?? places.size);
	return [...groups.values()]
		.sort((a, b) => rank(a.types) - rank(b.types) || compareText(`${a.types}`, `${b.types}`))
		.map((group) => ({
			...group,
			size: copiesIn(group.lines),
			total: totalCost(group.lines, settings),
		}));
}
