import { afterAll, afterEach, expect, it } from 'vitest';
import { DEMO_SPELLS } from '../../demo/spellbook/install.ts';
import { spellbookPages } from '../../tools/start/spellbook-pages.ts';
import { collectErrors, logIn } from '../support/browser.ts';
import { block, newPlayer, transportOf } from '../support/player.ts';
import { startSite } from '../support/site.ts';
import { useBrowser } from '../support/visits.ts';

const { browser, watch } = await useBrowser();
const site = await startSite();
afterAll(site.stop);
afterEach(() => expect(site.debugLog()).toBe(''));
await site.php(await spellbookPages(transportOf(site), '<!-- wp:post-content /-->'));

it.each([
	['spellbook-35', 'Ysolde the Evoker'],
	['spellbook-5e', 'Tamsin the Scholar'],
])('gives the demo the page %s, with %s', async (slug, name) => {
	const { page } = watch(await newPlayer(browser));
	await page.goto(`${site.url}/?pagename=${slug}`);
	expect(await page.locator('kb-spellbook .who bdi').textContent()).toBe(name);
});

it('leaves out a rule set’s name that would need escaping', async () => {
	const content = block({ database: DEMO_SPELLS, rules: '"><b>' }, 'spellbook');
	const html = await (await fetch(await site.createPage(content))).text();
	expect(html).toContain('<kb-spellbook><script');
});

it('stays out of the inserter until it is switched on, and checks the spells in the editor', async () => {
	const address = await site.createPage(block({ database: DEMO_SPELLS }, 'spellbook'));
	const page = await browser.newPage({ viewport: { width: 1200, height: 800 } });
	watch({ errors: collectErrors(page) });
	await logIn(page, site);
	await page.goto(
		(await site.php('echo KingdomBuilder\\Admin\\Screen::role_playing_url();')).trim(),
	);
	await page.getByLabel('Offer the Spellbook block').click();
	await expect
		.poll(async () => (await site.rest('GET', '/wp/v2/settings')).body.kingdom_builder_spellbook)
		.toBe(false);
	await page.goto(`${site.url}/wp-admin/post.php?action=edit&post=${/\d+$/.exec(address)}`);
	await page
		.frameLocator('[name=editor-canvas]')
		.getByText('38 spells, with levels from the column “Level”.')
		.waitFor();
	expect(
		await page.evaluate(() =>
			window.wp.blocks.hasBlockSupport('kingdom-builder/spellbook', 'inserter', true),
		),
	).toBe(false);
});
