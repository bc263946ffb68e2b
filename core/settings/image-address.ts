import { isWebAddress } from '../cards/images.ts';
import type { Field } from '../cards/types.ts';
import { __ } from '../shared/i18n.ts';

/** What may stand in a pattern. */
export const placesOf = (fields: Field[]): string[] =>
	[...fields.map(({ key }) => key), 'id'].map((key) => `{${key}}`);

/** Why a pattern cannot be used, if it cannot. */
export function patternProblem(pattern: string, fields: Field[]): string | undefined {
	const places = placesOf(fields);
	const unknown = pattern
		.match(/\{[^{}]*\}?|\}/g)
		?.find((place) => !places.includes(place.toLowerCase()));
	if (!unknown) return folderProblem(pattern);
	return __(
		'%1$s in the image address is not a field. Use one of these: %2$s.',
		unknown,
		places.join(' '),
	);
}

/** Why an address cannot start like this, if it cannot. */
export function folderProblem(address: string): string | undefined {
	if (isWebAddress(address)) return undefined;
	return __('“%s” is not a web address. Start it with https://, http:// or /.', address);
}
