import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { axeViolations, collectErrors, launchBrowser, logIn } from '../support/browser.ts';
import { hasNative, startSite } from '../support/site.ts';
import { THOROUGH } from '../support/thorough.ts';

// Other tests trust an empty log and an empty list of errors, so these show that both can fill.
for (const kind of ['native', 'embedded']) {
	const isSkipped = kind === 'native' ? !hasNative : hasNative && !THOROUGH;
	describe.skipIf(isSkipped)(`the ${kind} test site`, () => {
		let site;
		beforeAll(async () => {
			site = await startSite({ kind, plugin: 'none', subdirectory: true });
		});
		afterAll(() => site?.stop());

		it('answers REST as each kind of user', async () => {
			for (const as of ['admin', 'editor', 'subscriber']) {
				expect((await site.rest('GET', '/wp/v2/users/me', undefined, { as })).body.slug).toBe(as);
			}
			const visitor = await site.rest('GET', '/wp/v2/users/me', undefined, { as: 'anonymous' });
			expect(visitor.status).toBe(401);
		});

		it('reports browser errors and axe violations, but not a missing image', async () => {
			const browser = await launchBrowser();
			onTestFinished(() => browser.close());
			const page = await browser.newPage();
			const errors = collectErrors(page);
			await logIn(page, site);
			await page.goto(`${site.url}/wp-admin/plugins.php`);
			expect(await page.title()).toContain('Plugins');

			await site.useTheme('narrow-classic');
			const content = '<img src="/images/gone.jpg"><script>throw new Error("Oops")</script>';
			await page.goto(await site.createPage(content));
			expect(errors).toEqual([expect.stringContaining('Oops')]);
			expect(await axeViolations(page, 'main.column')).toEqual([
				expect.stringContaining('image-alt'),
			]);
		});

		it('logs nothing until PHP complains, and throws when PHP dies', async () => {
			expect(site.debugLog()).toBe('');
			expect(await site.php('echo 6 * 7, $nothing;')).toBe('42');
			expect(site.debugLog()).toContain('Undefined variable');
			await expect(site.php('echo 1; no_such_function();')).rejects.toThrow('no_such_function');
		});
	});
}

it.skipIf(!hasNative)('serves a second site of a network, on a cheap host', async () => {
	const site = await startSite({ plugin: 'none', multisite: true });
	onTestFinished(() => site.stop());
	await site.php(`wpmu_create_blog( DOMAIN_CURRENT_SITE, '/second/', 'Second site', 1 );`);
	expect(await (await fetch(`${site.url}/second/`)).text()).toContain('<title>Second site');
	expect((await fetch(`${site.url}/second/wp-login.php`)).status).toBe(200);
	const limits = `echo ini_get( 'memory_limit' ), ' ', $wpdb->get_var( 'SELECT @@max_allowed_packet' );`;
	expect(await site.php(limits)).toBe(`128M ${4 * 1024 * 1024}`);
	expect(site.debugLog()).toBe('');
});
