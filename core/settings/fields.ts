import type { Field, FieldType } from '../cards/types.ts';
import { foldHeader } from '../intake/vocabulary.ts';
import { fieldProperties, isFor } from './field-properties.ts';

export const sameHeader = (a: string, b: string): boolean => foldHeader(a) === foldHeader(b);

/** The published label becomes an alias, so that the next upload still finds its column. */
export function withLabel(field: Field, label: string, published: Field): Field {
	const isOld = (header: string) => sameHeader(header, published.label);
	let aliases = field.aliases ?? [];
	if (isOld(label)) {
		if (!published.aliases?.some(isOld)) aliases = aliases.filter((alias) => !isOld(alias));
	} else if (isOld(field.label) && !aliases.some(isOld)) {
		aliases = [...aliases, published.label];
	}
	return { ...field, label, aliases: aliases.length ? aliases : published.aliases && [] };
}

/** Drops what the new type has no use for. Going back to the published type brings it back. */
export function withType(field: Field, type: FieldType, published: Field): Field {
	const source = type === published.type ? published : field;
	const typed = fieldProperties()
		.filter(([, { types }]) => types)
		.map(([name, property]) => [name, isFor(type, property) ? source[name] : undefined]);
	return { ...field, ...Object.fromEntries(typed), type };
}
