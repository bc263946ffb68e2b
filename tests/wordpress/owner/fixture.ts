import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest';
import { listDatabases, loadCards, publish } from '../../../core/publish/index.ts';
import { PRESETS } from '../../../presets/index.ts';
import { axeViolations, collectErrors, launchBrowser, logIn } from '../../support/browser.ts';
import { startSite } from '../../support/site.ts';

export const csv = (text, name = 'cards.csv') => ({ name, buffer: Buffer.from(text) });

/** Gives each test an administrator's page on a site with no cards, and fails it on any complaint. */
export function ownerFixture(options) {
	let browser;
	const owner = {
		async transport(method, route, body) {
			const answer = await owner.site.rest(method, `/kingdom-builder/v1${route}`, body);
			if (answer.status >= 400) throw new Error(answer.body.message);
			return answer.body;
		},
		databases: () => listDatabases(owner.transport),
		summary: (slug = 'cards') => owner.transport('GET', `/databases/${slug}`),
		cards: async (slug) => loadCards(await owner.summary(slug)),
		/** Publishes without the screen, as someone else would. */
		seed(cards, { slug = 'cards', base = null, ...changes } = {}) {
			const settings = { ...PRESETS['legacys-allure'], ...changes };
			return publish(owner.transport, { slug, base, settings, cards });
		},
		async expectUsableAtEveryWidth() {
			for (const width of [375, 800, 1440]) {
				await owner.page.setViewportSize({ width, height: 900 });
				expect(await axeViolations(owner.page, '#kingdom_builder_admin')).toEqual([]);
				const scrolled = await owner.page.evaluate(() => document.documentElement.scrollWidth);
				expect(scrolled).toBeLessThanOrEqual(width);
			}
		},
		/** Takes the browser's note of a failed request that the test caused off the list of errors. */
		expectFailedRequests(...statuses) {
			const found = owner.errors
				.splice(0)
				.map((error) => error.match(/status of (\d+)/)?.[1] ?? error);
			expect(found).toEqual(statuses.map(String));
		},
	};

	beforeAll(async () => {
		[owner.site, browser] = await Promise.all([startSite(options), launchBrowser()]);
	});
	afterAll(() => Promise.all([owner.site?.stop(), browser?.close()]));

	beforeEach(async () => {
		for (const { database } of await owner.databases()) {
			await owner.transport('DELETE', `/databases/${database}`);
		}
		const context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
		owner.page = await context.newPage();
		owner.errors = collectErrors(owner.page);
		owner.page.on('console', (message) => {
			if (/is deprecated/.test(message.text())) owner.errors.push(message.text());
		});
		await logIn(owner.page, owner.site);
	});
	afterEach(async () => {
		await owner.page.context().close();
		expect(owner.errors).toEqual([]);
		expect(owner.site.debugLog()).toBe('');
	});
	return owner;
}
