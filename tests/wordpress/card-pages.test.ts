import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { axeViolations, launchBrowser } from '../support/browser.ts';
import { PHONE } from '../support/player.ts';
import { startSite } from '../support/site.ts';

const API = '/kingdom-builder/v1/databases/main';
const ART = '<svg xmlns="http://www.w3.org/2000/svg" width="63" height="88"/>';

let site, browser, article, context;
const pageOf = (id) => `${site.url}/?kingdom_builder_card=main/${id}`;

async function visit(address, options = {}) {
	context = await browser.newContext(options);
	const page = await context.newPage();
	await page.goto(address);
	return page;
}

beforeAll(async () => {
	[site, browser] = await Promise.all([startSite(), launchBrowser()]);
	const rows = [
		['grunt', 'Brute', '**Charge.** Hits things.', ['Grunt']],
		['imp', 'Imp', 'Bites.', null],
	];
	const { body } = await site.rest('POST', `${API}/chunks`, { rows });
	const fields = [
		{ key: 'name', label: 'Name', type: 'text' },
		{ key: 'text', label: 'Text', type: 'text', markup: 'markdown' },
	];
	const { status } = await site.rest('POST', `${API}/revisions`, {
		base: null,
		columns: ['id', 'name', 'text', '_aliases'],
		chunks: [body.hash],
		settings: {
			format: 1,
			title: 'Skirmish',
			fields,
			costField: null,
			nullLabel: 'N',
			budget: null,
			imagePattern: '/wp-content/art/{name}.svg',
			backPattern: '/wp-content/art/{name}-back.svg',
			features: { cardPages: true },
		},
	});
	expect(status).toBe(201);
	mkdirSync(join(site.dir, 'wp-content/art'));
	writeFileSync(join(site.dir, 'wp-content/art/Grunt.svg'), ART);
	writeFileSync(join(site.dir, 'wp-content/art/Brute-back.svg'), ART);
	await site.createPage('[kingdom_builder]');
	article = await site.createPage('An [kingdom_builder_card]Imp[/kingdom_builder_card] waits.');
});
afterEach(async () => {
	await context.close();
	expect(site.debugLog()).toBe('');
});
afterAll(() => Promise.all([browser?.close(), site?.stop()]));

it('reads without scripts', async () => {
	const page = await visit(pageOf('grunt'), { javaScriptEnabled: false });
	await page.getByRole('heading', { name: 'Brute', level: 1 }).waitFor();
	await page.getByText('Charge. Hits things.').waitFor();
	await page.getByText('Back of the card').click();
	await page.getByRole('img', { name: 'The back of Brute' }).waitFor();
	await page.getByRole('link', { name: 'Add to my army' }).waitFor();
});

it('finds art under a former name, and draws markup', async () => {
	const page = await visit(pageOf('grunt'));
	await page.locator('.kb-card-art > img[src*="Grunt.svg"]').waitFor();
	await page.locator('dd strong', { hasText: 'Charge.' }).waitFor();
	expect(await axeViolations(page, '.kb-card-page')).toEqual([]);
});

it('draws the face of a card with no art, and offers no back that is missing', async () => {
	const page = await visit(pageOf('imp'));
	await page.locator('.kb-card-art .face', { hasText: 'Bites.' }).waitFor();
	await page.getByText('Back of the card').waitFor({ state: 'detached' });
});

it('previews a linked card on focus, and opens its page with Enter', async () => {
	const page = await visit(article);
	await page.getByRole('link', { name: 'Imp', exact: true }).focus();
	await page.locator('.popup').getByText('Bites.').waitFor();
	await page.keyboard.press('Enter');
	await page.waitForURL(pageOf('imp'));
});

it('previews it on the first tap, and opens its page on the second', async () => {
	const page = await visit(article, PHONE);
	const link = page.getByRole('link', { name: 'Imp', exact: true });
	await link.tap();
	await page.locator('.popup').getByText('Bites.').waitFor();
	expect(page.url()).toBe(article);
	await link.tap();
	await page.waitForURL(pageOf('imp'));
});
