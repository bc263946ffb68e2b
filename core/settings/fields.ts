import type { Field, FieldType } from '../cards/types.ts';
import { __ } from '../shared/i18n.ts';
import { foldHeader } from '../intake/vocabulary.ts';

export const sameHeader = (a: string, b: string): boolean => foldHeader(a) === foldHeader(b);

export const typeNames = (): Record<FieldType, string> => ({
	text: __('Text'),
	number: __('Number'),
	choice: __('Choice'),
	list: __('List'),
});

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
	const { options, range, separator, caseSensitive, markup } =
		type === published.type ? published : field;
	return {
		...field,
		type,
		options: type === 'choice' || type === 'list' ? options : undefined,
		range: type === 'number' ? range : undefined,
		separator: type === 'list' ? separator : undefined,
		caseSensitive: type === 'list' ? caseSensitive : undefined,
		markup: type === 'text' ? markup : undefined,
	};
}
