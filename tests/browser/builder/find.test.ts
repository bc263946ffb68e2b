import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { axeViolations, launchBrowser } from '../../support/browser.ts';
import { BLOCK, newPlayer, PHONE, publishCsv } from '../../support/player.ts';
import { startSite } from '../../support/site.ts';
import { CSV, IN_ORDER } from '../../support/cards.ts';

const MANY = ['Name,Gold', ...Array.from({ length: 500 }, (_, n) => `Card ${n + 1},1`)].join('\n');
const OFF = { search: false, ranges: false, counts: false, views: false, links: false };

let site, browser, player, url;
const visit = async (address = url, options?) =>
	(player = await newPlayer(browser, options)).open(address);
const pageOf = (database) =>
	site.createPage(`<!-- wp:kingdom-builder/builder {"database":"${database}"} /-->`);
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

beforeAll(async () => {
	[site, browser] = await Promise.all([startSite(), launchBrowser()]);
	await publishCsv(site, CSV);
	url = await site.createPage(BLOCK);
});
afterEach(async () => {
	await player.page.context().close();
	expect(player.errors).toEqual([]);
});
afterAll(() => Promise.all([browser?.close(), site?.stop()]));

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
	expect(await page.locator('kb-card-list mark').allTextContents()).toEqual([
		'Arch',
		'First strike',
	]);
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

it('explains a mistake in place, and offers near spellings', async () => {
	const { page } = await visit();
	await box().fill('gold:10 type:unti');
	await page.getByText('Type has no “unti”').waitFor();
	expect(await player.cards()).toEqual(['Knight']);
	await box().fill('pikmen');
	await player.button('Pikeman', 'kb-filters').click();
	expect(await player.cards()).toEqual(['Pikeman']);
});

it('has ranges, "not" and counts in the menus', async () => {
	const { page } = await visit();
	await player.filter('Gold', '9');
	await page.getByLabel('How Gold is matched').selectOption('from');
	await page.getByLabel('Highest Gold').selectOption('10');
	await player.filter('Gold', '3');
	expect(await player.cards()).toEqual(['Archer', "King's Guard", 'Knight']);
	const faction = await player.filter('Faction');
	expect(await faction.locator('option').allTextContents()).toEqual([
		'Any (3 cards)',
		'Arengard (2 cards)',
		'Gath (0 cards)',
		'Sylvan (1 card)',
		'N (0 cards)',
	]);
	await page.getByLabel('How Faction is matched').selectOption('is not');
	await faction.selectOption('Arengard');
	expect(await player.cards()).toEqual(['Archer']);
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
	mkdirSync(join(site.dir, 'art'));
	const art = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63 88"/>';
	writeFileSync(join(site.dir, 'art/card.svg'), art);
	await publishCsv(site, MANY, 'many', { imagePattern: '/art/card.svg?of={name}' });
	const { page } = await visit(await pageOf('many'));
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

it('leaves out what the owner has switched off', async () => {
	await publishCsv(site, CSV, 'plain', { features: OFF });
	const { page } = await visit(`${await pageOf('plain')}#find=gold:1`);
	expect(await player.cards()).toEqual(IN_ORDER);
	const menu = await player.filter('Type', 'Hero');
	expect(await chips()).toEqual(['Type Hero']);
	expect(await menu.locator('option').first().textContent()).toBe('Any');
	expect(await box().count()).toBe(0);
	expect(await player.button(/^(Image grid|Gold)$/, 'kb-card-list').count()).toBe(0);
	expect(page.url()).toMatch(/#find=gold:1$/);
});
