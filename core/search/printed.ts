import type { Field, Settings } from '../cards/types.ts';

const ABOUT_IMAGES = /image|img|file|picture|scan|(^|_)art(_|$)/;

/** The fields that say something about a card, rather than identify it or locate its image. */
export function printedFields(settings: Settings): Field[] {
	const { fields, idField, imageField, imagePattern, backField, backPattern = '' } = settings;
	const pattern = (imagePattern + backPattern).toLowerCase();
	// A pattern may also use a real property, as in `{faction}/{name}.jpg`.
	const locatesImage = ({ key, type, filter }: Field): boolean =>
		pattern.includes(`{${key}}`) && (type === 'text' || filter === false || ABOUT_IMAGES.test(key));
	return fields.filter(
		(field) =>
			field.key === 'name' ||
			(![idField, imageField, backField].includes(field.key) && !locatesImage(field)),
	);
}

/** Where plain words are looked for. */
export function wordFields(settings: Settings): Field[] {
	return printedFields(settings).filter(
		({ key, type, filter }) => key === 'name' || (type === 'text' && filter !== false),
	);
}
