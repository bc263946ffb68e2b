import type { Refusal } from '../../core/shared/refusal.ts';
import { site } from './site.ts';

/** The bytes of a file that the plugin ships. A host's HTML page in its place is refused too. */
export async function fetchPluginFile(
	path: string,
	refusal: (address: string) => Refusal,
): Promise<Uint8Array> {
	const address = site.pluginUrl + path;
	const response = await fetch(address, { cache: 'no-cache' }).catch(() => undefined);
	if (!response?.ok || response.headers.get('Content-Type')?.includes('html')) {
		throw refusal(address);
	}
	return new Uint8Array(await response.arrayBuffer());
}
