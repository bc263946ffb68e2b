import type { ReactiveControllerHost } from 'lit';
import {
	type ImageKind,
	kindOfAddress,
	kindOfImage,
} from '../../../../core/builder/export/image-kind.ts';
import { imageAddresses } from '../../../../core/cards/images.ts';
import type { Card, Manifest } from '../../../../core/cards/types.ts';

/** A server that never answers must not hold up printing for ever. */
const PATIENCE_MS = 30_000;

/** Finds out about images, and renders its host again as it learns. Until then, an answer is undefined. */
export class Art {
	private readonly host: ReactiveControllerHost;
	private readonly addresses = new Map<string, string | null | undefined>();
	private readonly kinds = new Map<string, ImageKind | undefined>();

	constructor(host: ReactiveControllerHost) {
		this.host = host;
	}

	/** The first of a card's addresses that gives an image, or null if none does. */
	of(card: Card, manifest: Manifest): string | null | undefined {
		return this.learn(this.addresses, card.id, () =>
			firstThatLoads(imageAddresses(card, manifest)),
		);
	}

	kindAt(address: string): ImageKind | undefined {
		return this.learn(this.kinds, address, () => readKind(address));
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

async function firstThatLoads(addresses: string[]): Promise<string | null> {
	for (const address of addresses) if (await loads(address)) return address;
	return null;
}

function loads(address: string): Promise<boolean> {
	return new Promise((resolve) => {
		const image = new Image();
		image.onload = () => resolve(true);
		image.onerror = () => resolve(false);
		image.src = address;
		setTimeout(resolve, PATIENCE_MS, false);
	});
}
