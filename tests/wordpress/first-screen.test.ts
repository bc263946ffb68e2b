import { join } from 'node:path';
import { afterAll, afterEach, expect, it, onTestFinished } from 'vitest';
import { readSpreadsheet } from '../../core/intake/index.ts';
import { publish } from '../../core/publish/index.ts';
import { writeWhole } from '../../tools/write-file.ts';
import { CSV } from '../support/cards.ts';
import { block, BLOCK, newPlayer, PHONE, publishCsv, transportOf } from '../support/player.ts';
import { startSite } from '../support/site.ts';
import { useBrowser } from '../support/visits.ts';

const { browser } = await useBrowser();
const site = await startSite();
afterAll(site.stop);
await publishCsv(site, CSV);
const url = await site.createPage(BLOCK);

const PLUGIN = join(site.dir, 'wp-content/mu-plugins/page.php');
// It is never removed, since a request in flight may have listed it.
const customize = (code) => writeWhole(PLUGIN, `<?php ${code}`);
afterEach(() => {
	customize('');
	expect(site.debugLog()).toBe('');
});

async function newPage(options?) {
	const player = await newPlayer(browser, options);
	onTestFinished(() => player.page.context().close());
	return player;
}

/** Opens a page whose script does not arrive until `start` is called. */
async function openEarly(options?, address = url) {
	const player = await newPage(options);
	const { page } = player;
	const held = new Promise((resolve) => page.route(/build\/view\.js/, resolve));
	await page.goto(address, { waitUntil: 'commit' });
	await page.locator('.kb-first-name').first().waitFor();
	await page.waitForFunction(() => document.readyState === 'interactive');
	const start = async () => {
		await (await held).continue();
		await page.locator('kb-card-list [data-id]').first().waitFor();
	};
	return { player, page, start };
}

/** The first few, each as its place within the builder. */
const places = (page, selector) =>
	page.locator(selector).evaluateAll((found) => {
		const frame = document.querySelector('kb-builder').getBoundingClientRect();
		return found.slice(0, 4).flatMap((one) => {
			const { left, right, top, bottom } = one.getBoundingClientRect();
			const start = one.matches(':dir(rtl)') ? frame.right - right : left - frame.left;
			return [start, top - frame.top, bottom - frame.top];
		});
	});

const names = (page) =>
	page.locator('.kb-first-name').evaluateAll((all) => all.map((one) => one.dataset.text));

const RTL = `add_filter( 'language_attributes', fn() => 'dir="rtl"' );`;
const STRICT = `add_action( 'send_headers', fn() => header( "Content-Security-Policy: default-src 'self'" ) );`;
const size = (width, height) => ({ viewport: { width, height } });

it.each([
	['as a table', size(1700, 900), ''],
	['as a roomy list', size(1000, 620), ''],
	['beside the preview and the army', size(800, 900), ''],
	['on a phone', PHONE, ''],
	['on a phone on its side', { ...PHONE, ...size(932, 430) }, ''],
	['on a small phone on its side', { ...PHONE, ...size(800, 375) }, ''],
	['on the narrowest phone', { ...PHONE, ...size(320, 640) }, ''],
	['from right to left', size(1700, 900), RTL],
	['under a strict policy', PHONE, STRICT],
])('stands where the real rows will, %s', async (_, options, code) => {
	customize(code);
	const { page, start } = await openEarly(options);
	const early = [
		...(await places(page, '.kb-first input')),
		...(await places(page, '.kb-first-row:not(.kb-first-head)')),
		...(await places(page, '.kb-first-coin')),
	];
	const named = await names(page);
	expect(await page.locator('kb-builder li:visible').count()).toBe(0);
	await start();
	const real = [
		...(await places(page, 'kb-filters [type=search]')),
		...(await places(page, 'kb-card-list [data-id]')),
		...(await places(page, 'kb-card-list .coin')),
	];
	expect(early).toEqual(real.map((pixels) => expect.closeTo(pixels, -0.5)));
	const shown = await page.locator('kb-card-list .name').allInnerTexts();
	expect(shown.slice(0, 4)).toEqual(named.slice(0, 4));
});

it('is a list where long values leave no room for a table', async () => {
	const long = 'The Most Ancient Order';
	const csv = CSV.replaceAll('Gath', long).replaceAll(/\bUnit\b/g, long);
	await publishCsv(site, csv, 'long');
	const address = await site.createPage(block({ database: 'long' }));
	const { page, start } = await openEarly(size(1500, 900), address);
	expect(await page.locator('.kb-first-head').isVisible()).toBe(false);
	await start();
	await page.locator('kb-card-list .list').waitFor();
});

it('keeps what was typed, with its focus and caret', async () => {
	const { player, page, start } = await openEarly();
	await page.getByRole('searchbox', { name: 'Search cards' }).click();
	await page.keyboard.type('grnt');
	await page.keyboard.press('ArrowLeft');
	await page.keyboard.press('ArrowLeft');
	await page.keyboard.press('Enter');
	await Promise.all([
		start(),
		page
			.getByText('No card matches')
			.waitFor()
			.then(() => page.keyboard.type('u')),
	]);
	expect(await page.getByRole('searchbox', { name: 'Search cards' }).inputValue()).toBe('grunt');
	expect(await player.tally()).toMatch(/^\d of 13 cards$/);
});

it('takes a row’s colour and text from the fields that the real row does', async () => {
	const fields = [
		{ key: 'name', label: 'Name', type: 'text' },
		{ key: 'side', label: 'Side', type: 'choice', looks: [{ value: 'North', color: '#112233' }] },
		{ key: 'hair', label: 'Hair', type: 'choice', column: true },
		{ key: 'code', label: 'Code', type: 'text', filter: false },
		{ key: 'text', label: 'Text', type: 'text' },
	];
	const csv = 'Name,Side,Hair,Code,Text\nAnn,North,Red,x-1,Flies\nBob,South,Red,x-2,\n';
	const { settings, cards } = await readSpreadsheet(new TextEncoder().encode(csv), {});
	await publish(transportOf(site), {
		slug: 'sides',
		base: null,
		settings: { ...settings, fields },
		cards,
	});
	const html = await (await fetch(await site.createPage(block({ database: 'sides' })))).text();
	const stripes = [...html.matchAll(/kb-first-stripe"><rect [^>]*fill="(#\w+)"/g)];
	expect(stripes.map(([, colour]) => colour)).toEqual(['#112233', '#cc2222']);
	const texts = [...html.matchAll(/kb-first-text" data-text="([^"]*)"/g)];
	expect(texts.map(([, text]) => text)).toEqual(['Flies']);
});

it('stays until a list of printings can be drawn', async () => {
	await publishCsv(site, CSV, 'printings', { groupPrintings: true, sameCard: ['name'] });
	const address = await site.createPage(block({ database: 'printings' }));
	const { page, start } = await openEarly(undefined, address);
	const chunk = new Promise((resolve) => page.route(/chunks\//, resolve, { times: 1 }));
	const started = start();
	const held = await chunk;
	expect(await page.locator('.kb-first-name').first().isVisible()).toBe(true);
	await Promise.all([held.continue(), started]);
});

it('gives way to the plain list where scripts are off, or ours fails', async () => {
	for (const javaScriptEnabled of [false, true]) {
		const { page } = await newPage({ javaScriptEnabled });
		await page.route(/build\/view\.js/, (route) => route.fulfill({ status: 404 }));
		await page.goto(url);
		await page.locator('kb-builder li', { hasText: 'Grunt' }).first().waitFor();
		expect(await page.locator('.kb-first').isVisible()).toBe(false);
	}
});

it('shows card text as typed, and no unlisted card', async () => {
	const awkward = '[gallery] "Wordpress" <b>2x4</b> :)';
	const csv = `Name,Type,Gold\nAlpha,Item,1\n"${awkward.replaceAll('"', '""')}",Unit,2\nZed,Unit,3\n`;
	await publishCsv(site, csv, 'awkward', { unlisted: 'type=Item' });
	for (const content of [block({ database: 'awkward' }), '[kingdom_builder database=awkward]']) {
		const { page } = await openEarly(undefined, await site.createPage(content));
		expect(await names(page)).toEqual([awkward, 'Zed']);
		expect(await page.locator('.kb-first').textContent()).toBe('');
	}
});
