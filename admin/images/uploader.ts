import { __ } from '../../core/shared/i18n.ts';
import type { Transport } from '../../core/publish/index.ts';
import { fingerprint } from '../../core/revise/images/fingerprint.ts';
import type { ImageMatch } from '../../core/revise/images/match.ts';
import { Refusal } from '../../core/shared/refusal.ts';
import { hasCode } from '../shared/refusals.ts';
import type { Files } from '../shared/files.ts';
import { fitImage } from './scale.ts';

const LOOKUP_BATCH = 20;
/** Room in a request for the form around the file. */
const FORM_BYTES = 8192;
/** Just under nginx's default, the commonest limit that PHP cannot see. */
const USUAL_PROXY_BYTES = 1_000_000;
const MOST_FAILURES_IN_A_ROW = 3;
const OF_ONE_FILE = ['bad-image', 'kingdom_builder_not_an_image'];
const OF_EVERY_FILE = [
	'no-network',
	'login-expired',
	'no-room',
	'kingdom_builder_forbidden',
	'kingdom_builder_no_space',
];
const TOO_LARGE = ['host-too-large', 'kingdom_builder_image_too_large'];

const isAmong = (codes: string[], error: unknown) => codes.some((code) => hasCode(error, code));

type Host = { transport: Transport; maxBytes: number };

export interface Sent {
	match: ImageMatch;
	/** What its cards' `_image` or `_back` is to hold. */
	image?: string[];
	how?: 'whole' | 'scaled' | 'known';
	/** Why there is no image. */
	failure?: string;
}

/**
 * Puts each file in the media library unless it is there, and yields what became of it. It throws
 * where the next file would fail too.
 */
export async function* sendImages(
	transport: Transport,
	matches: ImageMatch[],
	files: Files,
): AsyncGenerator<Sent> {
	const host = { transport, maxBytes: Infinity };
	let failures = 0;
	for (let start = 0; start < matches.length; start += LOOKUP_BATCH) {
		const batch = matches.slice(start, start + LOOKUP_BATCH);
		const prints = new Map<ImageMatch, string>();
		for (const match of batch) {
			const bytes = await files
				.get(match.path)!
				.arrayBuffer()
				.catch(() => undefined);
			if (bytes) prints.set(match, fingerprint(new Uint8Array(bytes)));
			else yield { match, failure: __('The file has changed or moved. Choose it again.') };
		}
		if (!prints.size) continue;
		const { images, maxBytes } = (await transport('POST', '/images/lookup', {
			fingerprints: [...prints.values()],
		})) as { images: Record<string, string[]>; maxBytes: number | null };
		host.maxBytes = Math.min(host.maxBytes, (maxBytes ?? Infinity) - FORM_BYTES);

		for (const [match, print] of prints) {
			if (images[print]) {
				yield { match, image: images[print], how: 'known' };
				continue;
			}
			try {
				const [{ name }] = match.cards;
				const title = match.back ? __('Back of %s', name) : name;
				const sent = await send(files.get(match.path)!, print, title, host);
				images[print] = sent.image;
				failures = 0;
				yield { match, ...sent };
			} catch (error) {
				if (!(error instanceof Refusal) || isAmong(OF_EVERY_FILE, error)) throw error;
				if (!isAmong(OF_ONE_FILE, error) && ++failures === MOST_FAILURES_IN_A_ROW) throw error;
				yield { match, failure: error.message };
			}
		}
	}
}

/** Lowers the host's limit, for later files too, until it takes this one. */
async function send(original: File, print: string, title: string, host: Host) {
	for (;;) {
		const file = await fitImage(original, host.maxBytes);
		const form = new FormData();
		form.set('fingerprint', print);
		form.set('title', title.slice(0, 200));
		// Hosts' firewalls refuse an upload that has a quote in its name.
		form.set('file', file, file.name.replace(/['"]/g, ''));
		try {
			const { image } = (await host.transport('POST', '/images', form)) as { image: string[] };
			return { image, how: file === original ? 'whole' : 'scaled' } as const;
		} catch (error) {
			if (!isAmong(TOO_LARGE, error)) throw error;
			host.maxBytes =
				file.size > USUAL_PROXY_BYTES
					? Math.max(USUAL_PROXY_BYTES, file.size / 2)
					: file.size * 0.7;
		}
	}
}
