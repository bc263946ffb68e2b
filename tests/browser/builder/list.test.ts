import { afterAll, expect, it } from 'vitest';
import { axeViolations } from '../../support/browser.ts';
import { block, newPlayer, PHONE, publishCsv } from '../../support/player.ts';
import { startStaticSite } from '../../support/static/site.ts';
import { useBrowser } from '../../support/visits.ts';

const LONG = 'Absorb the Endless Aether of Night';
const CSV = [
	'Id,Name,Set,Hue,Clan,Power,Text',
	`a1,${LONG},Core,Red,Ant,1,Gain {r}.`,
	`a2,${LONG},Core,Blue,Ant,,`,
	'b1,Bolt,Core,Red,Ant,3,',
	'b2,Bolt,Dawn,Red,Ant,3,',
	'b3,Bolt,Dusk,Red,Ant,3,',
	...Array.from({ length: 39 }, (_, n) => `c${n},Cub ${n},Dawn,Green,Clan ${n},2,`),
].join('\n');
const choice = (label, more = {}) => ({ key: label.toLowerCase(), label, type: 'choice', ...more });
const SETTINGS = {
	fields: [
		choice('Name', { type: 'text' }),
		choice('Set'),
		choice('Hue', { column: true, pinned: true }),
		choice('Clan', { column: true, pinned: true }),
		choice('Power', { type: 'number', column: true }),
		choice('Text', { type: 'text' }),
		choice('Id', { key: 'code', type: 'text', filter: false }),
	],
	idField: 'code',
	costField: null,
	typeField: null,
	rules: [],
	leader: [],
	derived: [],
	imagePattern: '/art/{code}.png',
	symbols: [{ token: '{r}', word: 'resource' }],
	sameCard: ['name', 'hue'],
	groupPrintings: true,
};

const { browser, watch } = await useBrowser(/\/art\/|chunks/);
const site = await startStaticSite();
afterAll(site.stop);
await publishCsv(site, CSV, 'cards', SETTINGS);
const address = await site.createPage(block({}));
const visit = async (options = {}) => watch(await newPlayer(browser, options)).open(address);
const menuOf = ({ page }) => page.getByLabel('Printing of Bolt');

it('filters by pins on one line, which opens out to all their values', async () => {
	const player = await visit(PHONE);
	const { page } = player;
	const pin = (name) => player.button(name, 'kb-pins');
	await pin('Red').tap();
	expect(await player.tally()).toBe('2 of 42 cards');
	expect(await page.locator('kb-filters li').getByLabel('Hue', { exact: true }).inputValue()).toBe(
		'Red',
	);
	expect((await page.locator('kb-pins').boundingBox()).height).toBe(44);
	await player.button('Remove the Hue filter').tap();
	expect(await pin('Red').getAttribute('aria-pressed')).toBe('false');

	await pin('Blue').focus();
	await page.keyboard.press('End');
	await page.keyboard.press('Enter');
	await expect.poll(() => page.locator('kb-pins .pin').count()).toBe(43);
	await pin('Clan 38').tap();
	expect(await player.cards()).toEqual(['Cub 38']);
	expect(await axeViolations(page)).toEqual([]);
});

it('shows printings as one row, which adds the chosen one and counts them all', async () => {
	const player = await visit();
	const { page } = player;
	expect((await player.cards()).slice(0, 3).sort()).toEqual([
		`${LONG} (Blue)`,
		`${LONG} (Red)`,
		'Bolt',
	]);
	await player.add('Bolt (Core)');
	// The table's headings are the first stop.
	for (const key of ['Tab', 'Tab', 'ArrowDown', '+']) await page.keyboard.press(key);
	await expect.poll(player.army).toEqual(['1 Bolt (Core)', '1 Bolt (Dawn)']);
	expect(await player.row('Bolt').locator('.count').textContent()).toBe('2');

	for (const view of ['List', 'Image grid', 'Table']) {
		await player.button(view).click();
		await page.locator(`kb-card-list .${view.split(' ').at(-1).toLowerCase()}`).waitFor();
		expect(await menuOf(player).inputValue()).toBe('b2');
	}
	expect(await axeViolations(page)).toEqual([]);

	await player.filter('Set', 'Dusk');
	expect(await player.tally()).toBe('1 of 42 cards');
	await player.button('Remove one Bolt (Dusk)', 'kb-card-list').click();
	await expect.poll(player.army).toEqual(['1 Bolt (Dawn)']);
});

it('lists every printing if the code that joins them cannot be loaded', async () => {
	const player = watch(await newPlayer(browser));
	await player.page.route(/chunks/, (route) => route.abort());
	await player.open(address);
	expect(await player.tally()).toBe('44 cards');
});

it('cuts no name that has room, and says a symbol’s word', async () => {
	const { page, button } = await visit();
	const cut = () =>
		page
			.locator('kb-card-list .words')
			.evaluateAll((all) =>
				all.filter((one) => one.scrollHeight > one.clientHeight + 3).map((one) => one.textContent),
			);
	await button('List').click();
	expect(await page.locator('kb-card-list [data-id=a1]').textContent()).toContain('Gain resource.');
	for (const [view, width] of [
		['Table', 1280],
		['Table', 900],
		['List', 375],
	]) {
		await page.setViewportSize({ width, height: 800 });
		await button(view).click();
		expect(await cut()).toEqual([]);
	}
});

it('previews the card that the mouse rests on, until one is selected', async () => {
	const { page, row } = await visit();
	const previewed = () =>
		page.locator('kb-preview [role=group]').first().getAttribute('aria-label');
	await row('Cub 1').hover();
	await expect.poll(previewed).toBe('Cub 1');

	const images = [];
	page.on('request', (request) =>
		images.push(...(/art\/(\w+)/.exec(request.url())?.slice(1) ?? [])),
	);
	await page.locator('kb-card-list [data-id^=c]').evaluateAll((rows) => {
		const moved = { bubbles: true, pointerType: 'mouse' };
		for (const one of rows.slice(2, 6)) one.dispatchEvent(new PointerEvent('pointermove', moved));
	});
	await expect.poll(() => [...new Set(images)]).toEqual(['c5']);

	await row('Cub 0').getByText('Cub 0').click();
	await row('Cub 3').hover();
	await page.waitForTimeout(200);
	expect(await previewed()).toBe('Cub 0');
});
