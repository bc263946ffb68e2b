import type { Card, Manifest, Settings } from './types.ts';
import { showValue } from './values.ts';

const WEB_ADDRESS = /^(https?:\/)?\//i;
/** With a space after the colon it is a name, as in `Ward: Fire.jpg`. */
const SCHEME = /^[a-z][\w+.-]*:\S/i;

/** Where a card's image may be, best first: the media library, the image column, the pattern, and the pattern with each former name. */
export function imageAddresses(
	card: Card,
	{ settings, revision }: Manifest,
	size: 'full' | 'thumbnail' = 'full',
): string[] {
	const { imagePattern, imageField, imageFolder } = settings;
	// Stats are printed on the art, so a publish must make browsers fetch it again.
	const own = (make: (plainQuotes: boolean) => string) =>
		[make(false), make(true)].map(
			(address) => address && `${address}${address.includes('?') ? '&' : '?'}v=${revision}`,
		);
	const fromCell = (cell: string) => {
		// It may be signed, so nothing is added to it.
		if (WEB_ADDRESS.test(cell)) return cell;
		if (!imageFolder || SCHEME.test(cell)) return [];
		const folder = imageFolder.replace(/[^/=]$/, '$&/');
		return own((plain) => folder + encode(cell, plain).replace(/%2F|%5C/g, '/'));
	};
	const [, full, thumbnail] = card._image ?? [];
	const addresses = [
		size === 'thumbnail' ? thumbnail : '',
		full,
		...[(imageField && card[imageField]) ?? []]
			.flat()
			.map(String)
			.filter(Boolean)
			.flatMap(fromCell),
		...[card, ...(card._aliases ?? []).map((name) => ({ ...card, name })).reverse()].flatMap(
			(named) => own((plain) => fillPattern(imagePattern, named, plain)),
		),
	];
	return [...new Set(addresses)].filter((address) => address && isWebAddress(address));
}

/** Where a card's own back may be, in the same order. */
export function backAddresses(card: Card, manifest: Manifest): string[] {
	const settings = forBacks(manifest.settings);
	return imageAddresses({ ...card, _image: card._back }, { ...manifest, settings });
}

/** The settings with the backs' address and column in place of the fronts'. The folder serves both. */
export const forBacks = (settings: Settings): Settings => ({
	...settings,
	imagePattern: settings.backPattern ?? '',
	imageField: settings.backField,
});

/** Whether it is http, https or relative. Whatever precedes an early colon counts as a scheme. */
export const isWebAddress = (address: string): boolean =>
	WEB_ADDRESS.test(address) || !/^[^/?#]*:/.test(address);

/** Empty if the pattern needs a value that the card lacks. */
export function fillPattern(pattern: string, card: Card, plainQuotes = false): string {
	let complete = true;
	const address = pattern.replace(/\{(\w+)\}|<card-name>/gi, (_, place = 'name') => {
		const key = place.toLowerCase();
		const text = Object.hasOwn(card, key) ? showValue(card[key], '') : '';
		complete &&= text !== '';
		return encode(text, plainQuotes);
	});
	return complete ? address : '';
}

function encode(text: string, plainQuotes: boolean): string {
	// A lone surrogate would make encodeURIComponent throw.
	const whole = text.replace(/\p{Cs}/gu, '\ufffd');
	return encodeURIComponent(plainQuotes ? whole.replace(/[‘’]/g, "'") : whole);
}
