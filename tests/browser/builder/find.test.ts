import { afterAll, expect, it } from 'vitest';
import { axeViolations } from '../../support/browser.ts';
import { CSV, IN_ORDER } from '../../support/cards.ts';
import { block, BLOCK, newPlayer, PHONE, publishCsv } from '../../support/player.ts';
import { startStaticSite } from '../../support/static/site.ts';
import { useBrowser } from '../../support/visits.ts';

const MANY = ['Name,Gold', ...Array.from({ length: 500 }, (_, n) => `Card ${n + 1},1`)].join('\n');

const { browser, watch } = await useBrowser();
const site = await startStaticSite();
afterAll(site.stop);
await publishCsv(site, CSV);
const url = await site.createPage(BLOCK);

let player;
const visit = async (address = url, options?) =>
	(player = watch(await newPlayer(browser, options))).open(address);
const box = () => player.page.locator('kb-filters').getByRole('searchbox');
const chips = () =>
	player.page
		.locator('kb-filters li')
		.evaluateAll((items) =>
			items.map((item) =>
				[...item.querySelectorAll('label, select, input')]
					.map((part) => part.value ?? part.textContent)
					.join(' '),
			),
		);

it('makes chips of a typed search, and a link of the chips, with no history', async () => {
	const { page } = await visit();
	const entries = await page.evaluate(() => history.length);
	await box().pressSequentially('gold<=3 type:unit -faction:gath "first strike" arch');
	const expected = [
		'Gold from Any 3',
		'Type is Unit',
		'Faction is not Gath',
		'Name or text has first strike',
	];
	expect(await chips()).toEqual(expected);
	await expect
		.poll(() => page.locator('kb-card-list mark').allTextContents())
		.toEqual(['Arch', 'First strike']);
	expect(await axeViolations(page, 'kb-builder')).toEqual([]);
	await expect.poll(() => page.url()).toMatch(/#find=.*\+arch$/);
	expect(await page.evaluate(() => history.length)).toBe(entries);

	await player.button('Remove the Type filter').click();
	expect(await box().inputValue()).toBe('arch');
	await expect.poll(() => page.url()).not.toContain('type');
	await player.reload();
	expect(await chips()).toEqual(expected.toSpliced(1, 1));
	expect(await player.cards()).toEqual(['Archer']);

	await page.evaluate(() => (location.hash = 'find=range:N+type:unit'));
	await expect.poll(player.cards).toEqual(['Grunt', 'Knight']);
	await page.goBack();
	await expect.poll(player.cards).toEqual(['Archer']);
});

it('sorts the table by keyboard', async () => {
	const { page } = await visit();
	await player.button('Name', 'kb-card-list').focus();
	await page.keyboard.press('ArrowLeft');
	await page.keyboard.press('Enter');
	expect((await player.cards()).slice(-3)).toEqual(["King's Guard", 'Knight', 'Kaar’thul']);
	await page.keyboard.press('Enter');
	expect((await player.cards()).slice(0, 2)).toEqual(['Knight', "King's Guard"]);
	await page.keyboard.press('Enter');
	expect(await player.cards()).toEqual(IN_ORDER);
	expect(await player.army()).toEqual([]);
});

it('builds from the grid, and fetches only the images near the view', async () => {
	site.images.add('/art/card.svg');
	await publishCsv(site, MANY, 'many', { imagePattern: '/art/card.svg?of={name}' });
	const { page } = await visit(await site.createPage(block({ database: 'many' })));
	const fetched = [];
	page.on('request', (request) => request.url().includes('/art/') && fetched.push(request));
	await player.button('Image grid').click();
	await page.locator('kb-card-list img:not(.waiting)').first().waitFor();
	const across = await page.locator('kb-card-list .tiles').first().locator('.tile').count();
	await page.locator('kb-card-list [role=grid]').focus();
	for (const key of ['ArrowDown', 'ArrowRight', 'ArrowDown', '+', '+'])
		await page.keyboard.press(key);
	expect(await player.army()).toEqual([`2 Card ${across + 2}`]);
	expect(
		await player
			.row(`Card ${across + 2}`)
			.locator('.count')
			.textContent(),
	).toBe('2');
	expect(fetched.length).toBeLessThan(40);
	await page.keyboard.press('End');
	await player.row('Card 500').waitFor();
	expect((await player.cards()).length).toBeLessThan(40);
});

it('fits a phone in every view', async () => {
	const { page } = await visit(`${url}#find=-gold:9..10+text:strike`, PHONE);
	for (const view of ['Table', 'Image grid', 'List']) {
		await player.button(view).tap();
		await player.button('Add Archer', 'kb-card-list').tap();
		expect(await player.sidewaysScroll()).toBe(0);
		expect(await player.smallTargets()).toEqual([]);
		expect(await axeViolations(page, 'kb-builder')).toEqual([]);
	}
	expect(await player.army()).toEqual(['3 Archer']);
});
