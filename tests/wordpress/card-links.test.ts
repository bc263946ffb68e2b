import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { axeViolations, launchBrowser } from '../support/browser.ts';
import { newPlayer, PHONE, publishCsv } from '../support/player.ts';
import { phpLiteral, startSite } from '../support/site.ts';

const SHEET = `Name,Text,Type,Gold
Argog,Leads.,Hero,N
Grunt,Hits things.,Unit,2
Archer,Shoots.,Unit,3
`;
const FROZEN = readFileSync(new URL('../fixtures/card-link-v1.html', import.meta.url), 'utf8');
const ARTICLE = `${FROZEN}<p style="text-align:right">Another [kingdom_builder_card]grunt[/kingdom_builder_card],
	then an [kingdom_builder_card]Archer[/kingdom_builder_card]</p>`;
const CLOSE_REST = `<?php add_filter( 'rest_authentication_errors', fn( $result ) =>
	is_user_logged_in() ? $result : new WP_Error( 'closed', 'Closed', array( 'status' => 401 ) ), 200 );`;
const SERVE_CACHED = `<?php isset( $_GET['cached'] ) && exit( file_get_contents( __DIR__ . '/cached.html' ) );`;
const CARD = /kingdom_builder=card&/;

let site, browser, address, player;
const popup = () => player.page.getByRole('tooltip', { includeHidden: true }).locator('.popup');
const shows = (text) => popup().getByText(text).waitFor();
const closes = () => popup().waitFor({ state: 'detached' });
const link = (name) => player.page.getByRole('button', { name, exact: true });

async function visit(options?) {
	player = await newPlayer(browser, options);
	const asked = [];
	player.page.on('request', (request) => request.resourceType() === 'fetch' && asked.push(request));
	await player.page.goto(address);
	return asked;
}

beforeAll(async () => {
	[site, browser] = await Promise.all([startSite(), launchBrowser()]);
	await publishCsv(site, SHEET);
	address = await site.createPage(ARTICLE);
	mkdirSync(join(site.dir, 'wp-content/mu-plugins'), { recursive: true });
	writeFileSync(join(site.dir, 'wp-content/mu-plugins/close-rest.php'), CLOSE_REST);
});
afterEach(async () => {
	await player.page.context().close();
	expect(site.debugLog()).toBe('');
});
afterAll(() => Promise.all([browser?.close(), site?.stop()]));

it('tells an old browser so, instead of blaming the connection', async () => {
	await visit();
	await player.page.addInitScript(() => (CSS.supports = () => false));
	await player.page.reload();
	await link('Grunt').hover();
	await shows('This browser is too old');
});

it('loads one card once, on hover or focus, while REST is closed', async () => {
	const asked = await visit();
	const { keyboard } = player.page;
	const rest = await site.rest('GET', '/kingdom-builder/v1/databases', undefined, {
		as: 'anonymous',
	});
	expect([rest.status, asked.length]).toEqual([401, 0]);

	for (const name of ['Grunt', 'grunt']) {
		await link(name).hover();
		await shows('Hits things.');
		expect(await axeViolations(player.page, '.kb-card-name, .kb-card-popup')).toEqual([]);
		await keyboard.press('Escape');
		await closes();
	}
	expect(asked).toHaveLength(1);
	const { chunks } = await (await asked[0].response()).json();
	expect(chunks.flat().map(([, name]) => name)).toEqual(['Grunt']);

	await link('grunt').focus();
	await keyboard.press('Tab');
	await shows('Shoots.');
	await keyboard.press('Escape');
	await closes();
	await keyboard.press('Enter');
	await shows('Shoots.');
	expect(player.errors).toEqual([]);
});

it('opens on a tap, inside a phone’s window, in a classic theme', async () => {
	await site.useTheme('narrow-classic');
	await visit(PHONE);
	await link('Archer').tap();
	await shows('Shoots.');
	const { x, y, width, height } = await popup().boundingBox();
	expect(Math.min(x, y, 375 - x - width, 700 - y - height)).toBeGreaterThanOrEqual(0);
	const line = await link('Grunt').evaluate((name) => getComputedStyle(name).textDecorationLine);
	expect(line).toBe('underline');
	await link('Archer').tap();
	await closes();
	expect(player.errors).toEqual([]);
});

it('says when a card cannot be loaded, and asks again', async () => {
	await visit();
	await player.page.route(CARD, (route) => route.abort(), { times: 1 });
	await link('Archer').hover();
	await shows('The card could not be loaded.');
	await player.page.mouse.move(0, 0);
	await closes();
	await link('Archer').hover();
	await shows('Shoots.');
});

it('fetches nothing from an address that an author wrote', async () => {
	const forged = (words, to) => `<span class="kb-card-name" data-address="${to}">${words}</span>`;
	const written = `<div id="kingdom_builder_build">${site.url}/chosen/</div>
		<div data-part="card-address">${site.url}/chosen/?kingdom_builder=card</div>
		${forged('One', `${site.url}/chosen/?kingdom_builder=card&card=grunt`)}
		${forged('Two', `${site.url}/?kingdom_builder=card&card=archer&action=chosen`)}`;
	const content = await site.php(`echo wp_kses_post( ${phpLiteral(written)} );`);
	player = await newPlayer(browser);
	const asked = [];
	player.page.on('request', (request) => asked.push(request.url()));
	await player.page.goto(await site.createPage(`${FROZEN}${content}[kingdom_builder]`));
	await player.page.getByText('One', { exact: true }).hover();
	await shows('Hits things.');
	await player.page.keyboard.press('Escape');
	await player.page.getByText('Two', { exact: true }).hover();
	await shows('Shoots.');
	await player.page.keyboard.press('Escape');
	// The builder's preview is a later download.
	await player.page.locator('kb-card-list').getByText('Argog').click();
	await player.page.locator('kb-preview').getByText('Leads.').waitFor();
	expect(asked.filter((url) => url.includes('chosen'))).toEqual([]);
});

it('serves the links of a page that an earlier version left in a cache', async () => {
	const html = await (await fetch(address)).text();
	const body = html.replace(/<script[^>]*"card-address">.*?<\/script>/, '');
	expect(body).not.toBe(html);
	writeFileSync(join(site.dir, 'wp-content/mu-plugins/cache.php'), SERVE_CACHED);
	writeFileSync(join(site.dir, 'wp-content/mu-plugins/cached.html'), body);
	player = await newPlayer(browser);
	await player.page.goto(`${site.url}/?cached`);
	await link('Archer').hover();
	await shows('Shoots.');
});

it('shows today’s cards on a page that is older than them', async () => {
	await visit();
	await publishCsv(site, SHEET.replace('Hits things.', 'Hits harder.').replace(/Archer.*\n/, ''));
	await link('Grunt').hover();
	await shows('Hits harder.');
	await player.page.keyboard.press('Escape');
	await link('Archer').hover();
	await shows('This card is no longer in the game.');
});
