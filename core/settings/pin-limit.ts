import type { Field } from '../cards/types.ts';
import { __ } from '../shared/i18n.ts';
import { LIMITS } from '../shared/limits.ts';

/** The pinned fields that the builder would not show. */
function idlePins(fields: Field[]): Field[] {
	let room = LIMITS.pinnedFields;
	return fields.filter(
		({ pinned, type, filter }) => pinned && (type === 'text' || filter === false || room-- <= 0),
	);
}

export function withinPinLimit(fields: Field[]): Field[] {
	const idle = idlePins(fields);
	return fields.map((field) => (idle.includes(field) ? { ...field, pinned: undefined } : field));
}

export function pinFault(fields: Field[]): string | undefined {
	const idle = idlePins(fields).at(0);
	if (!idle) return undefined;
	const rule = __(
		'A pinned field shows its values as one-press filters above the cards. You can pin up to %s filters that are not text.',
		LIMITS.pinnedFields,
	);
	return __('Field %1$s: %2$s', fields.indexOf(idle) + 1, rule);
}
