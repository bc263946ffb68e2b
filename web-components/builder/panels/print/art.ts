import type { ReactiveControllerHost } from 'lit';
import { imageAddresses } from '../../../../core/cards/images.ts';
import type { Card, Manifest } from '../../../../core/cards/types.ts';

/** A server that never answers must not hold up printing for ever. */
const PATIENCE_MS = 30_000;

/** Finds which of each card's image addresses works, and renders its host again as it learns. */
export class Art {
	private readonly host: ReactiveControllerHost;
	private readonly found = new Map<string, string | null | undefined>();

	constructor(host: ReactiveControllerHost) {
		this.host = host;
	}

	/** Null if no address gives an image; undefined while they are being tried. */
	of(card: Card, manifest: Manifest): string | null | undefined {
		if (!this.found.has(card.id)) {
			this.found.set(card.id, undefined);
			void firstThatLoads(imageAddresses(card, manifest)).then((address) => {
				this.found.set(card.id, address);
				this.host.requestUpdate();
			});
		}
		return this.found.get(card.id);
	}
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
