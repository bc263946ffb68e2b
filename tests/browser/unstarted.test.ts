import { afterAll, describe, expect, it } from 'vitest';
import { installReference } from '../../presets/reference/install.ts';
import { builtContent } from '../../tools/content/build.ts';
import { axeViolations } from '../support/browser.ts';
import { CSV } from '../support/cards.ts';
import { block, BLOCK, newPlayer, publishCsv, transportOf } from '../support/player.ts';
import { NOTICES } from '../support/static/page.ts';
import { startStaticSite } from '../support/static/site.ts';
import { useBrowser } from '../support/visits.ts';

const { browser } = await useBrowser();
const site = await startStaticSite();
afterAll(site.stop);
await publishCsv(site, CSV);
await installReference(transportOf(site), builtContent);
const url = await site.createPage(BLOCK);

const SCRIPT = /build\/\w+\.js/;

const said = (page) =>
	page
		.locator('.kb-unstarted:visible')
		.evaluateAll((notices) =>
			notices.map((one) => one.innerText || JSON.parse(getComputedStyle(one, '::before').content)),
		);

/** Lets a minute pass, for scripts and for styles. */
async function wait(page) {
	await page.clock.runFor(60_000);
	await page.evaluate(() => document.getAnimations().forEach((one) => one.finish()));
}

async function newPage() {
	const { page } = await newPlayer(browser);
	await page.clock.install();
	return page;
}

describe.each([
	['builder', BLOCK],
	['reference', block({ database: 'spells' }, 'reference')],
	['spellbook', block({ database: 'spells' }, 'spellbook')],
])('kb-%s', async (name, content) => {
	const address = await site.createPage(content);

	it('says that its script did not run', async () => {
		const page = await newPage();
		await page.route(SCRIPT, (route) => route.fulfill({ status: 404 }));
		await page.goto(address);
		await wait(page);
		expect(await said(page)).toEqual([NOTICES.script]);
	});

	it('says nothing however long its script takes, nor afterwards', async () => {
		const page = await newPage();
		const held = new Promise((resolve) => page.route(SCRIPT, resolve));
		await page.goto(address, { waitUntil: 'commit' });
		await page.waitForFunction(() => document.readyState === 'interactive');
		await wait(page);
		expect(await said(page)).toEqual([]);
		await (await held).continue();
		await page.locator(`kb-${name}:defined`).waitFor();
		await page.waitForLoadState();
		await wait(page);
		expect(await said(page)).toEqual([]);
	});

	it('tells an old browser so, and nothing else', async () => {
		const page = await newPage();
		await page.route(/build\/\w+\.(js|css)/, async (route) => {
			const response = await route.fetch();
			const body = (await response.text()).replaceAll(':dir(ltr)', ':unheard-of(ltr)');
			await route.fulfill({ response, body });
		});
		await page.goto(address);
		expect(await said(page)).toEqual([NOTICES.browser]);
		await wait(page);
		expect(await said(page)).toEqual([NOTICES.browser]);
		expect(await page.locator(`kb-${name}:defined`).count()).toBe(0);
	});
});

it('says so where the style is blocked too', async () => {
	const page = await newPage();
	await page.route(/build\//, (route) => route.abort());
	await page.goto(url);
	await wait(page);
	expect(await said(page)).toEqual([NOTICES.script]);
});

it('says so in the end where a policy forbids every script', async () => {
	const page = await newPage();
	const policy = `<meta http-equiv="Content-Security-Policy" content="script-src 'none'">`;
	await page.goto(site.alteredPage(BLOCK, (html) => html.replace('<title>', `${policy}$&`)));
	await page.evaluate(() => document.getAnimations().forEach((one) => (one.currentTime = 0)));
	expect(await said(page)).toEqual([]);
	await wait(page);
	expect(await said(page)).toEqual([NOTICES.script]);
});

it('says so at once where scripts are off', async () => {
	const { page } = await newPlayer(browser, { javaScriptEnabled: false });
	await page.goto(url);
	expect(await said(page)).toEqual([NOTICES.script]);
});

it('gives way to a script that an optimizer has held back', async () => {
	const player = await newPlayer(browser);
	const { page } = player;
	await page.goto(site.alteredPage(BLOCK, (html) => html.replace('defer src', 'data-src')));
	await page.getByText(NOTICES.script).waitFor();
	expect(await axeViolations(page, '.kb-unstarted')).toEqual([]);
	await page.addScriptTag({ url: await page.locator('[data-src]').getAttribute('data-src') });
	await player.ready();
	expect(await said(page)).toEqual([]);
});
