import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { launchBrowser } from '../support/browser.ts';
import { BLOCK, newPlayer, publishCsv } from '../support/player.ts';
import { startSite } from '../support/site.ts';
import { AWKWARD_NAME, CSV } from '../support/cards.ts';

const LARGE = [
	'Name,Gold,Text',
	...Array.from(
		{ length: 4000 },
		(_, n) => `Card ${n + 1},${n % 9},${'Long rules text. '.repeat(8)}`,
	),
].join('\n');
const block = (attributes) => `<!-- wp:kingdom-builder/builder ${JSON.stringify(attributes)} /-->`;

let site, browser, player, emptyPage, emptyHtml;
const visit = async (url, options?) => (player = await newPlayer(browser, options)).open(url);
const serve = (url, body) =>
	player.page.route(url, (route) => route.fulfill({ body, contentType: 'text/html' }));

beforeAll(async () => {
	[site, browser] = await Promise.all([startSite(), launchBrowser()]);
	emptyPage = await site.createPage(BLOCK);
	emptyHtml = await (await fetch(emptyPage)).text();
	await publishCsv(site, CSV);
	await publishCsv(site, LARGE, 'large');
});
afterEach(() => player.page.context().close());
afterAll(() => Promise.all([browser?.close(), site?.stop()]));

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
				expect(await player.sidewaysScroll()).toBe(0);
			}
			await page.setViewportSize({ width: 1440, height: 800 });
			await page.evaluate(() => scrollTo(0, 0));
			const { y, height } = await page.locator('kb-army .counter:visible').boundingBox();
			expect(y + height).toBeLessThanOrEqual(800);
			expect(player.errors).toEqual([]);
		},
	);
});

it('leaves a neighbouring column alone', async () => {
	const { page } = await visit(
		await site.createPage(
			`<div style="display:flex;gap:20px"><div style="flex:3;min-width:0">${BLOCK}</div><aside style="flex:1">News</aside></div>`,
		),
	);
	const [builder, aside] = await Promise.all(
		['kb-builder', 'aside'].map((s) => page.locator(s).boundingBox()),
	);
	expect(builder.x + builder.width).toBeLessThanOrEqual(aside.x);
});

it('obeys the block’s budget and filters', async () => {
	const { page } = await visit(
		await site.createPage(block({ budget: 50, filters: ['name', 'gold'] })),
	);
	expect(await player.total()).toBe('0 / 50');
	expect(await page.getByLabel('Add a filter').locator('option').allInnerTexts()).toEqual([
		'Add a filter…',
		'Name',
		'Gold',
	]);
});

it('lists names for visitors without scripts', async () => {
	player = await newPlayer(browser, { javaScriptEnabled: false });
	await player.page.goto(emptyPage);
	expect(await player.page.locator('kb-builder li:visible').allInnerTexts()).toContain(
		AWKWARD_NAME,
	);
});

it('finds the cards from a page that was cached before there were any', async () => {
	player = await newPlayer(browser);
	await serve(emptyPage, emptyHtml);
	await player.open(emptyPage);
	expect(await player.tally()).toBe('13 cards');
});

it('carries on when it cannot ask which revision is current', async () => {
	player = await newPlayer(browser);
	await player.page.route(/kingdom_builder=/, (route) => route.abort());
	await player.open(emptyPage);
	await player.add('Grunt');
	expect(await player.army()).toEqual(['1 Grunt']);
	expect(
		await player.page.locator('kb-builder').getByRole('alert').allInnerTexts(),
	).not.toContainEqual(expect.stringMatching(/\w/));
});

it('keeps two tabs in step', async () => {
	await visit(emptyPage);
	const other = await player.secondTab();
	await player.add('Grunt');
	await other.add('Archer');
	await player.add('Grunt');
	for (const tab of [player, other]) await expect.poll(tab.army).toEqual(['2 Grunt', '1 Archer']);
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

	it('says so when the rest cannot be fetched, and takes no card for missing', async () => {
		await visit(url);
		await expect.poll(player.tally).toBe('4,000 cards');
		await player.paste('2 Card 3999');
		await expect.poll(player.army).toEqual(['2 Card 3999']);
		await player.page.route(/kingdom_builder=/, (route) => route.abort());
		await player.reload();
		await player.page.getByText('Not all the cards could be loaded').waitFor();
		await expect.poll(player.army).toEqual(['2 Card 3999']);
		expect(await player.page.getByText('No longer in the game').count()).toBe(0);
	});
});
