import { registerRoute } from 'workbox-routing/registerRoute.js';
import { CacheOnly } from 'workbox-strategies/CacheOnly.js';
import { NetworkOnly } from 'workbox-strategies/NetworkOnly.js';
import { pageOf } from './addresses.ts';
import { isOpaque } from './download.ts';
import { endsKeeping } from './obstacle.ts';
import { renew } from './renew.ts';
import { askSite, type Standing } from './site.ts';
import { type Copy, FORMAT, Store } from './store.ts';
import { Tabs } from './tabs.ts';
import { type FetchEvent, KEPT, type WorkerScope } from './worker-scope.ts';

/** How long the network is waited for where its answer is better than the copy's. */
const PATIENCE_MS = 3000;

/** A tab that stays open has the site asked again this seldom. */
const QUIET_MS = 600_000;

const worker = self as unknown as WorkerScope;
const store = new Store(worker.registration.scope);
const tabs = new Tabs(store);
const network = new NetworkOnly();
let askedAt = 0;

const fromNetwork = (event: FetchEvent) => network.handle({ event, request: event.request });

const fromCache = (event: FetchEvent, cacheName: string, request: string) =>
	new CacheOnly({ cacheName, matchOptions: { ignoreVary: true } })
		.handle({ event, request })
		.catch(() => undefined);

/** The result, unless it fails or is late. */
const inTime = <T>(work: Promise<T>): Promise<T | undefined> =>
	Promise.race([
		work.catch(() => undefined),
		new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS)),
	]);

const copiesInTabs = () => tabs.copies((client) => worker.clients.get(client));

/** Asks the site how the page stands, and then follows it in the background. */
function followSite(event: FetchEvent, copy: Copy): Promise<Standing> {
	askedAt = Date.now();
	const asking = askSite(store.page, copy.databases);
	const following = async () => {
		const standing = await asking;
		(await tabs.ready).loggedIn = standing.loggedIn;
		await tabs.save();
		await renew(store, standing, copiesInTabs);
	};
	event.waitUntil(
		following().catch((error: unknown) => (endsKeeping(error) ? leave() : undefined)),
	);
	return asking;
}

async function leave(): Promise<void> {
	await tabs.end();
	await worker.registration.unregister();
	await store.clear();
}

/** The login's own cookie is hidden from scripts, so this goes by what comes with it. */
async function seemsLoggedIn({ referrer }: Request): Promise<boolean> {
	if ((await tabs.ready).loggedIn || /\/wp-(admin\/|login\.php)/.test(referrer)) return true;
	const cookies = (await worker.cookieStore?.getAll().catch(() => [])) ?? [];
	return cookies.some(({ name }) => /^(kingdom_builder_login_|wp-settings-time-)/.test(name));
}

async function answerPage(event: FetchEvent): Promise<Response> {
	const [copy, loggedIn] = await Promise.all([store.copy(), seemsLoggedIn(event.request)]);
	// Something else has emptied the caches, unless a tab is about to fill them.
	if (!copy) event.waitUntil(store.exclusively(async () => (await store.copy()) ?? leave()));
	// A newer format is for the newer worker, which the browser is fetching.
	if (copy?.format !== FORMAT) return fromNetwork(event);

	// A prefetch, as WordPress makes when a link is pressed, names no tab to hold to the copy.
	if (!event.resultingClientId) {
		void followSite(event, copy);
		return fromNetwork(event);
	}

	// Before anything is awaited, or an update could delete this copy under the tab.
	const holding = tabs.hold(event.resultingClientId, copy);
	const kept = await fromCache(event, store.cacheOf(copy.id), store.page);
	await holding;
	event.waitUntil(tabs.save());
	const standing = followSite(event, copy);
	if (kept && !loggedIn) return kept;

	// Only the site can answer the question, so a captive portal's page is never shown.
	const isSite = standing.then(() => true, endsKeeping);
	const asking = fromNetwork(event);
	const [live, isOwn] = (await inTime(Promise.all([asking, isSite]))) ?? [];
	if (kept && !(live && isOwn && live.status < 500)) return kept;
	const tab = (await tabs.ready).tabs[event.resultingClientId];
	if (tab) tab.live = true;
	event.waitUntil(tabs.save());
	return asking;
}

async function answerFile(event: FetchEvent): Promise<Response> {
	const { url, mode, destination } = event.request;
	const tab = await tabs.of(event.clientId);
	if (!tab) return fromNetwork(event);
	if (Date.now() - askedAt > QUIET_MS) {
		askedAt = Date.now();
		const asking = store
			.copy()
			.then(async (copy) => copy?.format === FORMAT && followSite(event, copy));
		event.waitUntil(asking.catch(() => {}));
	}
	// A page from the network needs the network's scripts. A chunk's name says what it holds.
	const isCode = destination === 'script' || destination === 'style';
	if (tab.live && isCode && !url.includes('/chunks/')) return fromNetwork(event);

	const address = url.split('#')[0]!;
	const files = store.cacheOf(tab.copy);
	const kept =
		(await fromCache(event, files, address)) ?? (await fromCache(event, store.art, address));
	const otherSize = !kept && tab.sizes?.[address];
	const standIn = otherSize ? await fromCache(event, files, otherSize) : kept;
	if (!standIn || (isOpaque(standIn) && mode !== 'no-cors')) return fromNetwork(event);
	// An opaque image may be an error that could not be seen.
	const isSure = kept && !(isOpaque(kept) && destination === 'image');
	if (isSure) return kept;
	const live = await inTime(fromNetwork(event));
	return live && (live.ok || isOpaque(live)) ? live : standIn;
}

// A scope is a prefix, and the front page's is the whole site. What matches no route is left alone.
registerRoute(
	({ request }) => request.mode === 'navigate' && pageOf(request.url) === store.page,
	({ event }) => answerPage(event as FetchEvent),
);
registerRoute(
	({ request, event }) =>
		request.mode !== 'navigate' &&
		!['audio', 'video'].includes(request.destination) &&
		// What a tab fetches in order to make a copy.
		!(request.cache === 'no-cache' && !request.destination) &&
		// A worker that has just started cannot know the tabs yet.
		(!tabs.visits || (event as FetchEvent).clientId in tabs.visits.tabs),
	({ event }) => answerFile(event as FetchEvent),
);

// It holds no files of its own, so a new one may serve the old one's tabs.
worker.addEventListener('install', () => void worker.skipWaiting());

worker.addEventListener('message', (event) => {
	if (event.data?.type !== KEPT) return;
	const { loggedIn } = event.data;
	askedAt = Date.now();
	const adopt = async () => {
		const copy = await store.copy();
		if (!copy) return;
		(await tabs.ready).loggedIn = loggedIn;
		await tabs.adopt(event.source.id, copy);
		const wanted = [copy.id, ...(await copiesInTabs())];
		await store.sweep((id) => !wanted.includes(id));
		await worker.clients.claim();
	};
	event.waitUntil(store.exclusively(adopt).finally(() => event.ports[0]?.postMessage(null)));
});
