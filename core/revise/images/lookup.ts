import type { Transport } from '../../publish/index.ts';

/** As many as the site takes at once. */
const BATCH = 100;

/** What `_image` holds for each of these that is in the site's media library, by its fingerprint. */
export async function lookUpImages(
	transport: Transport,
	by: 'fingerprints' | 'ids',
	wanted: (string | number)[],
): Promise<Record<string, string[]>> {
	const found = {};
	const unique = [...new Set(wanted)];
	for (let start = 0; start < unique.length; start += BATCH) {
		const body = { [by]: unique.slice(start, start + BATCH) };
		const { images } = (await transport('POST', '/images/lookup', body)) as { images: object };
		Object.assign(found, images);
	}
	return found;
}
