import { toDatabase } from '../../core/cards/rows.ts';
import type { Database } from '../../core/cards/types.ts';
import { bytesOf, type Downloads, inTurn, isFound, isOpaque } from './download.ts';
import { namedInStyle } from './named-files.ts';
import { Obstacle } from './obstacle.ts';
import { type Picture, picturesOf, symbolsOf } from './pictures.ts';
import type { VisitorsPage } from './site.ts';

/** Where files go as they arrive. */
export interface Shelf {
	/** What stands in for a file whose host does not answer. */
	earlier(address: string): Promise<Response | undefined>;
	put(address: string, response: Response): Promise<unknown>;
}

export interface Cards {
	payloads: Map<string, Response>;
	symbols: string[];
	pictures: Picture[];
}

/** Fetches each database whole, and lists the images that it names. */
export async function fetchCards(
	page: string,
	addresses: string[],
	downloads: Downloads,
): Promise<Cards> {
	const payloads = new Map<string, Response>();
	const databases: Database[] = [];
	for (const address of addresses) {
		const response = await downloads.get(address);
		try {
			databases.push(toDatabase(await response!.clone().json()));
		} catch {
			throw new Obstacle('unreachable');
		}
		payloads.set(address, response!);
	}
	return { payloads, symbols: symbolsOf(databases, page), pictures: picturesOf(databases, page) };
}

/**
 * Fetches all that a page names, and all that its style sheets do. Without one of the plugin's files
 * or the site's styles there is no copy. Other files may be blocked, or long gone.
 */
export async function fetchFiles(
	{ styles, others, build }: Pick<VisitorsPage, 'styles' | 'others' | 'build'>,
	downloads: Downloads,
	shelf: Shelf,
	onFile: (done: number, all: number) => void,
): Promise<{ bytes: number; unanswered: number }> {
	const sheets = new Set(styles);
	const known = new Set([...styles, ...others]);
	const result = { bytes: 0, unanswered: 0 };
	let done = 0;

	async function take(address: string): Promise<void> {
		let response = await downloads.get(address);
		if (address.startsWith(build) && !(response && isFound(response))) {
			throw new Obstacle('unreachable');
		}
		if (!response) {
			if (sheets.has(address) && downloads.isLocal(address)) throw new Obstacle('unreachable');
			result.unanswered++;
			response = await shelf.earlier(address);
		}
		if (response?.ok && sheets.has(address)) {
			const named = namedInStyle(await response.clone().text(), address);
			for (const sheet of named.styles) sheets.add(sheet);
			for (const file of [...named.styles, ...named.others]) known.add(file);
		}
		if (response) {
			result.bytes += bytesOf(response);
			await shelf.put(address, response);
		}
		onFile(++done, known.size);
	}

	while (done < known.size) await inTurn([...known].slice(done), take);
	return result;
}

/**
 * Tries a picture's addresses as the page will, and returns the answers up to the one that has it.
 * An opaque answer may be a 404, so the search goes on after one.
 */
export async function findPicture(
	picture: Picture,
	get: (address: string) => Promise<Response | undefined>,
): Promise<{ answers: Map<string, Response>; isFound: boolean; isUnanswered: boolean }> {
	const answers = new Map<string, Response>();
	let isUnanswered = false;
	for (const address of picture) {
		const response = await get(address);
		if (response) answers.set(address, response);
		else isUnanswered = true;
		if (response?.ok) return { answers, isFound: true, isUnanswered };
	}
	return { answers, isFound: [...answers.values()].some(isOpaque), isUnanswered };
}
