import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest';
import { listDatabases, loadCards, publish } from '../../../core/publish/index.ts';
import { PRESETS } from '../../../presets/index.ts';
import { axeViolations, collectErrors, launchBrowser, logIn } from '../../support/browser.ts';
import { FORGET_DATABASES, startSite } from '../../support/site.ts';

export const SCREEN = '#kingdom_builder_admin';
const DESKTOP = { width: 1440, height: 900 };

/** The rules of axe whose verdict turns on what a narrow layout hides or makes scroll. */
const LAYOUT_RULES = ['scrollable-region-focusable', 'label', 'select-name', 'button-name'];

export const csv = (text, name = 'cards.csv') => ({ name, buffer: Buffer.from(text) });

/**
 * Gives each test a site with no cards, and fails it on any complaint. A file's tests share one
 * administrator's tab, so that WordPress's scripts are compiled once.
 */
export function ownerFixture(options) {
	let browser;
	const logs = [];
	const takeErrors = () => logs.flatMap((log) => log.splice(0));
	const owner = {
		takeErrors,
		async transport(method, route, body) {
			const answer = await owner.site.rest(method, `/kingdom-builder/v1${route}`, body);
			if (answer.status >= 400) throw new Error(answer.body.message);
			return answer.body;
		},
		databases: () => listDatabases(owner.transport),
		summary: (slug = 'cards') => owner.transport('GET', `/databases/${slug}`),
		cards: async (slug) => loadCards(await owner.summary(slug)),
		/** Publishes without the screen, as someone else would. */
		seed(cards, { slug = 'cards', base = null, note, ...changes } = {}) {
			const settings = { ...PRESETS['legacys-allure'], ...changes };
			return publish(owner.transport, { slug, base, settings, cards, note });
		},
		async newTab() {
			const page = await owner.context.newPage();
			const errors = collectErrors(page);
			page.on('console', (message) => {
				if (/is deprecated/.test(message.text())) errors.push(message.text());
			});
			logs.push(errors);
			return page;
		},
		async expectUsableAtEveryWidth() {
			const { page } = owner;
			expect(await axeViolations(page, SCREEN)).toEqual([]);
			for (const width of [375, 800, DESKTOP.width]) {
				await page.setViewportSize({ ...DESKTOP, width });
				const scrolled = await page.evaluate(() => document.documentElement.scrollWidth);
				expect(scrolled).toBeLessThanOrEqual(width);
				if (width === DESKTOP.width) continue;
				const { violations } = await page.evaluate(
					([root, runOnly]) => window.axe.run(root, { runOnly, resultTypes: ['violations'] }),
					[SCREEN, LAYOUT_RULES],
				);
				expect(violations).toEqual([]);
			}
		},
		/** Takes the browser's note of a failed request that the test caused off the list of errors. */
		expectFailedRequests(...statuses) {
			const found = takeErrors().map((error) => error.match(/status of (\d+)/)?.[1] ?? error);
			expect(found).toEqual(statuses.map(String));
		},
	};

	beforeAll(async () => {
		[owner.site, browser] = await Promise.all([startSite(options), launchBrowser()]);
		owner.context = await browser.newContext({ viewport: DESKTOP, reducedMotion: 'reduce' });
		owner.page = await owner.newTab();
		await logIn(owner.page, owner.site);
	});
	afterAll(() => Promise.all([owner.site?.stop(), browser?.close()]));

	beforeEach(async () => {
		for (const { database } of await owner.databases()) {
			await owner.transport('DELETE', `/databases/${database}`);
		}
		await owner.site.php(FORGET_DATABASES);
	});
	afterEach(async () => {
		await owner.page.unrouteAll({ behavior: 'ignoreErrors' });
		for (const page of owner.context.pages()) if (page !== owner.page) await page.close();
		expect(takeErrors()).toEqual([]);
		expect(owner.site.debugLog()).toBe('');
	});
	return owner;
}
