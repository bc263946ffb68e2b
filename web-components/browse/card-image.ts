import { imageAddresses } from '../../core/cards/images.ts';
import type { Card, Manifest } from '../../core/cards/types.ts';

export interface CardImage {
	/** The best address that has not failed; absent when none is left. */
	address?: string;
	loaded: boolean;
	/** Its width over its height, or 0 until it has loaded. */
	shape: number;
	/** For the image's `load` and `error` events. */
	settle: (event: Event) => void;
}

/** The shape of the image at each address that has been tried, or 0 if there was none. */
const shapes = new Map<string, number>();

/** @param changed Called when there is something else to show. */
export function cardImage(
	card: Card,
	manifest: Manifest,
	size: 'full' | 'thumbnail',
	changed: () => void,
): CardImage {
	return firstImage(imageAddresses(card, manifest, size), changed);
}

export function firstImage(addresses: string[], changed: () => void): CardImage {
	const address = addresses.find((one) => shapes.get(one) !== 0);
	const shape = shapes.get(address!) ?? 0;
	return {
		address,
		loaded: shape > 0,
		shape,
		settle({ type, target }) {
			const { naturalWidth, naturalHeight } = target as HTMLImageElement;
			// An SVG need not have a size.
			shapes.set(address!, type === 'load' ? naturalWidth / naturalHeight || 63 / 88 : 0);
			changed();
		},
	};
}

/** Loads an image that is not in the page. */
export function preload({ address, loaded, settle }: CardImage): void {
	if (address && !loaded)
		Object.assign(new Image(), { onload: settle, onerror: settle, src: address });
}

/** Whether the game's cards lie on their side, going by the images so far. A few do in many games. */
export function mostlyLandscape(): boolean {
	let lead = 0;
	for (const shape of shapes.values()) if (shape) lead += shape > 1 ? 1 : -2;
	return lead > 2;
}

// Images that failed while the network was away deserve another try.
window.addEventListener('online', () =>
	shapes.forEach((shape, key) => shape || shapes.delete(key)),
);
