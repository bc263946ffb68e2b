import { addressFor, storable } from './addresses.ts';
import { type Element, elementsIn, type NamedFiles, namedInPage } from './named-files.ts';
import { Obstacle } from './obstacle.ts';

/** What php/Offline/Standing.php says of a page that may be kept. */
export interface Standing {
	/** Changes with the plugin, the theme and the post. */
	version: string;
	/** Where each database's current cards are. */
	cards: string[];
	loggedIn: boolean;
}

/** A page as a visitor gets it. */
export interface VisitorsPage extends NamedFiles {
	response: Response;
	version: string;
	/** As its blocks name them. An empty slug is the default database. */
	databases: string[];
	cards: string[];
	/** The folder of the plugin's built files. */
	build: string;
}

/** For an answer to begin. Its body may take as long as it needs. */
const PATIENCE_MS = 30_000;

/** The worker knows these requests by their `cache`, and leaves them alone. */
export async function request(
	address: string,
	signal?: AbortSignal,
	init?: RequestInit,
): Promise<Response> {
	let timer;
	const late = new Promise<never>((_, reject) => {
		timer = setTimeout(() => reject(new Obstacle('unreachable')), PATIENCE_MS);
	});
	try {
		const asking = fetch(address, { cache: 'no-cache', credentials: 'omit', signal, ...init });
		return await Promise.race([asking, late]);
	} finally {
		clearTimeout(timer);
	}
}

/** A POST, which no page cache keeps. */
async function post(
	address: string,
	fields: Record<string, string>,
	signal?: AbortSignal,
	credentials: RequestCredentials = 'omit',
): Promise<{ response: Response; text: string }> {
	try {
		const body = new URLSearchParams(fields);
		const response = await request(address, signal, { method: 'POST', body, credentials });
		return { response, text: await response.text() };
	} catch {
		throw new Obstacle('unreachable');
	}
}

/** Tells a whole page of this site from a captive portal's, and from one that an error cut short. */
const isWordPress = ({ ok, headers }: Response, html: string): boolean =>
	ok &&
	/<\/html>/i.test(html) &&
	(/\/wp-(content|includes)\//.test(html) || !!headers.get('Link')?.includes('api.w.org'));

/** Asks whether a page may be kept, and how it stands. Throws an Obstacle unless it may. */
export async function askSite(
	page: string,
	databases: string[],
	signal?: AbortSignal,
): Promise<Standing> {
	const { response, text } = await post(
		addressFor(page, 'standing'),
		{ databases: JSON.stringify(databases) },
		signal,
		'same-origin',
	);
	if (response.ok && text.startsWith('{"kingdomBuilder":')) {
		const answer: Standing & { refused?: 'private' | 'off' } = JSON.parse(text).kingdomBuilder;
		if (answer.refused) throw new Obstacle(answer.refused);
		return answer;
	}
	// Without the plugin, WordPress ignores the query and shows a page.
	const isMissing = [404, 410].includes(response.status) && !response.redirected;
	throw new Obstacle(isMissing || isWordPress(response, text) ? 'gone' : 'unreachable');
}

/** Fetches a page without cookies. Throws an Obstacle if a visitor finds no cards there. */
export async function fetchPage(page: string, signal?: AbortSignal): Promise<VisitorsPage> {
	const { response, text } = await post(page, { kingdom_builder: 'copy' }, signal);
	const elements = elementsIn(text);
	const sites = parts<{ currentUrl: string; cardsUrl: string | null }>(elements, 'site');
	const [own] = parts<{ version: string; files: string[] }>(elements, 'files-to-keep');
	const build = elements.find(
		({ tag, attributes }) => tag === 'script' && attributes.id === 'kingdom_builder_build',
	);
	if (!response.ok || !own || !build || !sites.length) {
		// The site's own reason comes first. It also shows that this answer was the site's.
		await askSite(page, [], signal);
		const isClosed =
			[401, 403].includes(response.status) || (!sites.length && isWordPress(response, text));
		throw new Obstacle(isClosed ? 'private' : 'unreachable');
	}

	const named = namedInPage(elements, page);
	const folder = new URL(build.text.trim(), page).href;
	const hasManifest = elements.some(
		({ tag, attributes }) => tag === 'link' && /\bmanifest\b/i.test(attributes.rel ?? ''),
	);
	const manifest = hasManifest ? [] : [addressFor(page, 'manifest')];
	const links = manifest.map(
		(href) => `<link rel="manifest" href="${href.replaceAll('&', '&amp;')}">`,
	);
	const slugs = sites.map(({ currentUrl }) => new URL(currentUrl).searchParams.get('database')!);
	return {
		...named,
		others: storable([...named.others, ...own.files, ...manifest], folder),
		response: withBody(
			response,
			new Blob([text.replace(/<\/head>/i, (end) => links.join('') + end)]),
		),
		version: own.version,
		databases: [...new Set(slugs)],
		cards: storable(
			sites.map(({ cardsUrl }) => cardsUrl ?? ''),
			page,
		),
		build: folder,
	};
}

const parts = <T>(elements: Element[], name: string): T[] =>
	elements
		.filter(({ tag, attributes }) => tag === 'script' && attributes['data-part'] === name)
		.map(({ text }) => JSON.parse(atob(text)));

/** An answer that is fit to store: it states its true size, and that it came by no redirect. */
export function withBody({ headers: sent, status }: Response, body: Blob): Response {
	const headers = new Headers(sent);
	for (const name of ['Content-Encoding', 'Vary']) headers.delete(name);
	headers.set('Content-Length', String(body.size));
	return new Response(body, { headers, status: status === 204 ? 200 : status });
}
