import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { launchBrowser, logIn } from '../support/browser.ts';
import { BLOCK, newPlayer, publishCsv } from '../support/player.ts';
import { startSite } from '../support/site.ts';

const CSV = 'Name,Type,Gold,Faction\nArgog,Hero,,Gath\nGrunt,Unit,2,Gath';
const CLOSE_REST = `<?php add_filter( 'rest_authentication_errors', fn( $result ) =>
	is_user_logged_in() ? $result : new WP_Error( 'closed', 'No entry', array( 'status' => 401 ) ), 5 );`;

let site, browser, address, cached, player;
const plugin = () => join(site.dir, 'wp-content/mu-plugins/customize.php');

beforeAll(async () => {
	[site, browser] = await Promise.all([startSite({ subdirectory: true }), launchBrowser()]);
	await publishCsv(site, CSV);
	address = await site.createPage(BLOCK);
	cached = await (await fetch(address)).text();
	await publishCsv(site, CSV, 'cards', { features: { accounts: true } });
	mkdirSync(join(plugin(), '..'), { recursive: true });
	writeFileSync(plugin(), CLOSE_REST);
});
afterEach(() => player.page.context().close());
afterAll(async () => {
	const log = site.debugLog();
	rmSync(plugin());
	await Promise.all([browser.close(), site.stop()]);
	expect(log).toBe('');
});

/** Opens the page as it was cached for a visitor, before accounts were switched on. */
async function openCached(as?) {
	player = await newPlayer(browser);
	if (as) await logIn(player.page, site, as);
	await player.page.route(address, (route) =>
		route.fulfill({ contentType: 'text/html', body: cached }),
	);
	const asked = [];
	player.page.on('request', (request) => {
		if (/kingdom_builder=account|rest_route|wp-json/.test(request.url())) asked.push(request.url());
	});
	// The builder's own first questions, which must not cross a test's.
	const settled = player.page.waitForResponse(as ? /me(\/|%2F)armies/ : /kingdom_builder=account/);
	await player.open(address);
	await (await settled).finished();
	return asked;
}

/** Calls the builder's `Community`, and gives the result, a refusal's code, or `unreachable`. */
const call = (method, ...values) =>
	player.page.locator('kb-builder').evaluate(
		async (builder, [name, given]) => {
			try {
				return await (await builder.community.connect())[name](...given);
			} catch (error) {
				return error.name === 'Refusal' ? error.code : 'unreachable';
			}
		},
		[method, values],
	);
const put = (account, id, base) =>
	call('request', account, 'PUT', `/me/armies/${id}`, {
		database: 'cards',
		base,
		snapshot: `v${base}`,
	});

it('tells a visitor of no account without an error, and leads there and back', async () => {
	const asked = await openCached();
	expect(asked).toEqual([`${site.url}/?kingdom_builder=account`]);
	expect([await call('account'), player.errors]).toEqual([null, []]);
	const login = new URL(await call('loginUrl'));
	expect([login.pathname, login.searchParams.get('redirect_to')]).toEqual([
		'/blog/wp-login.php',
		address,
	]);

	await logIn(player.page, site, 'subscriber');
	expect(await call('account')).toMatchObject({ publicName: null, needsApproval: true });
	const left = await player.page.request.get(await call('logoutUrl'), { maxRedirects: 0 });
	expect([left.headers().location, await call('account')]).toEqual([address, null]);
});

it('renews a stale nonce, and tells an ended login from another’s and from no network', async () => {
	await openCached('subscriber');
	const context = player.page.context();
	const { id } = await call('account');
	expect(await put(id, 'a', 0)).toEqual({ version: 1 });
	// A new login has new nonces.
	await logIn(player.page, site, 'subscriber');
	expect(await put(id, 'a', 1)).toEqual({ version: 2 });
	expect(await put(id, 'a', 0)).toBe('conflict');

	await context.clearCookies();
	expect(await put(id, 'a', 2)).toBe('logged_out');
	await logIn(player.page, site, 'subscriber');
	expect(await put(id, 'a', 2)).toEqual({ version: 3 });
	await logIn(player.page, site, 'editor');
	expect(await put(id, 'b', 0)).toBe('wrong_account');
	const other = (await call('account')).id;
	expect((await call('request', other, 'GET', '/me/armies?database=cards')).armies).toEqual([]);

	await context.setOffline(true);
	expect([await call('account'), await put(other, 'a', 0)]).toEqual(['unreachable', 'unreachable']);
});

it('keeps a cookie that scripts can read for as long as the login, and gives a visitor none', async () => {
	await openCached('subscriber');
	const { page } = player;
	const signs = () => page.evaluate(() => document.cookie.match(/kingdom_builder[^;]*/g));
	const { name, cookie } = await call('account');
	expect([name, await signs()]).toEqual(['subscriber', [cookie]]);
	// As for a login from before accounts were switched on.
	await page.context().clearCookies({ name: cookie.split('=')[0] });
	await call('account');
	expect(await signs()).toEqual([cookie]);

	await page.route(/kingdom_builder=account/, (route) => route.abort());
	await page.request.get(await call('logoutUrl'), { maxRedirects: 0 });
	expect(await signs()).toBe(null);
	await page.getByText('You were logged out.').first().waitFor();
	await logIn(page, site, 'admin');
	expect(await signs()).toEqual([cookie.replace(/\d+$/, '1')]);
});

it('reaches its routes under pretty permalinks', async () => {
	await openCached('admin');
	await site.php(`$GLOBALS['wp_rewrite']->set_permalink_structure( '/%postname%/' );
		delete_option( 'rewrite_rules' );`);
	const { id } = await call('account');
	const sent = player.page.waitForRequest(
		/\/wp-json\/kingdom-builder\/v1\/me\/armies\/c\?account=1$/,
	);
	expect(await put(id, 'c', 0)).toEqual({ version: 1 });
	await sent;
	const body = { database: 'cards', base: 1 };
	expect(await call('request', id, 'DELETE', '/me/armies/c', body)).toEqual({ version: 2 });
});
