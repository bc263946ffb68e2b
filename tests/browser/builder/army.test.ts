import { afterAll, expect, it } from 'vitest';
import { axeViolations } from '../../support/browser.ts';
import { CSV } from '../../support/cards.ts';
import { BLOCK, newPlayer, PHONE, publishCsv } from '../../support/player.ts';
import { startStaticSite } from '../../support/static/site.ts';
import { useBrowser } from '../../support/visits.ts';

const { browser, watch } = await useBrowser();
const site = await startStaticSite();
afterAll(site.stop);
await publishCsv(site, CSV);
site.images.add('/images/Grunt.jpg').add("/images/Kaar'thul.jpg");
const url = await site.createPage(BLOCK);

let player;
const visit = async (options?) => (player = watch(await newPlayer(browser, options))).open(url);

it('counts fast clicks exactly, and spares the row that moves under the pointer', async () => {
	await visit();
	const name = (card, list?) => player.row(card, list).locator('bdi');
	await player.clickFast(name('Grunt'), 10, 'linux');
	await player.clickFast(name('Archer'), 10, 'rising');
	await player.clickFast(player.button('Add Knight', 'kb-card-list'), 2);
	expect(await player.army()).toEqual(['5 Grunt', '5 Archer', '2 Knight']);
	expect(await player.total()).toBe('45 / 80');
	await player.clickFast(name('Grunt', 'kb-army'), 2);
	expect(await player.army()).toEqual(['4 Grunt', '5 Archer', '2 Knight']);
	await player.clickFast(name('Grunt', 'kb-army'), 14);
	expect(await player.army()).toEqual(['5 Archer', '2 Knight']);
	await player.clickFast(player.button('Remove one Archer', 'kb-army'), 8);
	expect(await player.army()).toEqual(['2 Knight']);
});

it('previews the image, or a drawn card where there is none', async () => {
	const { page } = await visit();
	const image = page.locator('kb-preview img:visible');
	await player.add('Grunt');
	await player.row('Kaar’thul').click();
	expect(await image.getAttribute('src')).toMatch(/^\/images\/Kaar'thul\.jpg\?v=\w+$/);
	await player.row('Knight').click();
	expect(await image.count()).toBe(0);
	await expect
		.poll(() => page.locator('kb-preview .face').innerText())
		.toMatch(/Knight[^]*Range\s+N/);
	await player.row('Grunt', 'kb-army').locator('bdi').click();
	expect(await image.getAttribute('alt')).toBe('Grunt');
});

it('builds by keyboard alone', async () => {
	const { page } = await visit();
	const keys = async (...names) => {
		for (const key of names) await page.keyboard.press(key);
	};
	await page.getByLabel('Add a filter').focus();
	await keys('ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter', 'u');
	expect(await player.tally()).toBe('8 of 13 cards');
	await page.getByRole('grid', { name: 'Cards' }).focus();
	await keys('ArrowDown', 'ArrowDown', 'Enter', '+', 'End', '+', '+', '-');
	expect(await player.army()).toEqual(['2 Archer', '1 Scout']);
	await page.getByRole('grid', { name: 'Army' }).focus();
	await keys('Delete', 'Delete');
	expect(await player.army()).toEqual(['1 Archer']);
});

it('exports to the clipboard and imports from it', async () => {
	const { page } = await visit({ permissions: ['clipboard-read', 'clipboard-write'] });
	const built = ['2 Grunt', '1 Chain Lightning 3', '1 Élan Rider'];
	await player.add('Grunt', 'Grunt', 'Chain Lightning 3', 'Élan Rider');
	await player.button('Export').click();
	await page.locator('kb-army').getByText('Copied 4 cards').waitFor();
	expect((await page.evaluate(() => navigator.clipboard.readText())).trim()).toBe(built.join('\n'));
	await player.button('More').click();
	await player.button(/^Clear/, 'dialog').click();
	await player.add('Scout');
	await player.button('Import').click();
	await expect.poll(player.army).toEqual(built);
	await page.locator('kb-army .notice summary').click();
	await player.button('Add to it instead').click();
	expect(await player.army()).toEqual(['1 Scout', ...built]);
	await player.button('Undo', 'kb-army .notice').click();
	expect(await player.army()).toEqual(['1 Scout']);
});

it('uses a text box where the clipboard is refused, and lists what it cannot match', async () => {
	const { page } = await visit({ permissions: [] });
	await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
	await player.paste(
		'# Mine\nHeroes\nHeroes Bane\n300 Spears\n2 Hit/Run\n\nUnits:\n4 x Pikeman\n2x Archer\nScout x3\n1\tKing’s Guard\n2 elan rider\nChain Lightning 3\n3 Grnut',
	);
	const read = [
		'1 Heroes Bane',
		'1 300 Spears',
		'2 Hit/Run',
		'4 Pikeman',
		'2 Archer',
		'3 Scout',
		"1 King's Guard",
		'2 Élan Rider',
		'1 Chain Lightning 3',
	];
	await expect.poll(player.army).toEqual(read);
	await player.button(/1 line was not imported/).click();
	await player.button('Add 3 Grunt').waitFor();
	expect(await page.locator('kb-report-panel .unknown li').allInnerTexts()).toEqual([
		expect.stringContaining('Line 14: 3 Grnut'),
	]);
	expect(await axeViolations(page, 'kb-builder')).toEqual([]);
	await player.button('Add 3 Grunt').click();
	await player.button('Export').click();
	const box = page.getByRole('dialog').getByRole('textbox');
	const selected = await box.evaluate((area) =>
		area.value.slice(area.selectionStart, area.selectionEnd),
	);
	expect(selected.trim().split('\n')).toEqual([...read, '3 Grunt']);
	expect(await page.getByText('Copied').count()).toBe(0);
	expect(await axeViolations(page, 'kb-builder')).toEqual([]);
});

it('keeps every change through a reload that follows the click at once', async () => {
	const { page } = await visit();
	for (let round = 1; round <= 5; round++) {
		const reloaded = page.waitForEvent('load');
		await player.button('Add Grunt', 'kb-card-list').evaluate((button) => {
			button.click();
			location.reload();
		});
		await reloaded;
		await expect.poll(player.army).toEqual([`${round} Grunt`]);
	}
});

it('works, and says so, where the browser will not store the army', async () => {
	const { page } = await visit();
	await player.add('Grunt');
	await player.reload();
	await expect.poll(player.army).toEqual(['1 Grunt']);
	await page.evaluate(() => {
		IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
			throw new DOMException('Full', 'QuotaExceededError');
		};
	});
	await player.add('Archer');
	await page
		.getByRole('alert')
		.getByText(/will not save your army.*Export/)
		.waitFor();
	expect(await player.army()).toEqual(['1 Grunt', '1 Archer']);
	await player.reload();
	await expect.poll(player.army).toEqual(['1 Grunt']);
});

it('becomes tabs on a phone, with the preview over the list', async () => {
	const { page } = await visit(PHONE);
	const total = page.locator('.tab-bar .total');
	await player.button('Add Archer').tap();
	await player.button('Add Archer').tap();
	expect(await page.getByRole('dialog').count()).toBe(0);
	expect(await total.innerText()).toBe('Gold 6 / 80');
	await player.filter('Name');
	const list = page.getByRole('grid', { name: 'Cards' });
	await list.evaluate((grid) => (grid.scrollTop = 90));
	await player.row('Grunt').locator('bdi').tap();
	for (const name of ['Add Grunt', 'Add Grunt', 'Remove one Grunt'])
		await player.button(name, 'dialog').tap();
	expect(await axeViolations(page, 'kb-builder')).toEqual([]);
	expect(await player.smallTargets()).toEqual([]);
	await player.button('Close').tap();
	await page.getByRole('tab', { name: 'Army' }).tap();
	expect(await player.army()).toEqual(['2 Archer', '1 Grunt']);
	expect(await axeViolations(page, 'kb-builder')).toEqual([]);
	expect(await player.smallTargets()).toEqual([]);
	await page.getByRole('tab', { name: 'Cards' }).tap();
	expect(await list.evaluate((grid) => grid.scrollTop)).toBe(90);
	await page.evaluate(() => scrollTo(0, 0));
	const { y, height } = await total.boundingBox();
	expect(y + height).toBeLessThanOrEqual(700);
	expect(await player.sidewaysScroll()).toBe(0);
});

it('keeps two tabs in step', async () => {
	await visit();
	const other = watch(await player.secondTab());
	await player.add('Grunt');
	await other.add('Archer');
	await player.add('Grunt');
	for (const tab of [player, other]) await expect.poll(tab.army).toEqual(['2 Grunt', '1 Archer']);
});
