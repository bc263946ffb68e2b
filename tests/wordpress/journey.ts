import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { axeViolations, collectErrors, launchBrowser, logIn } from '../support/browser.ts';
import { installZip, publishBuilderPage, uploadCards } from '../support/owner.ts';
import { newPlayer, PHONE } from '../support/player.ts';
import { hasNative, startSite } from '../support/site.ts';
import { THOROUGH } from '../support/thorough.ts';
import { freshZip } from '../support/zip.ts';
import { AWKWARD_NAME, AWKWARD_TEXT, CSV, IN_ORDER } from '../support/cards.ts';

const PIXEL = Buffer.from('R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==', 'base64');
const upTo = (last) => Array.from({ length: last }, (_, n) => String(n + 1));

/** From the zip in a clean WordPress to a logged-out player's saved army. */
export function journey(kind: 'native' | 'embedded') {
	let site, browser, owner, ownerErrors, url, player;
	const upload = (csv) => uploadCards(owner, site, { name: 'cards.csv', buffer: Buffer.from(csv) });
	const visit = async (options?) => (player = await newPlayer(browser, options)).open(url);
	/** What the server has no part in, and so need not be shown on both. */
	const inBrowser = it.skipIf(kind === 'embedded' && hasNative && !THOROUGH);

	beforeAll(async () => {
		[site, browser] = await Promise.all([startSite({ kind, plugin: 'none' }), launchBrowser()]);
		owner = await (await browser.newContext()).newPage();
		ownerErrors = collectErrors(owner);
		await logIn(owner, site);
		await installZip(owner, site, await freshZip());
		await upload(CSV);
		url = await publishBuilderPage(owner, site, 'Build an army');
		await owner.goto('about:blank');
		mkdirSync(join(site.dir, 'images'));
		for (const name of ['Grunt', "Kaar'thul"])
			writeFileSync(join(site.dir, `images/${name}.jpg`), PIXEL);
	}, 600_000);

	afterEach(async () => {
		const { errors, page } = player;
		await page.context().close();
		expect([...errors, ...ownerErrors]).toEqual([]);
		expect(site.debugLog()).toBe('');
	});

	afterAll(() => Promise.all([browser?.close(), site?.stop()]));

	it('lists every card in order, full width, with its text unchanged', async () => {
		const { page } = await visit();
		expect(await player.cards()).toEqual(IN_ORDER);
		expect(await player.tally()).toBe('13 cards');
		expect((await page.locator('kb-builder').boundingBox()).width).toBe(
			await page.evaluate(() => document.documentElement.clientWidth),
		);
		expect(await player.sidewaysScroll()).toBe(0);
		await player.row(AWKWARD_NAME).click();
		await expect
			.poll(() => page.locator('kb-preview .face-texts dd').textContent())
			.toBe(AWKWARD_TEXT);
		await player.add('Grunt');
		await player.filter('Gold', '2');
		expect(await axeViolations(page, 'kb-builder')).toEqual([]);
	});

	inBrowser('offers the twelve filters with the game’s options', async () => {
		await visit();
		const expected = {
			Type: ['Hero', 'Unit', 'Ability', 'Item'],
			Gold: upTo(15),
			Power: upTo(6),
			Range: upTo(4),
			Movement: upTo(5),
			Health: upTo(12),
			Mana: upTo(6),
			Faction: ['Arengard', 'Gath', 'Sylvan'],
			Owner: ['Argog', 'Kaar’thul', 'Aurelia', 'Donovan', 'Kaladrix', 'Anwyn'],
			Slots: upTo(3),
		};
		for (const [property, options] of Object.entries(expected)) {
			const menu = await player.filter(property);
			expect(await player.optionsOf(menu)).toEqual(['Any', ...options, 'N']);
		}
		await player.filter('Name');
		await player.filter('Text');
		expect(await player.page.locator('kb-filters li').getByRole('textbox').count()).toBe(2);
		expect(await player.tally()).toBe('13 cards');
	});

	it('joins filters by OR within a property and AND across them', async () => {
		await visit();
		await player.filter('Gold', '1');
		await player.filter('Gold', '2');
		expect(await player.cards()).toEqual([AWKWARD_NAME, 'Grunt', 'Hit/Run', 'Pikeman', 'Scout']);
		await player.filter('Range', 'N');
		await player.filter('Type', 'Unit');
		expect(await player.cards()).toEqual(['Grunt']);
		expect(await player.tally()).toBe('1 of 13 cards');
		await player.button('Remove the Range filter').click();
		expect(await player.cards()).toEqual(['Grunt', 'Pikeman', 'Scout']);
		await player.button('Clear filters').click();
		await player.filter('Text', 'STRIKE');
		expect(await player.cards()).toEqual(['Archer', 'Chain Lightning 3']);
		await player.button('Remove the Text filter').click();
		await player.filter('Name', 'elan');
		await player.filter('Name', 'pikmen');
		expect(await player.cards()).toEqual(['Élan Rider']);
		await player.button('Pikeman', 'kb-filters').click();
		expect(await player.cards()).toEqual(['Élan Rider', 'Pikeman']);
	});

	inBrowser(
		'counts fast clicks exactly, and spares the row that moves under the pointer',
		async () => {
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
		},
	);

	inBrowser('sorts the army and goes back to the order added', async () => {
		await visit();
		await player.add('Knight', 'Pikeman', 'Kaar’thul', "King's Guard");
		const sorted = async (label) => {
			await player.page.getByLabel('Sort the army').selectOption({ label });
			return (await player.army()).map((line) => line.slice(2));
		};
		expect(await sorted('By name')).toEqual(['Kaar’thul', "King's Guard", 'Knight', 'Pikeman']);
		expect(await sorted('Gold, low first')).toEqual([
			'Pikeman',
			"King's Guard",
			'Knight',
			'Kaar’thul',
		]);
		expect(await sorted('Gold, high first')).toEqual([
			'Knight',
			"King's Guard",
			'Pikeman',
			'Kaar’thul',
		]);
		expect(await sorted('As added')).toEqual(['Knight', 'Pikeman', 'Kaar’thul', "King's Guard"]);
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

	inBrowser('builds by keyboard alone', async () => {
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

	inBrowser('exports to the clipboard and imports from it', async () => {
		const { page } = await visit({ permissions: ['clipboard-read', 'clipboard-write'] });
		const built = ['2 Grunt', '1 Chain Lightning 3', '1 Élan Rider'];
		await player.add('Grunt', 'Grunt', 'Chain Lightning 3', 'Élan Rider');
		await player.button('Export').click();
		await page.locator('kb-army').getByText('Copied 4 cards').waitFor();
		expect((await page.evaluate(() => navigator.clipboard.readText())).trim()).toBe(
			built.join('\n'),
		);
		await player.button('More').click();
		await player.button(/^Clear/, 'dialog').click();
		await player.add('Scout');
		await player.button('Import').click();
		await expect.poll(player.army).toEqual(built);
		await player.button('Add to it instead').click();
		expect(await player.army()).toEqual(['1 Scout', ...built]);
		await player.button('Undo', 'kb-army .notice').click();
		expect(await player.army()).toEqual(['1 Scout']);
	});

	inBrowser(
		'uses a text box where the clipboard is refused, and lists what it cannot match',
		async () => {
			const { page } = await visit({ permissions: [] });
			await page.evaluate(() =>
				Object.defineProperty(navigator, 'clipboard', { value: undefined }),
			);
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
			expect(await page.locator('kb-army .unknown li').allInnerTexts()).toEqual([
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
		},
	);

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

	inBrowser('works, and says so, where the browser will not store the army', async () => {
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

	inBrowser('becomes tabs on a phone, with the preview over the list', async () => {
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

	it('brings new cards past a stale page cache, and keeps the army', async () => {
		const { page } = await visit();
		await player.paste('8 Knight\n1 Scout');
		await expect.poll(player.total).toBe('81 / 80');
		await player.row('Grunt').click();
		const image = () => page.locator('kb-preview img').getAttribute('src');
		const oldImage = await image();
		const cached = await (await fetch(url)).text();
		await upload(
			`${CSV.replace('10,Knight', '11,Knight').replace(/1,Scout.*\n/, '')}12,Frost Giant\n`,
		);
		await page.route(url, (route) => route.fulfill({ body: cached, contentType: 'text/html' }));
		await player.reload();
		await expect.poll(player.cards).toContain('Frost Giant');
		expect(await player.army()).toEqual(['8 Knight', '1 Scout']);
		expect(await player.row('Scout', 'kb-army').innerText()).toContain('No longer in the game');
		expect(await page.locator('kb-army .counter').innerText()).toMatch(/89 \/ 80\s+9 over/);
		await player.row('Grunt').click();
		expect(await image()).not.toBe(oldImage);
	});
}
