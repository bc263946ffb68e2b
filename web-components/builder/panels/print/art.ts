import type { ReactiveControllerHost } from 'lit';
import {
	type ImageKind,
	kindOfAddress,
	kindOfImage,
} from '../../../../core/builder/export/image-kind.ts';
import { backAddresses, imageAddresses } from '../../../../core/cards/images.ts';
import type { Card, Manifest } from '../../../../core/cards/types.ts';

/** A server that never answers must not hold up printing for ever. */
const PATIENCE_MS = 30_000;

/** Finds out about images, and renders its host again as it learns. Until then, an answer is undefined. */
export class Art {
	private readonly host: ReactiveControllerHost;
	private readonly addresses = new Map<string, string | null | undefined>();
	private readonly backs = new Map<string, string | null | undefined>();
	private readonly landscapes = new Set<string>();
	private readonly kinds = new Map<string, ImageKind | undefined>();

	constructor(host: ReactiveControllerHost) {
		this.host = host;
	}

	/** The first of a card's addresses that gives an image, or null if none does. */
	of(card: Card, manifest: Manifest): string | null | undefined {
		return this.learn(this.addresses, card.id, () =>
			this.firstThatLoads(imageAddresses(card, manifest)),
		);
	}

	/** The same for the card's own back. */
	backOf(card: Card, manifest: Manifest): string | null | undefined {
		const addresses = backAddresses(card, manifest);
		if (!addresses.length) return null;
		return this.learn(this.backs, card.id, () => this.firstThatLoads(addresses));
	}

	isLandscape(address: string): boolean {
		return this.landscapes.has(address);
	}

	kindAt(address: string): ImageKind | undefined {
		return this.learn(this.kinds, address, () => readKind(address));
	}

	private async firstThatLoads(addresses: string[]): Promise<string | null> {
		for (const address of addresses) {
			const image = await load(address);
			if (!image) continue;
			if (image.naturalWidth > image.naturalHeight) this.landscapes.add(address);
			return address;
		}
		return null;
	}

	private learn<T>(known: Map<string, T | undefined>, key: string, find: () => Promise<T>) {
		if (!known.has(key)) {
			known.set(key, undefined);
			void find().then((answer) => {
				known.set(key, answer);
				this.host.requestUpdate();
			});
		}
		return known.get(key);
	}
}

/** Another host lets a page read its files only with a CORS header. */
async function readKind(address: string): Promise<ImageKind> {
	try {
		const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) });
		if (response.ok) return kindOfImage(new Uint8Array(await response.arrayBuffer()));
	} catch {
		// The address is all there is to go by.
	}
	return kindOfAddress(address);
}

function load(address: string): Promise<HTMLImageElement | null> {
	return new Promise((resolve) => {
		const image = new Image();
		image.onload = () => resolve(image);
		image.onerror = () => resolve(null);
		image.src = address;
		setTimeout(resolve, PATIENCE_MS, null);
	});
}
