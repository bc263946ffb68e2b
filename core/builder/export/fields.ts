import type { Line } from '../army/roster.ts';
import type { Field, Settings } from '../../cards/types.ts';

/** The fields that say something of these cards, the cost first. Names, ids and images are not among them. */
export function fieldsInUse(lines: Line[], settings: Settings): Field[] {
	const { fields, costField, idField, imageField, backField } = settings;
	return fields
		.filter(({ key }) => !['name', idField, imageField, backField].includes(key))
		.filter(
			({ key }) => key === costField || lines.some(({ card }) => (card[key] ?? null) !== null),
		)
		.sort((a, b) => Number(b.key === costField) - Number(a.key === costField));
}
