import { imageAddresses } from '../../core/cards/images.ts';
import type { Card, Manifest } from '../../core/cards/types.ts';

export interface CardImage {
	/** The best address that has not failed; absent when none is left. */
	address?: string;
	loaded: boolean;
	/** For the image's `load` and `error` events. */
	settle: (event: Event) => void;
}

/** Whether each address that has been tried gave an image. */
const outcomes = new Map<string, boolean>();

/** @param changed Called when there is something else to show. */
export function cardImage(
	card: Card,
	manifest: Manifest,
	size: 'full' | 'thumbnail',
	changed: () => void,
): CardImage {
	const address = imageAddresses(card, manifest, size).find((one) => outcomes.get(one) !== false);
	return {
		address,
		loaded: address !== undefined && outcomes.has(address),
		settle({ type }) {
			outcomes.set(address!, type === 'load');
			changed();
		},
	};
}

// Images that failed while the network was away deserve another try.
window.addEventListener('online', () => outcomes.forEach((ok, key) => ok || outcomes.delete(key)));
