import { type IncomingMessage, request, type RequestListener } from 'node:http';
import type { Page } from 'playwright-core';
import { serve } from './serve.ts';
import type { Site } from './site.ts';

export const NO_SIGNAL: RequestListener = (asked) => void asked.socket.destroy();

export const answering =
	(status: number, body = '', headers = {}): RequestListener =>
	(_, answer) =>
		void answer.writeHead(status, { 'Content-Type': 'text/html', ...headers }).end(body);

/** Moves a site behind a network that a test controls. */
export async function enterHall(site: Site) {
	const { hostname, port, pathname } = new URL(site.url);
	const hall = {
		/** Picks what answers a request in the site's place, if anything does. */
		trouble: undefined as ((asked: IncomingMessage) => RequestListener | false) | undefined,
		asked: [] as string[],
	};
	const { url: origin, close } = await serve((asked, answer) => {
		const { method, url: path, headers } = asked;
		hall.asked.push(`${method} ${path}`);
		const instead = hall.trouble?.(asked);
		if (instead) return instead(asked, answer);
		const onward = request({ hostname, port, method, path, headers }, (answered) =>
			answered.pipe(answer.writeHead(answered.statusCode!, answered.headers)),
		);
		asked.pipe(onward.on('error', () => answer.destroy()));
	});
	const url = origin + pathname.replace(/\/$/, '');
	await site.php(`update_option( 'home', '${url}' ); update_option( 'siteurl', '${url}' );`);
	return Object.assign(hall, { url, close });
}

/** Calls the page's keeper. A refusal comes back as `{ code, message }`. */
export const callKeeper = (page: Page, method: string, withArt = false) =>
	page
		.locator('kb-builder, kb-reference, kb-spellbook')
		.first()
		.evaluate(
			async (host: any, [method, withArt]) => {
				const keeper = await host.keeper();
				const result = keeper[method](withArt, () => {}, new AbortController().signal);
				return result.catch(({ code, message }) => ({ code, message }));
			},
			[method, withArt] as const,
		);

/** The scopes of the origin's workers, and the names of its caches. */
export const stored = (page: Page) =>
	page.evaluate(async () => ({
		workers: (await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope).sort(),
		caches: await caches.keys(),
	}));

/** The record of the copy that a page's next visit will get. */
export const copyOf = (page: Page, address: string) =>
	page.evaluate(async (cacheName) => {
		return (await caches.match('/kingdom-builder/copy.json', { cacheName }))?.json();
	}, `kingdom-builder ${address} index`);
