import { afterAll, expect, it } from 'vitest';
import { axeViolations } from '../../support/browser.ts';
import { CSV } from '../../support/cards.ts';
import { BLOCK, newPlayer, PHONE, publishCsv } from '../../support/player.ts';
import { startStaticSite } from '../../support/static/site.ts';
import { useBrowser } from '../../support/visits.ts';

const { browser, watch } = await useBrowser();
const site = await startStaticSite();
afterAll(site.stop);
const publishCards = (csv) =>
	publishCsv(site, csv, 'cards', { features: { proxies: true, tabletop: true } });
await publishCards(CSV);
const url = await site.createPage(BLOCK);

let player;
const visit = async (options?) => (player = watch(await newPlayer(browser, options))).open(url);
const dialog = (name: string) => player.page.getByRole('dialog', { name });

it('builds, names and fills a whole army by keyboard alone', async () => {
	const { page } = await visit();
	const { keyboard } = page;
	const tabTo = async (target) => {
		for (let presses = 0; presses < 40; presses++) {
			if (await target.evaluate((element) => element.matches(':focus'))) return;
			await keyboard.press('Tab');
		}
		throw new Error(`Tab never reaches ${target}`);
	};
	await keyboard.press('?');
	await dialog('Keys').getByText('Undo').waitFor();
	await keyboard.press('Escape');
	await dialog('Keys').waitFor({ state: 'detached' });
	await keyboard.press('/');
	await keyboard.type('faction:gath');
	await expect.poll(player.cards).toEqual(['300 Spears', 'Grunt', 'Kaar’thul']);
	await tabTo(page.getByRole('grid', { name: 'Cards' }));
	for (const key of ['End', 'Enter', 'Home', '+', '+', '+', 'Control+z']) await keyboard.press(key);
	expect(await player.army()).toEqual(['1 Kaar’thul', '2 300 Spears']);
	expect(await page.locator('kb-builder > [role=status]').textContent()).toBe(
		'Undone. Gold 14 / 80 66 left',
	);
	await tabTo(player.button('More'));
	await keyboard.press('Enter');
	await tabTo(player.button('Name and notes', 'dialog'));
	await keyboard.press('Enter');
	await page.locator('input[name=name]:focus').waitFor();
	await keyboard.type('North\n');
	await page.locator('kb-army button:focus').getByText('More').waitFor();
	await tabTo(player.button('Spend the rest'));
	await keyboard.press('Enter');
	await tabTo(player.button('Add option 1'));
	await keyboard.press('Enter');
	await expect.poll(player.total).toBe('80 / 80');
	expect(await page.locator('kb-army h2').innerText()).toBe('North');
	expect(await page.locator('kb-army .warnings').count()).toBe(0);
});

it('builds a kingdom and drafts from it by touch alone', async () => {
	const { page } = await visit(PHONE);
	const tap = async (...names) => {
		for (const name of names) await player.button(name).filter({ visible: true }).first().tap();
	};
	const show = (name) => page.getByRole('tab', { name }).tap();
	await tap('Add Kaar’thul', 'Add Grunt', 'Add Grunt', 'Add 300 Spears');
	await show('Army');
	await page.getByLabel('Format').selectOption('kingdom');
	await tap('Spend the rest', 'Add option 1');
	await expect.poll(player.total).toBe('160 / 160');
	expect(await player.smallTargets()).toEqual([]);
	await tap('Draft');
	await show('Cards');
	await player.button('Add Kaar’thul', 'kb-card-list').tap({ force: true });
	expect(await player.army()).toEqual(['1/1 Kaar’thul']);
	expect(await player.total()).toBe('0 / 80');
	expect(await player.cards()).not.toContain('Archer');
	expect(await player.sidewaysScroll()).toBe(0);
});

it('keeps an army made in each of two tabs', async () => {
	await visit();
	const tabs = { North: player, South: await player.secondTab() };
	for (const [name, tab] of Object.entries(tabs)) {
		await tab.page.getByTitle('Your armies').click();
		await tab.button('New army').click();
		await tab.button('More').click();
		await tab.button('Name and notes').click();
		await tab.page.locator('input[name=name]').fill(name);
		await tab.button('Done').click();
		await tab.add(name === 'North' ? 'Grunt' : 'Scout');
	}
	for (const tab of Object.values(tabs)) await tab.reload();
	await expect.poll(tabs.North.army).toEqual(['1 Grunt']);
	await expect.poll(tabs.South.army).toEqual(['1 Scout']);
	await player.page.getByTitle('Your armies').click();
	await dialog('Your armies').getByText('South').waitFor();
});

it('says that a record is damaged, leaves it as it is, and opens the rest', async () => {
	const { page } = await visit();
	await player.add('Grunt');
	const garbled = (write) =>
		page.evaluate(async (write) => {
			const done = (request) =>
				new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
			const store = (await done(indexedDB.open('kingdom-builder')))
				.transaction('records', 'readwrite')
				.objectStore('records');
			const [known] = await done(store.getAllKeys());
			const key = [...known.slice(0, -1), 'garbled'];
			if (write) await done(store.put({ format: 1, entries: 7 }, key));
			return done(store.get(key));
		}, write);
	await player.reload();
	await expect.poll(player.army).toEqual(['1 Grunt']);
	await garbled(true);
	await player.reload();
	await page.getByRole('alert').getByText('damaged').waitFor();
	await player.add('Grunt');
	expect(await player.army()).toEqual(['2 Grunt']);
	expect(await garbled(false)).toEqual({ format: 1, entries: 7 });
});

it('refuses a million lines and a quantity of a billion, and keeps the army', async () => {
	const { page } = await visit({ permissions: [] });
	await player.add('Grunt');
	await player.button('Import').click();
	await dialog('Import')
		.getByRole('textbox')
		.evaluate((box) => {
			const clipboardData = new DataTransfer();
			clipboardData.setData('text', '1 Scout\n'.repeat(1e6));
			box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
		});
	await dialog('Import').getByRole('alert').getByText('too long').waitFor();
	await dialog('Import').getByRole('textbox').fill('1000000000 Scout\n1e9 Scout');
	await player.button('Replace the army').click();
	await page.locator('kb-army').getByText('2 lines were not imported').waitFor();
	expect(await player.army()).toEqual(['1 Grunt']);
});

it.for([
	['light', 'body { background: #fff; color: #111 }'],
	['dark', 'body { background: #14161c; color: #e8e8ec }'],
])('has nothing for axe to find in any view or dialog, in a %s theme', async ([, theme]) => {
	const { page } = await visit({ permissions: [] });
	await page
		.locator('style')
		.evaluate((style, rules) => style.append(rules), theme.replace(/(#\w+)/g, '$1 !important'));
	const check = async () => expect(await axeViolations(page, 'kb-builder')).toEqual([]);
	await player.add('Kaar’thul', 'Archer', 'Grunt');
	await page.getByRole('searchbox').fill('gold<=9 -type:item s');
	for (const view of ['Table', 'Image grid', 'List']) {
		await page.getByLabel(view, { exact: true }).click();
		await check();
	}
	const opened = [
		'menu',
		'library',
		'details',
		'changes',
		'keys',
		'spend',
		'charts',
		'share',
		'shared',
		'files',
		'print',
	];
	for (const name of opened) {
		await page
			.locator('kb-builder')
			.evaluate(({ bus }, name) => bus.emit({ type: 'panel', name }), name);
		await page.locator(`kb-${name}-panel`).waitFor();
		await check();
	}
});

it('tells a saved army what a rebalance did to it, once', async () => {
	const { page } = await visit({ permissions: [] });
	await player.paste('8 Knight');
	await expect.poll(player.total).toBe('80 / 80');
	await publishCards(CSV.replace('10,Knight', '11,Knight'));
	await player.reload();
	await page.locator('kb-army').getByText('Knight 10 → 11 gold; now 88 of 80').waitFor();
	await player.button('Accept').click();
	await player.reload();
	await expect.poll(player.army).toEqual(['8 Knight']);
	expect(await page.getByText('The cards have changed').count()).toBe(0);
});
