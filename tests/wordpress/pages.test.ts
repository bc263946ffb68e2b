import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { CSV, LARGE_CSV } from '../support/cards.ts';
import { block, BLOCK, newPlayer, publishCsv } from '../support/player.ts';
import { startSite } from '../support/site.ts';
import { useBrowser } from '../support/visits.ts';

const { browser, watch } = await useBrowser();
const site = await startSite();
afterAll(site.stop);
await publishCsv(site, CSV);
await publishCsv(site, LARGE_CSV, 'large');

let player;
const visit = async (url) => (player = watch(await newPlayer(browser))).open(url);

describe.each(['narrow-classic', 'twentytwentyfour'])('in the theme %s', (theme) => {
	beforeAll(() => site.useTheme(theme));

	it('fetches its script once, and hardly moves the page while it loads', async () => {
		const url = await site.createPage(`${block({ database: 'large' })}<p>Below</p>`);
		player = await newPlayer(browser);
		const { page } = player;
		await page.goto(url);
		await expect.poll(player.tally).toBe('4,000 cards');
		await page.locator('kb-preview .vacant').waitFor();
		const { shift, scripts } = await page.evaluate(() => {
			const shifts = new PerformanceObserver(() => {});
			shifts.observe({ type: 'layout-shift', buffered: true });
			return {
				shift: shifts.takeRecords().reduce((sum, { value }) => sum + value, 0),
				scripts: performance.getEntriesByType('resource').map(({ name }) => name),
			};
		});
		expect(shift).toBeLessThan(0.02);
		expect(scripts.filter((name) => name.includes('/view.js'))).toHaveLength(1);
	});

	it.each([BLOCK, '[kingdom_builder]'])(
		'%s fills the width, with the total in view',
		async (content) => {
			const { page } = await visit(await site.createPage(content));
			for (const width of [1440, 800, 375]) {
				await page.setViewportSize({ width, height: 800 });
				const gaps = () =>
					page.locator('kb-builder').evaluate((builder) => {
						const { left, right } = builder.getBoundingClientRect();
						return [left, document.documentElement.clientWidth - right].map((gap) =>
							Math.abs(Math.round(gap)),
						);
					});
				await expect.poll(gaps).toEqual([0, 0]);
				await expect.poll(player.sidewaysScroll).toBe(0);
			}
			await page.setViewportSize({ width: 1440, height: 800 });
			await page.evaluate(() => scrollTo(0, 0));
			const { y, height } = await page.locator('kb-army .counter:visible').boundingBox();
			expect(y + height).toBeLessThanOrEqual(800);
		},
	);
});

describe('a database too large for the markup', () => {
	let url;
	beforeAll(async () => (url = await site.createPage(block({ database: 'large' }))));

	it('loads the rest, even past a cache that ignores query strings', async () => {
		player = await newPlayer(browser);
		await player.page.route(/kingdom_builder=cards/, (route) =>
			route.request().method() === 'GET'
				? route.fulfill({ body: '<html>Home</html>' })
				: route.continue(),
		);
		await player.open(url);
		await expect.poll(player.tally).toBe('4,000 cards');
		await player.filter('Name', 'card 4000');
		expect(await player.cards()).toEqual(['Card 4000']);
	});

	it('takes the rest from the browser’s cache on a second visit', async () => {
		const transferred = async () => {
			await expect.poll(player.tally).toBe('4,000 cards');
			return player.page.evaluate(
				() =>
					performance.getEntriesByType('resource').find(({ name }) => name.includes('=cards&'))
						.transferSize,
			);
		};
		await visit(url);
		expect(await transferred()).toBeGreaterThan(0);
		await player.page.goto('about:blank');
		await player.open(url);
		expect(await transferred()).toBe(0);
	});
});
