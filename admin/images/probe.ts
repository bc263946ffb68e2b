import { site } from '../shared/site.ts';

const TIMEOUT_MS = 20_000;

/** An address as a page at the site's home would read it. */
export function absolute(address: string): string {
	try {
		return new URL(address, site.homeUrl).href;
	} catch {
		return address;
	}
}

/** The first address from which the browser can show an image. Meaningless once aborted. */
export async function firstImage(addresses: string[], signal: AbortSignal) {
	for (const address of addresses) {
		if (!signal.aborted && (await loads(address, signal))) return address;
	}
	return undefined;
}

function loads(address: string, signal: AbortSignal): Promise<boolean> {
	return new Promise((resolve) => {
		const image = new Image();
		const finish = ({ type }: { type?: string } = {}) => {
			clearTimeout(timer);
			signal.removeEventListener('abort', finish);
			// This ends a request that is still open.
			image.removeAttribute('src');
			resolve(type === 'load');
		};
		const timer = setTimeout(() => finish(), TIMEOUT_MS);
		signal.addEventListener('abort', finish);
		image.onload = finish;
		image.onerror = () => finish();
		image.src = address;
	});
}
