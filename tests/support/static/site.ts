import { existsSync, readFileSync } from 'node:fs';
import type { OutgoingHttpHeaders } from 'node:http';
import { extname, join } from 'node:path';
import { ROOT } from '../../../tools/paths.ts';
import { serve } from '../serve.ts';
import { Databases, payloadText } from './databases.ts';
import { BUILD_PATH, POLICY, renderPage } from './page.ts';

const TYPES = { '.js': 'text/javascript', '.css': 'text/css', '.woff2': 'font/woff2' };
export const IMAGE = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63 88"><path fill="#f0f" d="M0 0h63v88H0z"/></svg>`;

type Answer = [status: number, headers?: OutgoingHttpHeaders, body?: string | Buffer];

const found = (type: string, body: string | Buffer, caching = 'no-store'): Answer => [
	200,
	{
		'Content-Type': `${type}; charset=utf-8`,
		'Cache-Control': caching,
		'Content-Security-Policy': POLICY,
	},
	body,
];

/**
 * Stands in for `startSite` where WordPress would only serve a page: the real build/, around cards
 * that are published in memory.
 *
 * @param locale `en-US`, or a language in languages/.
 */
export async function startStaticSite({ locale = 'en-US' } = {}) {
	const { url, close } = await serve((request, response) => {
		const address = new URL(request.url, url);
		const [status, headers, body] = hooks.intercept?.(address) ?? answer(address);
		response.writeHead(status, headers).end(body);
	});
	const databases = new Databases(`${url}/`);
	const pages: { content: string; change: (html: string) => string }[] = [];
	/** The paths at which there is an image, a magenta card. */
	const images = new Set<string>();
	/** Answers in the site's place, if it gives an answer. */
	const hooks: { intercept?: (address: URL) => Answer | undefined } = {};

	function answer({ pathname, searchParams }: URL): Answer {
		const query = Object.fromEntries(searchParams);
		if (pathname.startsWith(BUILD_PATH)) {
			const file = join(ROOT, 'build', pathname.slice(BUILD_PATH.length));
			if (existsSync(file)) return found(TYPES[extname(file)], readFileSync(file), 'max-age=3600');
		} else if (images.has(decodeURIComponent(pathname))) {
			return found('image/svg+xml', IMAGE, 'max-age=3600');
		} else if (query.kingdom_builder === 'current') {
			const { manifest } = databases.current(query.database) ?? {};
			const { database = null, revision = null } = manifest ?? {};
			const cardsUrl = manifest ? databases.cardsUrl(manifest) : null;
			return found('application/json', JSON.stringify({ database, revision, cardsUrl }));
		} else if (databases.revision(query.revision)) {
			return found('application/json', payloadText(databases.revision(query.revision)));
		} else if (query.page_id in pages) {
			const { content, change } = pages[query.page_id];
			return found('text/html', change(renderPage(content, databases, locale)));
		}
		return [404];
	}

	/** A page whose finished HTML passes through `change`, as it would through a host's plugin. */
	const alteredPage = (content: string, change: (html: string) => string) =>
		`${url}/?page_id=${pages.push({ content, change }) - 1}`;
	const createPage = async (content: string) => alteredPage(content, (html) => html);

	/** Only the routes that publish cards and install the sheet. */
	async function rest(method: string, route: string, body?) {
		const path = route.replace('/kingdom-builder/v1', '');
		const slug = /(?<=^\/databases\/)[^/]+/.exec(path)?.[0];
		const handle = {
			'GET /databases': () => databases.manifests().map(databases.summary),
			[`POST /databases/${slug}/chunks`]: () => databases.addChunk(body),
			[`POST /databases/${slug}/revisions`]: () => databases.addRevision(slug, body),
			'GET /freed-slugs': () => [],
			'PUT /reference': () => body,
			'POST /reference/page': async () => ({
				link: await createPage(`<!-- wp:kingdom-builder/reference ${JSON.stringify(body)} /-->`),
			}),
		}[`${method} ${path}`];
		if (!handle) throw new Error(`The static site has no ${method} ${route}.`);
		return { status: 200, body: await handle() };
	}

	return { url, images, hooks, rest, createPage, alteredPage, stop: close };
}
