import { isWebAddress } from '../cards/images.ts';
import type { Field } from '../cards/types.ts';
import { foldHeader } from '../intake/vocabulary.ts';
import { __ } from '../shared/i18n.ts';

/** What may stand in a pattern. */
export const placesOf = (fields: Field[]): string[] =>
	[...fields.map(({ key }) => key), 'id'].map((key) => `{${key}}`);

/** Writes `<card-name>`, `{Card name}` and the like as `{name}`. A browser copies `<` as `%3C`. */
export function withPlaces(pattern: string, fields: Field[]): string {
	const keys = new Map([
		...[...fields.map(({ key, label }) => [label, key]), ['id', 'id']].flatMap(([label, key]) =>
			[`card ${key}`, label].map((words) => [foldHeader(words), key] as const),
		),
		...fields.map(({ key }) => [foldHeader(key), key] as const),
	]);
	const places = placesOf(fields);
	return pattern.replace(/(?:[<{]|%3C|%7B)([^<>{}/]{1,80}?)(?:[>}]|%3E|%7D)/gi, (place, words) => {
		const key = keys.get(foldHeader(words.replaceAll('%20', ' ')));
		return key && !places.includes(place.toLowerCase()) ? `{${key}}` : place;
	});
}

/** Why a pattern cannot be used, if it cannot. */
export function patternProblem(pattern: string, fields: Field[]): string | undefined {
	const places = [...placesOf(fields), '<card-name>'];
	const unknown = pattern
		.match(/\{[^{}]*\}?|\}|<[^<>]*>/g)
		?.find((place) => !places.includes(place.toLowerCase()));
	if (!unknown) return folderProblem(pattern);
	return __(
		'%1$s in the image address is not a field. Use one of these: %2$s.',
		unknown,
		placesOf(fields).join(' '),
	);
}

/** For a pattern that names no field, and so gives all cards one image: the one that was likely meant. */
export function patternByName(pattern: string): string | undefined {
	if (!pattern || /\{\w+\}|<card-name>/i.test(pattern)) return undefined;
	const file = /[^/=]*(\.(?:jpe?g|png|webp|gif|avif|svg)(?:[?#].*)?)$/i;
	if (file.test(pattern)) return pattern.replace(file, '{name}$1');
	return pattern.endsWith('=') ? `${pattern}{name}` : `${pattern.replace(/\/$/, '')}/{name}.jpg`;
}

/** Why an address cannot start like this, if it cannot. */
export function folderProblem(address: string): string | undefined {
	if (isWebAddress(address)) return undefined;
	return __('“%s” is not a web address. Start it with https://, http:// or /.', address);
}
