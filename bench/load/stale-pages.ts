import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from 'playwright-core';
import type { Database } from '../../core/cards/types.ts';
import { deleteRevision } from '../../core/publish/history.ts';
import { launchBrowser } from '../../tests/support/browser.ts';
import { readBuilder } from '../../tests/support/markup.ts';
import { findBrowser } from '../../tools/browser.ts';
import { notRun, type Row } from '../row.ts';
import { block, type Stack } from '../server/stack.ts';
import { type Publisher, SLUG } from './editions.ts';

export const STALE = ['an old', 'a deleted'].map(
	(kind) => `Many visitors: a cached page that names ${kind} revision`,
);

/** Longer than nginx keeps the name of the current revision, which it counts in whole seconds. */
export const POINTER_MS = 2100;

/** Has nginx keep two pages, replaces the revision of one and deletes the other's, and opens both. */
export async function stalePageRows(
	stack: Stack,
	publisher: Publisher,
	cards: number,
): Promise<Row[]> {
	try {
		findBrowser();
	} catch {
		return STALE.map((name) => notRun(name, cards, 'needs Chromium'));
	}
	const deleted = await cachePage(stack, publisher);
	await publisher.publishNext();
	const old = await cachePage(stack, publisher);
	const { revision } = await publisher.publishNext();
	await deleteRevision(stack.transport, SLUG, deleted.revision);
	const gone = await fetch(deleted.cardsUrl);
	await gone.arrayBuffer();
	assert.equal(gone.status, 404);

	const names = new Set([...publisher.published.get(revision)!.values()].map(({ name }) => name));
	const [browser] = await Promise.all([launchBrowser(), sleep(POINTER_MS)]);
	try {
		const rows: Row[] = [];
		for (const [place, page] of [old, deleted].entries()) {
			const { loaded, shown } = await visit(browser, page, revision);
			rows.push({
				name: STALE[place],
				cards,
				ours: loaded,
				peer: null,
				peerName: null,
				unit: 'cards',
				target: 'Loads and shows the current cards',
				met: loaded === cards && shown.length > 0 && shown.every((name) => names.has(name)),
			});
		}
		return rows;
	} finally {
		await browser.close();
	}
}

type CachedPage = Awaited<ReturnType<typeof cachePage>>;

/** Its revision is new, so nginx holds the page but not the cards. */
async function cachePage({ site }: Stack, publisher: Publisher) {
	const { revision, cardsUrl } = await publisher.publishNext();
	const url = await site.createPage(block(SLUG));
	await (await fetch(url)).arrayBuffer();
	return { url, revision, cardsUrl };
}

/** How many cards of `revision` a new visitor's builder comes to hold, and the names on screen. */
async function visit(browser: Browser, cached: CachedPage, revision: string) {
	const page = await browser.newPage();
	const response = await page.goto(cached.url);
	assert.equal(readBuilder(await response!.text()).cards?.manifest.revision, cached.revision);
	const builder = page.locator('kb-builder');
	await builder.scrollIntoViewIfNeeded();
	const held = () =>
		builder.evaluate((element: HTMLElement & { database?: Database }, wanted) => {
			const { manifest, cards = [] } = element.database ?? {};
			return manifest?.revision === wanted && cards.length === manifest.count ? cards.length : 0;
		}, revision);
	const deadline = Date.now() + 20_000;
	while (!(await held()) && Date.now() < deadline) await sleep(50);
	await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
	const shown = await page.locator('kb-card-list [data-id] bdi').allTextContents();
	const loaded = await held();
	await page.close();
	return { loaded, shown };
}
