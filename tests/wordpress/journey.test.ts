import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, expect, it } from 'vitest';
import { axeViolations, collectErrors, launchBrowser, logIn } from '../support/browser.ts';
import { AWKWARD_NAME, AWKWARD_TEXT, CSV, IN_ORDER } from '../support/cards.ts';
import { installZip, publishBuilderPage, uploadCards } from '../support/owner.ts';
import { newPlayer } from '../support/player.ts';
import { startSite } from '../support/site.ts';
import { freshZip } from '../support/zip.ts';

/** From the zip in a clean WordPress to a logged-out player's saved army. Each step needs the last. */

const PIXEL = Buffer.from('R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==', 'base64');

const [site, browser] = await Promise.all([startSite({ plugin: 'none' }), launchBrowser()]);
afterAll(() => Promise.all([browser.close(), site.stop()]));

const owner = await (await browser.newContext()).newPage();
const ownerErrors = collectErrors(owner);
const player = await newPlayer(browser);
const { page } = player;
const upload = (csv) => uploadCards(owner, site, { name: 'cards.csv', buffer: Buffer.from(csv) });
let url;

afterEach(() => {
	expect([...player.errors, ...ownerErrors]).toEqual([]);
	expect(site.debugLog()).toBe('');
});

it('installs the zip, uploads the cards and publishes a page in the editor', async () => {
	await logIn(owner, site);
	await installZip(owner, site, await freshZip());
	await upload(CSV);
	url = await publishBuilderPage(owner, site, 'Build an army');
	await owner.goto('about:blank');
	mkdirSync(join(site.dir, 'images'));
	writeFileSync(join(site.dir, 'images/Grunt.jpg'), PIXEL);
	expect((await fetch(url, { method: 'HEAD' })).status).toBe(200);
}, 600_000);

it('lists every card in order, full width, with its text unchanged', async () => {
	await player.open(url);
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
	expect(await player.cards()).toEqual(['Grunt', 'Pikeman']);
	expect(await axeViolations(page, 'kb-builder')).toEqual([]);
});

it('finds the army again on a later visit', async () => {
	await page.goto('about:blank');
	await player.open(url);
	await expect.poll(player.army).toEqual(['1 Grunt']);
});

it('brings new cards past a stale page cache, and keeps the army', async () => {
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
	expect(await page.locator('kb-army .counter').innerText()).toMatch(/89 \/ 80\s+9 cards\s+9 over/);
	await player.row('Grunt').click();
	expect(await image()).not.toBe(oldImage);
});
