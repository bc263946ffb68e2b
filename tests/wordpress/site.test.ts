import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { axeViolations, collectErrors, launchBrowser, logIn } from '../support/browser.ts';
import { hasNative, startSite } from '../support/site.ts';
import { checkTestSite } from '../support/site-checks.ts';

describe.skipIf(!hasNative)('the native test site', () => {
	let site;
	const start = async () => void (site = await startSite({ plugin: 'none', subdirectory: true }));
	beforeAll(start);
	afterAll(() => site?.stop());

	checkTestSite(() => site);

	it('serves the next test from the same server, with nothing left of the last', async () => {
		const { url } = site;
		const files = ['left.txt', 'wp-content/mu-plugins/left.php', 'wp-content/debug.log'];
		await site.php(`add_option( 'left', 1 ); $wpdb->query( 'CREATE TABLE left_over ( n INT )' );`);
		const left = `echo get_option( 'left' ), $wpdb->get_var( "SHOW TABLES LIKE 'left_over'" );`;
		expect(await site.php(left)).toBe('1left_over');
		for (const file of files) writeFileSync(join(site.dir, file), '');
		await site.stop();
		await start();
		expect([site.url, await site.php(left)]).toEqual([url, '']);
		expect(files.filter((file) => existsSync(join(site.dir, file)))).toEqual([]);
	});
});

// Other tests trust an empty list of errors, so this shows that it can fill.
it('reports browser errors and axe violations, but not a missing image', async () => {
	const options = { plugin: 'none', subdirectory: true };
	const [site, browser] = await Promise.all([startSite(options), launchBrowser()]);
	onTestFinished(() => Promise.all([browser.close(), site.stop()]));
	const page = await browser.newPage();
	const errors = collectErrors(page);
	await logIn(page, site);
	await page.goto(`${site.url}/wp-admin/plugins.php`);
	expect(await page.title()).toContain('Plugins');

	await site.useTheme('narrow-classic');
	const content = '<img src="/images/gone.jpg"><script>throw new Error("Oops")</script>';
	await page.goto(await site.createPage(content));
	expect(errors).toEqual([expect.stringContaining('Oops')]);
	expect(await axeViolations(page, 'main.column')).toEqual([expect.stringContaining('image-alt')]);
});

it.skipIf(!hasNative)('serves a second site of a network, on a cheap host', async () => {
	const site = await startSite({ plugin: 'none', multisite: true });
	onTestFinished(() => site.stop());
	await site.php(`wpmu_create_blog( DOMAIN_CURRENT_SITE, '/second/', 'Second site', 1 );`);
	expect(await (await fetch(`${site.url}/second/`)).text()).toContain('<title>Second site');
	expect((await fetch(`${site.url}/second/wp-login.php`, { method: 'HEAD' })).status).toBe(200);
	const limits = `echo ini_get( 'memory_limit' ), ' ', $wpdb->get_var( 'SELECT @@max_allowed_packet' );`;
	expect(await site.php(limits)).toBe(`128M ${4 * 1024 * 1024}`);
	expect(site.debugLog()).toBe('');
});
