import { afterAll, beforeAll, expect, it } from 'vitest';
import { axeViolations, collectErrors, launchBrowser, logIn } from '../../support/browser.ts';
import { chooseFile, openEditor, openScreen, publishReview } from '../../support/owner.ts';
import { transportOf } from '../../support/player.ts';
import { startSite } from '../../support/site.ts';
import { newReader } from '../../support/reader.ts';
import { offersBlock, savePage } from './editing.ts';
import { csv, SCREEN } from './fixture.ts';

let site, browser, page, errors, sheetPage, ownCards;
const menuItem = (name) => page.locator('#adminmenu').getByRole('link', { name, exact: true });

beforeAll(async () => {
	[site, browser] = await Promise.all([startSite(), launchBrowser()]);
	page = await browser.newPage({ viewport: { width: 1440, height: 900 }, reducedMotion: 'reduce' });
	page.setDefaultTimeout(20_000);
	errors = collectErrors(page);
	await logIn(page, site);
});
afterAll(() => Promise.all([browser?.close(), site?.stop()]));

it('is off until one click installs it, and never becomes the builder’s default', async () => {
	const api = transportOf(site);
	expect(await api('GET', '/reference')).toEqual({ enabled: false, page: null });
	for (const [method, route] of [
		['PUT', ''],
		['POST', '/page'],
	]) {
		expect(
			(await site.rest(method, `/kingdom-builder/v1/reference${route}`, {}, { as: 'editor' }))
				.status,
		).toBe(403);
	}
	await openScreen(page, site);
	await menuItem('Role-playing').click();
	await page.getByRole('button', { name: 'Install the sheet' }).click();
	await page.getByRole('link', { name: 'View the sheet' }).waitFor();
	sheetPage = (await api('GET', '/reference')).page;
	expect(await axeViolations(page, SCREEN)).toEqual([]);
	await menuItem('Card games').click();
	await chooseFile(page, csv('Name,Type,Gold\nOgre,Unit,5\nImp,Unit,1\nAxe,Item,2'));
	await publishReview(page);
	const databases = await api('GET', '/databases');
	expect(databases.map(({ count }) => count)).toEqual([319, 0, 50, 50, 50, 3]);
	ownCards = databases.find(({ isDefault }) => isDefault);
	expect(ownCards).toMatchObject({
		count: 3,
		settings: { title: 'Legacy’s Allure', costField: 'gold' },
	});
});

it('offers readers an uploaded table and 389 spells', async () => {
	await menuItem('Role-playing').click();
	const empty = page.getByRole('listitem').filter({ hasText: 'Empty until you upload your copy' });
	await empty.getByRole('link').click();
	await page.waitForURL(/as-written/);
	await chooseFile(
		page,
		csv('d100,Effect\n2-Jan,Rain\n03-60,Snow\n60-99,Hail\n00,See [[Wild Magic]]'),
	);
	await page.getByText(/^These tables roll on each other/).waitFor();
	await publishReview(page);

	await page.getByLabel('Database', { exact: true }).selectOption('spells');
	const rows = Array.from({ length: 69 }, (_, place) => `Homebrew ${place},9,Illusion,Bard`);
	await chooseFile(page, csv(['Name,Level,School,Classes', ...rows].join('\n')));
	await page.getByRole('radio', { name: /^Add/ }).check();
	await publishReview(page);
	await page.getByRole('tab', { name: 'Cards' }).click();
	await page.getByRole('button', { name: 'Add a card' }).click();
	const dialog = page.getByRole('dialog');
	await dialog.getByLabel('Name').fill('Zephyr Knot');
	await dialog.getByLabel('Level', { exact: true }).fill('9th');
	await dialog.getByRole('button', { name: 'Save card' }).click();
	await dialog.waitFor({ state: 'hidden' });

	const reader = await newReader(browser, sheetPage.link);
	await reader.tap(
		/^Spells 389/,
		/^Level 9 85/,
		/^Zephyr Knot/,
		'Home',
		/^Wild Magic/,
		/^Rules as Written/,
	);
	expect(await reader.texts('.variants b')).toEqual(['Rules as Written', 'House Rules']);
	expect([reader.errors, errors]).toEqual([[], []]);
	await reader.page.context().close();
});

it('lets the block choose other entries, groups, dice and tables', async () => {
	const canvas = await openEditor(page, site, sheetPage.id);
	await canvas.locator('kb-reference .tile', { hasText: 'Spells' }).waitFor();
	expect(await offersBlock(page, 'kingdom-builder/reference')).toBe(true);
	await canvas
		.locator('[data-type="kingdom-builder/reference"]')
		.first()
		.click({ position: { x: 5, y: 5 } });
	await page.getByLabel('Database', { exact: true }).selectOption(ownCards.database);
	await page.getByLabel('Group by').selectOption('gold');
	await page.getByLabel('One-tap dice').fill('d3, 30');
	await page.getByLabel('Magic Items').uncheck();
	await savePage(page);

	const reader = await newReader(browser, sheetPage.link);
	expect(await reader.texts('.tile b')).toEqual([
		expect.stringContaining('Allure'),
		'Dice',
		'Wild Magic',
		'Success at a Cost',
	]);
	await reader.tap(/3 entries$/, /^Gold 5/, /^Ogre/, 'Dice');
	await expect.poll(() => reader.texts('.die')).toEqual(['d3', 'd30']);
	expect([reader.errors, site.debugLog()]).toEqual([[], '']);
});
