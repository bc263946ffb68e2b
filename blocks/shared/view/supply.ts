import { Catalog } from '../../../core/cards/catalog.ts';
import { toDatabase } from '../../../core/cards/rows.ts';
import type { Database, Payload } from '../../../core/cards/types.ts';
import { __, setTranslations, type Translations } from '../../../core/shared/i18n.ts';
import { readPart } from './markup.ts';
import { readCards } from './read-cards.ts';
import { inSlices } from '../../../web-components/shared/slices.ts';

interface SitePart {
	scope: string;
	currentUrl: string;
	cardsUrl: string | null;
	translations: Translations;
}

/** Nulls where the site has no such database. */
type Current = { revision: string; cardsUrl: string } | { revision: null; cardsUrl: null };

/** An element that shows a database. */
export interface CardHost extends HTMLElement {
	site?: string;
	database?: Database | null;
	trouble?: string;
}

/** Gives the host the cards in its markup at once, then the rest of them or newer ones. */
export async function supplyCards(host: CardHost): Promise<void> {
	const site = await supplyInline(host);
	if (site) await catchUp(host, site);
}

/** Gives the host the cards in its markup. */
export async function supplyInline(host: CardHost): Promise<SitePart | undefined> {
	const site = await readPart<SitePart>(host, 'site');
	if (!site) return undefined;
	setTranslations(site.translations);
	host.site = site.scope;
	// A browser that cannot unzip, or a plugin that mangles the markup, leaves the address.
	const inline = await readPart<Payload>(host, 'cards').catch(() => undefined);
	if (inline) host.database = toDatabase(inline);
	return site;
}

/** Gives the host the rest of its cards, or newer ones. */
export async function catchUp(host: CardHost, site: SitePart): Promise<void> {
	const isWhole = (): boolean =>
		!!host.database && host.database.cards.length >= host.database.manifest.count;
	// No page cache keeps a POST, so the answer is current even where this page is not.
	const asking = request<Current>(site.currentUrl, 'POST', (response) => response.json());
	if (!isWhole() && site.cardsUrl) await loadCards(host, site.cardsUrl);
	const current = await asking;
	if (current?.revision && (current.revision !== host.database?.manifest.revision || !isWhole())) {
		await loadCards(host, current.cardsUrl);
	}
	host.database ??= null;
	const failed = !isWhole() && !!(site.cardsUrl ?? current?.revision);
	host.trouble = failed
		? __('Not all the cards could be loaded. Check your connection and reload the page.')
		: undefined;
	if (failed) window.addEventListener('online', () => void catchUp(host, site), { once: true });
}

async function loadCards(host: CardHost, url: string): Promise<void> {
	// A cache that ignores the query string answers a GET with the home page.
	const database =
		(await request(url, 'GET', readCards)) ?? (await request(url, 'POST', readCards));
	if (database?.manifest.format === 1) host.database = await inSlices(Catalog.prepare(database));
}

async function request<T>(
	address: string,
	method: 'GET' | 'POST',
	read: (response: Response) => Promise<T>,
): Promise<T | undefined> {
	try {
		const response = await fetch(address, { method });
		return response.ok ? await read(response) : undefined;
	} catch {
		return undefined;
	}
}
