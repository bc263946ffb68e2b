import { fetchCards, fetchFiles, findPicture } from './contents.ts';
import { bytesOf, Downloads, inTurn, isFound } from './download.ts';
import { Obstacle } from './obstacle.ts';
import type { Picture } from './pictures.ts';
import { askSite, fetchPage } from './site.ts';
import { type Copy, FORMAT, type Store } from './store.ts';

const HOUR_MS = 3_600_000;

/** Menus, widgets and translations change without the site's version. */
const LIFE_MS = 24 * HOUR_MS;

/** How many pictures stand for them all in an estimate. */
const SAMPLE = 12;

interface Order {
	id: string;
	withArt: boolean;
	onProgress?: (done: number, all: number) => void;
	signal?: AbortSignal;
}

async function survey(address: string, signal?: AbortSignal) {
	const downloads = new Downloads(address, signal);
	const page = await fetchPage(address, signal);
	await askSite(address, page.databases, signal);
	const { payloads, symbols, pictures } = await fetchCards(address, page.cards, downloads);
	const whole = new Map([[address, page.response], ...payloads]);
	const files = { ...page, others: [...page.others, ...symbols] };
	return { downloads, page, whole, files, pictures };
}

const sum = (responses: Iterable<Response>): number =>
	[...responses].reduce((bytes, response) => bytes + bytesOf(response), 0);

export async function measure(address: string): Promise<{ pageBytes: number; artBytes: number }> {
	const { downloads, whole, files, pictures } = await survey(address);
	const nowhere = async () => undefined;
	const { bytes } = await fetchFiles(files, downloads, { earlier: nowhere, put: nowhere }, nowhere);

	// A card's sizes and its back follow one another, so an even step could meet only one kind.
	const count = Math.min(SAMPLE, pictures.length);
	const step = pictures.length / count;
	const sample = Array.from(
		{ length: count },
		(_, place) => pictures[Math.floor(place * step) + (place % Math.floor(step))]!,
	);
	let sampled = 0;
	await inTurn(sample, async (picture) => {
		const { answers } = await findPicture(picture, (one) => downloads.get(one));
		sampled += sum(answers.values());
	});
	return { pageBytes: bytes + sum(whole.values()), artBytes: count && Math.round(sampled * step) };
}

/** Stores a whole copy beside the one in use, which it leaves as it is. */
export async function makeCopy(
	store: Store,
	{ id, withArt, onProgress, signal }: Order,
): Promise<{ copy: Copy; missingArt: number; loggedIn: boolean }> {
	const earlier = await store.copy();
	const { downloads, page, whole, files, pictures } = await survey(store.page, signal);
	const wanted = withArt ? pictures : [];
	const cache = await caches.open(store.cacheOf(id));
	await store.claimArt(id, wanted.flat());
	for (const [address, response] of whole) await cache.put(address, response);

	let fileCount = 0;
	const stored = await fetchFiles(
		files,
		downloads,
		{
			earlier: async (address) =>
				earlier && caches.match(address, { cacheName: store.cacheOf(earlier.id) }),
			put: (address, response) => cache.put(address, response),
		},
		(done, all) => onProgress?.(done, (fileCount = all) + wanted.length),
	);
	const art = await storeArt(store, wanted, downloads, (done) =>
		onProgress?.(fileCount + done, fileCount + wanted.length),
	);

	// This fails if the connection was lost on the way, and differs if the files changed under us.
	const { version, loggedIn } = await askSite(store.page, page.databases, signal);
	if (version !== page.version) throw new Obstacle('changed');

	const at = Date.now();
	const copy = {
		format: FORMAT,
		id,
		version,
		cards: page.cards,
		databases: page.databases,
		withArt,
		bytes: sum(whole.values()) + stored.bytes + art.bytes,
		at,
		due: at + (stored.unanswered + art.unanswered ? HOUR_MS : LIFE_MS),
		sizes: page.sizes,
	};
	return { copy, missingArt: art.missing, loggedIn };
}

/** Fetches only what is not there, so an update that was cut off goes on where it stopped. */
async function storeArt(
	store: Store,
	pictures: Picture[],
	downloads: Downloads,
	onPicture: (done: number) => void,
) {
	const result = { bytes: 0, missing: 0, unanswered: 0 };
	if (!pictures.length) return result;
	const cache = await caches.open(store.art);
	const counted = new Set<string>();
	let done = 0;
	await inTurn(pictures, async (picture) => {
		downloads.signal?.throwIfAborted();
		const held = new Set<string>();
		const found = await findPicture(picture, async (address) => {
			const response = await cache.match(address, { ignoreVary: true });
			if (!response || !isFound(response)) return downloads.get(address);
			held.add(address);
			return response;
		});
		// With the 404s before it, so that no bad network is waited for on the way to a picture.
		for (const [address, response] of found.isFound ? found.answers : []) {
			if (!counted.has(address)) result.bytes += bytesOf(response);
			counted.add(address);
			if (!held.has(address)) await cache.put(address, response);
		}
		if (!found.isFound) result.missing++;
		if (found.isUnanswered) result.unanswered++;
		onPicture(++done);
	});
	return result;
}
