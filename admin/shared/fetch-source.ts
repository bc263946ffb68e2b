import type { Transport } from '../../core/publish/index.ts';

export interface FetchedFile {
	name: string;
	bytes: Uint8Array<ArrayBuffer>;
}

/** Has the site fetch a Google Sheet or a file's address, which a browser may not read itself. */
export async function fetchSource(transport: Transport, url: string): Promise<FetchedFile> {
	const answer = await transport('POST', '/fetch', { url });
	const { name, base64 } = answer as { name: string; base64: string };
	const binary = atob(base64);
	const bytes = new Uint8Array(binary.length);
	for (let place = 0; place < bytes.length; place++) bytes[place] = binary.charCodeAt(place);
	return { name, bytes };
}
