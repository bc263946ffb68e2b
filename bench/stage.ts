import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, BrowserContext, BrowserContextOptions } from 'playwright-core';
import { byName } from '../core/cards/order.ts';
import type { Card } from '../core/cards/types.ts';
import { loadCards, publish, REST_NAMESPACE, type Transport } from '../core/publish/index.ts';
import { installDemo } from '../demo/install.ts';
import { launchBrowser } from '../tests/support/browser.ts';
import { type Site, startSite } from '../tests/support/site.ts';
import { PLUGIN_SLUG } from '../tools/package/files.ts';
import { ROOT } from '../tools/paths.ts';
import { makeCards, SETTINGS } from './cards.ts';
import { dataTablesBlock } from './page/datatables.ts';
import { Visit } from './page/visit.ts';
import type { Options } from './row.ts';

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true };

/** The addresses of two pages that differ only in what shows the cards. */
export interface Pages {
	cards: Card[];
	ours: string;
	peer: string;
}

/** The browser, the site and its pages, each made when a row first needs it. */
export class Stage {
	readonly options: Options;
	readonly largest: number;
	private launched?: Promise<Browser>;
	private started?: Promise<Site>;
	private readonly published = new Map<number, Pages>();

	constructor(options: Options) {
		this.options = options;
		this.largest = Math.max(...options.sizes);
	}

	/** How many samples to take. */
	times(full: number, quick = 1): number {
		return this.options.quick ? quick : full;
	}

	site(): Promise<Site> {
		return (this.started ??= startSite({ kind: 'native' }));
	}

	/** A browser profile with nothing cached or saved. */
	async profile(options: BrowserContextOptions = {}): Promise<BrowserContext> {
		this.launched ??= launchBrowser().then((browser) => {
			console.error(`Chromium ${browser.version()}`);
			return browser;
		});
		return (await this.launched).newContext({ ...DESKTOP, ...options });
	}

	async visit(options?: BrowserContextOptions): Promise<Visit> {
		return Visit.start(await this.profile(options));
	}

	async pages(size: number): Promise<Pages> {
		let pages = this.published.get(size);
		if (!pages) {
			const site = await this.site();
			const cards = makeCards(size).sort(byName);
			const ours = await this.builderPage(`cards-${size}`, cards);
			const peer = await site.createPage(dataTablesBlock(site, cards));
			// The first request for a page fills WordPress's own caches.
			for (const address of [ours, peer]) await (await fetch(address)).text();
			this.published.set(size, (pages = { cards, ours, peer }));
		}
		return pages;
	}

	/** Publishes the cards, and returns the address of a page with their builder. */
	async builderPage(slug: string, cards: Card[], settings = SETTINGS): Promise<string> {
		await publish(this.transport, { slug, base: null, settings, cards });
		return this.pageOf(slug);
	}

	async demo(): Promise<Pages> {
		const site = await this.site();
		const summary = await installDemo(this.transport, {
			csv: readFileSync(join(ROOT, 'demo/cards.csv')),
			pluginUrl: `${site.url}/wp-content/plugins/${PLUGIN_SLUG}/`,
			homeUrl: site.url,
		});
		const cards = await loadCards(summary);
		const peer = await site.createPage(dataTablesBlock(site, cards));
		return { cards, ours: await this.pageOf(summary.database), peer };
	}

	private readonly transport: Transport = async (method, route, body) => {
		const answer = await (await this.site()).rest(method, `/${REST_NAMESPACE}${route}`, body);
		if (answer.status >= 400) throw new Error(answer.body.message);
		return answer.body;
	};

	private async pageOf(database: string): Promise<string> {
		const attributes = JSON.stringify({ database, align: 'full' });
		return (await this.site()).createPage(`<!-- wp:kingdom-builder/builder ${attributes} /-->`);
	}

	async closeVisits(): Promise<void> {
		for (const context of (await this.launched)?.contexts() ?? []) await context.close();
	}

	async close(): Promise<void> {
		const { launched, started } = this;
		this.launched = this.started = undefined;
		this.published.clear();
		await Promise.allSettled([
			launched?.then((browser) => browser.close()),
			started?.then((site) => site.stop()),
		]);
	}
}
