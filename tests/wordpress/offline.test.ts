import { appendFileSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { launchBrowser, logIn } from '../support/browser.ts';
import { answering, callKeeper, copyOf, enterHall, NO_SIGNAL, stored } from '../support/hall.ts';
import { block, BLOCK, newPlayer, publishCsv } from '../support/player.ts';
import { serve } from '../support/serve.ts';
import { startSite } from '../support/site.ts';

const CSV = 'Name,Gold\nArcher,3\nGrunt,2';
const ART = '<svg xmlns="http://www.w3.org/2000/svg" width="5" height="7"/>';
const PORTAL = '<html><body>Accept the terms of the hall’s network</body></html>';
const NOTHING = { workers: [], caches: [] };

let browser, site, hall;
beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser.close());
afterEach(async () => {
	hall.trouble = undefined;
	await Promise.all(browser.contexts().map((context) => context.close()));
});

function withSite(options, prepare = '') {
	beforeAll(async () => {
		site = await startSite(options);
		hall = await enterHall(site);
		await site.php(prepare);
		await publishCsv(site, CSV, 'cards', { imagePattern: '' });
	});
	afterAll(async () => {
		hall.close();
		const log = site.debugLog();
		await site.stop();
		expect(log).toBe('');
	});
}

const soon = (read) => expect.poll(read, { timeout: 30_000 });
const built = (file) => join(site.dir, 'wp-content/plugins/kingdom-builder/build', file);
const chunksOf = () => JSON.parse(readFileSync(built('chunks.json'), 'utf8'));
const changePost = (address, fields) =>
	site.php(`wp_update_post( array( 'ID' => url_to_postid( '${address}' ), ${fields} ) );`);

async function keeping(address, withArt = false) {
	const player = await (await newPlayer(browser)).open(address);
	expect(await callKeeper(player.page, 'keep', withArt)).toEqual({ missingArt: 0 });
	return player;
}

/** Opens the page again, and waits until the worker has heard the site's answer and dealt with it. */
async function revisit({ page }) {
	const asked = page
		.context()
		.waitForEvent('requestfinished', (one) => one.url().includes('kingdom_builder=standing'));
	await Promise.all([asked, page.reload()]);
	await soon(() => page.evaluate(async () => (await navigator.locks.query()).held)).toEqual([]);
}

const loads = (page, address) =>
	page.evaluate(
		(src) =>
			Object.assign(new Image(), { src })
				.decode()
				.then(
					() => true,
					() => false,
				),
		address,
	);

/** Whether a tab can fetch one of the built files, without the browser's own cache. */
const hasFile = (page, file) =>
	page.evaluate(
		(url) =>
			fetch(url, { cache: 'no-store' }).then(
				({ ok }) => ok,
				() => false,
			),
		`${hall.url}/wp-content/plugins/kingdom-builder/build/${file}`,
	);

async function standingOf(address) {
	const response = await fetch(`${address}&kingdom_builder=standing`, { method: 'POST' });
	return (await response.json()).kingdomBuilder;
}

describe('under plain permalinks', () => {
	withSite({});

	it('asks nothing and stores nothing until the player keeps the page', async () => {
		hall.asked.length = 0;
		// As a published army prints it.
		const army = '<script type="text/plain" data-part="copy">H4sI</script>';
		const { page } = await (await newPlayer(browser)).open(await site.createPage(army + BLOCK));
		expect(await callKeeper(page, 'status')).toEqual({ kept: false });
		expect(hall.asked.filter((one) => /standing|=worker|manifest|POST.*page_id/.test(one))).toEqual(
			[],
		);

		const { pageBytes, artBytes } = await callKeeper(page, 'measure');
		expect(await stored(page)).toEqual(NOTHING);
		await callKeeper(page, 'keep');
		expect(await callKeeper(page, 'status')).toMatchObject({ kept: true, bytes: pageBytes });
		expect(artBytes).toBe(0);

		await callKeeper(page, 'forget');
		expect(await stored(page)).toEqual(NOTHING);

		await callKeeper(page, 'keep');
		hall.trouble = () => NO_SIGNAL;
		expect(await hasFile(page, chunksOf().view[0])).toBe(true);
	});

	it('opens a copy in the first stored format, and leaves if the caches are emptied', async () => {
		const address = await site.createPage(BLOCK);
		const { page } = await keeping(address);
		const fixture = readFileSync(new URL('../fixtures/kept-page-v1.json', import.meta.url), 'utf8');
		const replaceCaches = (all) =>
			page.evaluate(async (all) => {
				for (const name of await caches.keys()) await caches.delete(name);
				for (const [name, entries] of Object.entries<any>(all)) {
					for (const [url, { type, body }] of Object.entries<any>(entries)) {
						const text = typeof body === 'string' ? body : JSON.stringify(body);
						const headers = { 'Content-Type': type };
						await (await caches.open(name)).put(url, new Response(text, { headers }));
					}
				}
			}, all);
		hall.trouble = () => NO_SIGNAL;
		await replaceCaches(
			JSON.parse(fixture.replaceAll('PAGE', address).replaceAll('ORIGIN', hall.url)),
		);
		await page.reload();
		expect(await page.locator('h1').innerText()).toBe('Kept, and started');
		expect(await loads(page, '/art/Grunt.svg?v=r1')).toBe(true);
		expect(await loads(page, '/logo-2x.svg')).toBe(true);

		hall.trouble = undefined;
		await replaceCaches({});
		await page.reload();
		await soon(() => stored(page)).toEqual(NOTHING);
	});

	it('opens its own address whole on any bad network, and no other, and outlasts errors and portals', async () => {
		const address = await site.createPage(BLOCK, 'Kings &amp; Queens');
		const player = await keeping(address);
		const { page } = player;
		const { id } = await copyOf(page, address);
		const failed: string[] = [];
		page.on('requestfailed', (one) => {
			const wasLeft = one.failure().errorText === 'net::ERR_ABORTED';
			// WordPress loads this by itself, and only where the machine lacks some emoji.
			const isEmoji = one.url().includes('wp-emoji');
			if (one.method() === 'GET' && !wasLeft && !isEmoji) failed.push(one.url());
		});

		const waiting = [];
		const never = ({ socket }) => void waiting.push(socket);
		for (const trouble of [never, NO_SIGNAL]) {
			hall.trouble = () => trouble;
			await page.goto('about:blank');
			await player.open(`${address}&utm_source=chat#find=grunt`);
			await soon(player.cards).toEqual(['Grunt']);
			await page.evaluate(() => document.fonts.ready);
		}
		expect(failed).toEqual([]);
		// A browser opens only six to a host.
		for (const socket of waiting) socket.destroy();

		const { view, reference } = chunksOf();
		const has = (file) => hasFile(page, file);
		expect(new Set(await Promise.all(view.map(has)))).toEqual(new Set([true]));
		expect(await has(reference.find((file) => !view.includes(file)))).toBe(false);

		const manifest = await page.evaluate(async () =>
			(await fetch(document.querySelector<any>('link[rel=manifest]').href)).json(),
		);
		expect(manifest).toMatchObject({
			name: 'Kings & Queens',
			start_url: address.replace(hall.url, ''),
			icons: [{ sizes: 'any' }],
		});

		for (const other of [`${address}0`, `${address}&preview=true`]) {
			await expect((await page.context().newPage()).goto(other)).rejects.toThrow('net::ERR');
		}

		for (const trouble of [answering(500), answering(200, PORTAL), answering(511, PORTAL)]) {
			hall.trouble = () => trouble;
			await revisit(player);
			await player.ready();
		}
		expect(await copyOf(player.page, address)).toMatchObject({ id });
		expect((await stored(player.page)).workers).toEqual([address]);
	});

	it('stores a visitor’s page for a player who is logged in, and shows it only with no signal', async () => {
		const address = await site.createPage(BLOCK);
		const player = await newPlayer(browser);
		const { page } = player;
		await logIn(page, hall);
		await player.open(address);
		await callKeeper(page, 'keep');
		const bars = async () => (await player.reload(), page.locator('#wpadminbar').count());
		// A site that takes over three seconds rightly loses to the copy.
		await soon(bars).toBe(1);
		hall.trouble = () => answering(200, PORTAL);
		expect(await bars()).toBe(0);

		hall.trouble = undefined;
		await changePost(address, `'post_status' => 'private'`);
		await player.reload();
		await soon(() => stored(page)).toEqual(NOTHING);
		expect(await callKeeper(page, 'keep')).toMatchObject({ code: 'private' });
		expect(await stored(page)).toEqual(NOTHING);
	});

	it.each([
		['gets a password', (address) => changePost(address, `'post_password' => 'secret'`)],
		['is deleted', (address) => site.php(`wp_delete_post( url_to_postid( '${address}' ), true );`)],
	])('calls a page private, too, once it %s', async (_, change) => {
		const address = await site.createPage(BLOCK);
		expect(await standingOf(address)).not.toHaveProperty('refused');
		await change(address);
		expect(await standingOf(address)).toEqual({ refused: 'private' });
	});

	it('has a new version when a sheet gains a table or its first entries', async () => {
		const address = await site.createPage(block({}, 'reference'));
		const versions = [(await standingOf(address)).version];
		for (const purpose of ['table', 'reference']) {
			await publishCsv(site, 'Name\nFog', `a-${purpose}`, { purpose, imagePattern: '' });
			versions.push((await standingOf(address)).version);
		}
		expect(new Set(versions).size).toBe(3);
	});

	it.each([
		['loses its builder', (address) => changePost(address, `'post_content' => 'Moved'`)],
		['is switched off', () => publishCsv(site, CSV, 'other', { features: { offline: false } })],
	])('removes the worker and its caches when the page %s', async (_, change) => {
		await publishCsv(site, CSV, 'other', { features: {}, imagePattern: '' });
		const address = await site.createPage(block({ database: 'other' }));
		const { page } = await keeping(address);
		await change(address);
		await page.reload();
		await soon(() => stored(page)).toEqual(NOTHING);
	});

	it('brings new cards with their art from another host, and takes the old art away', async () => {
		const host = await serve(
			answering(200, ART, { 'Content-Type': 'image/svg+xml', 'Cache-Control': 'no-store' }),
		);
		onTestFinished(host.close);
		const publish = async (csv) =>
			(await publishCsv(site, csv, 'painted', { imagePattern: `${host.url}/{name}.svg` })).revision;
		const first = await publish(CSV);
		const address = await site.createPage(block({ database: 'painted' }));
		const player = await keeping(address, true);
		const { id } = await copyOf(player.page, address);

		const second = await publish(`${CSV}\nOgre,9`);
		await player.reload();
		await soon(async () => (await copyOf(player.page, address)).id).not.toBe(id);
		const art = (name, revision) => `${host.url}/${name}.svg?v=${revision}`;
		const holds = (url) => player.page.evaluate(async (url) => !!(await caches.match(url)), url);
		await soon(() => revisit(player).then(() => holds(art('Grunt', first)))).toBe(false);

		host.close();
		hall.trouble = () => NO_SIGNAL;
		await player.reload();
		expect(await player.cards()).toEqual(['Archer', 'Grunt', 'Ogre']);
		expect(await loads(player.page, art('Ogre', second))).toBe(true);
		expect(await loads(player.page, art('Nobody', second))).toBe(false);
	});

	it('keeps the sheet with its font and its tables', async () => {
		const table = { purpose: 'table', imagePattern: '' };
		const rows = Array.from({ length: 600 }, (_, n) => `Storm ${n},${`${n} `.repeat(150)}`);
		await publishCsv(site, `Name,Text\n${rows.join('\n')}`, 'weather', table);
		const { page } = await newPlayer(browser);
		await page.goto(await site.createPage(block({ database: 'cards' }, 'reference')));
		await page.waitForFunction(`document.querySelector('kb-reference').keeper`);
		await callKeeper(page, 'keep');
		hall.trouble = () => NO_SIGNAL;
		await page.reload();
		const sheet = page.locator('kb-reference');
		await soon(() => sheet.evaluate(({ tables }: any) => tables?.at(-1)?.cards.length)).toBe(600);
		const fonts = () =>
			page.evaluate(() => [...document.fonts].map((one) => `${one.family} ${one.status}`).join());
		await soon(fonts).toMatch(/Kingdom Builder Hand"? loaded/);
	});

	it('says that storage is full, and leaves nothing behind', async () => {
		const { page } = await (await newPlayer(browser)).open(await site.createPage(BLOCK));
		const session = await page.context().newCDPSession(page);
		await session.send('Storage.overrideQuotaForOrigin', { origin: hall.url, quotaSize: 200_000 });
		expect(await callKeeper(page, 'keep')).toMatchObject({ code: 'full' });
		expect(await stored(page)).toEqual(NOTHING);
	});

	it('says why on plain HTTP', async () => {
		const address = await site.createPage(BLOCK);
		const html = await (await fetch(address)).text();
		hall.trouble = ({ url }) => url === '/plain' && answering(200, html);
		const player = await newPlayer(browser);
		await player.open(`${hall.url.replace('127.0.0.1', 'plain.test')}/plain`);
		expect((await callKeeper(player.page, 'status')).refused).toContain('https');
	});

	it('displaces neither another plugin’s worker nor its manifest', async () => {
		const plugins = join(site.dir, 'wp-content/mu-plugins');
		mkdirSync(plugins, { recursive: true });
		writeFileSync(join(site.dir, 'theirs.js'), '');
		writeFileSync(
			join(plugins, 'theirs.php'),
			`<?php add_action( 'wp_head', fn() => is_page( 'theirs' ) && print '<link rel="manifest" href="/theirs.js">' );`,
		);
		const address = await site.createPage(BLOCK, 'Theirs');
		const player = await (await newPlayer(browser)).open(address);
		const { page } = player;
		for (const scope of [`${hall.url}/`, address]) {
			await page.evaluate(
				(scope) => navigator.serviceWorker.register('/theirs.js', { scope }),
				scope,
			);
			expect(await callKeeper(page, 'keep')).toMatchObject({ code: 'taken' });
			await callKeeper(page, 'forget');
			expect(await stored(page)).toEqual({ workers: [scope], caches: [] });
			await page.evaluate(async () =>
				(await navigator.serviceWorker.getRegistration())!.unregister(),
			);
		}
		await callKeeper(page, 'keep');
		await player.reload();
		expect(await page.locator('link[rel=manifest]').getAttribute('href')).toBe('/theirs.js');
	});

	it('never mixes two versions: not in an open tab, and not when an update is cut off', async () => {
		const address = await site.createPage(BLOCK);
		const old = await keeping(address);
		await revisit(old);
		const { id } = await copyOf(old.page, address);

		const chunks = chunksOf();
		const [dropped, added] = [chunks.view[0], 'chunks/view.0123456789.js'];
		renameSync(built(dropped), built(added));
		writeFileSync(
			built('chunks.json'),
			JSON.stringify({ ...chunks, view: chunks.view.with(0, added) }),
		);
		// Its address stays the same, as it does where a plugin strips versions.
		appendFileSync(built('view.js'), ';window.isNew = true;');
		const isNew = ({ page }) => page.evaluate('!!window.isNew');

		hall.trouble = ({ url }) => url.includes(added) && NO_SIGNAL;
		const other = await old.secondTab();
		await soon(() => hall.asked.join()).toContain(added);
		await revisit(other);
		expect(await copyOf(old.page, address)).toMatchObject({ id });
		expect(await isNew(other)).toBe(false);

		hall.trouble = undefined;
		await other.reload();
		await soon(async () => (await copyOf(old.page, address)).id).not.toBe(id);
		const session = await old.page.context().newCDPSession(old.page);
		await session.send('ServiceWorker.enable');
		await session.send('ServiceWorker.stopAllWorkers');
		await revisit(other);
		expect(await isNew(other)).toBe(true);

		const read = (file) =>
			old.page.evaluate(async (file) => {
				const { src } = document.querySelector<any>('#kingdom_builder_view-js');
				const response = await fetch(file ? new URL(file, src) : src);
				return response.ok && response.text();
			}, file);
		expect(await read('')).not.toContain('isNew');
		expect(await read(dropped)).toBe(readFileSync(built(added), 'utf8'));

		await old.page.close();
		await soon(() =>
			revisit(other).then(async () => (await stored(other.page)).caches),
		).toHaveLength(2);
	});
});

describe('in a subdirectory, under pretty permalinks', () => {
	withSite(
		{ subdirectory: true },
		`$GLOBALS['wp_rewrite']->set_permalink_structure( '/%postname%/' ); flush_rewrite_rules( false );`,
	);

	it('keeps the front page and a large database’s page apart, and leaves with the plugin', async () => {
		const rows = Array.from({ length: 600 }, (_, n) => `Unit ${n},1,${`${n} `.repeat(150)}`);
		await publishCsv(site, `Name,Gold,Text\n${rows.join('\n')}`, 'large', { imagePattern: '' });
		const large = await site.createPage(block({ database: 'large' }), 'Large');
		await site.php(`update_option( 'page_on_front', url_to_postid( '${await site.createPage(BLOCK)}' ) );
			update_option( 'show_on_front', 'page' );`);
		const front = `${hall.url}/`;
		const player = await keeping(front);
		const { page } = player;
		await player.add('Grunt');

		// Or the front page's own late requests would count.
		await page.goto('about:blank');
		const answered: string[] = [];
		page.on('response', (one) => one.fromServiceWorker() && answered.push(one.url()));
		await page.goto(`${front}wp-login.php`);
		await player.open(large);
		expect(answered).toEqual([]);
		await callKeeper(page, 'keep');

		// A prefetched page gets its files from the network, so it must come from there too.
		hall.asked.length = 0;
		const rules = JSON.stringify({ prefetch: [{ urls: [front] }] });
		await page.addScriptTag({ type: 'speculationrules', content: rules });
		await soon(() => hall.asked).toContain('GET /blog/');

		hall.trouble = () => NO_SIGNAL;
		await player.reload();
		await player.filter('Name', 'Unit 599');
		await soon(player.cards).toEqual(['Unit 599']);
		await player.open(front);

		hall.trouble = undefined;
		const plugin = `require_once ABSPATH . 'wp-admin/includes/plugin.php'; $file = 'kingdom-builder/plugin.php';`;
		await site.php(`${plugin} deactivate_plugins( $file );`);
		await page.reload();
		await soon(async () => (await stored(page)).workers).toEqual([large]);
		await page.goto(large);
		await soon(() => stored(page)).toEqual(NOTHING);

		await site.php(`${plugin} activate_plugin( $file );`);
		await player.open(front);
		await soon(player.army).toEqual(['1 Grunt']);
	});
});
