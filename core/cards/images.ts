import type { Card, Manifest } from './types.ts';
import { showValue } from './values.ts';

/**
 * Where a card's image may be, best first. Stats are printed on the art, so each address
 * carries the revision: a publish makes browsers fetch it again.
 */
export function imageAddresses(card: Card, { settings, revision }: Manifest): string[] {
	const addresses = [false, true].map((plainQuotes) =>
		fillPattern(settings.imagePattern, card, plainQuotes),
	);
	return [...new Set(addresses)]
		.filter((address) => address !== '')
		.map((address) => `${address}${address.includes('?') ? '&' : '?'}v=${revision}`);
}

/** Empty if the pattern needs a value that the card lacks. */
function fillPattern(pattern: string, card: Card, plainQuotes: boolean): string {
	let complete = true;
	const address = pattern.replace(/\{(\w+)\}/g, (_, place: string) => {
		const key = place.toLowerCase();
		const text = Object.hasOwn(card, key) ? showValue(card[key], '') : '';
		complete &&= text !== '';
		// A lone surrogate would make encodeURIComponent throw.
		const whole = text.replace(/\p{Cs}/gu, '\ufffd');
		return encodeURIComponent(plainQuotes ? whole.replace(/[‘’]/g, "'") : whole);
	});
	return complete ? address : '';
}
