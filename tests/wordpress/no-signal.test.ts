import { once } from 'node:events';
import { appendFileSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll, afterEach, expect, it } from 'vitest';
import { installReference } from '../../presets/reference/install.ts';
import { builtContent } from '../../tools/content/build.ts';
import { spellbookPages } from '../../tools/start/spellbook-pages.ts';
import { HOST, LOGIN } from '../../tools/wordpress/server.ts';
import { Visitor } from '../browser/spellbook/support.ts';
import { Device, keepBuilder, keepPage } from '../support/device.ts';
import { block, Player, publishCsv, transportOf } from '../support/player.ts';
import { startSite } from '../support/site.ts';
import { IMAGE } from '../support/static/site.ts';

/** A guest and a member keep pages, and go to a hall with no signal. Each step needs the last. */

const CSV = `Name,Type,Gold,Faction,Text
Argog,Hero,,Gath,
Grunt,Unit,2,Gath,Costs {g}.
Ogre,Unit,5,Gath,
Archer,Unit,3,Sylvan,`;
const SLOW = { timeout: 30_000 };

const site = await startSite();
const [guest, member] = [new Device(), new Device()];
let startServer: (() => Promise<void>) | undefined;
afterAll(async () => {
	await Promise.all([guest.discard(), member.discard(), startServer?.()]);
	await site.stop();
});

mkdirSync(join(site.dir, 'wp-content/art'));
for (const name of ['Argog', 'Grunt', 'Grunt-back', 'Ogre', 'Archer', 'Troll', 'gold']) {
	writeFileSync(join(site.dir, `wp-content/art/${name}.svg`), IMAGE);
}
await publishCsv(site, CSV, 'cards', {
	imagePattern: '/wp-content/art/{name}.svg',
	backPattern: '/wp-content/art/{name}-back.svg',
	symbols: [{ token: '{g}', word: 'gold', image: '/wp-content/art/gold.svg' }],
	features: { accounts: true, proxies: true },
});
const builder = await site.createPage(block({ database: 'cards' }));
const { link: sheet } = await installReference(transportOf(site), builtContent);
await site.php(await spellbookPages(transportOf(site), '<!-- wp:post-content /-->'));
const spellbook = `${site.url}/?pagename=spellbook-35`;

const thrown: string[] = [];
afterEach(() => expect([...thrown.splice(0), site.debugLog()]).toEqual(['']));

async function restart(device: Device) {
	const page = await device.restart();
	page.on('pageerror', (error) => thrown.push(error.stack));
	return page;
}

/** WordPress may ask for its emoji script, which a stalled network leaves loading for ever. */
const PARSED = { waitUntil: 'domcontentloaded' };

async function openBuilder(device: Device) {
	const player = new Player(await restart(device));
	await player.page.goto(builder, PARSED);
	await player.ready();
	return player;
}

const expectArmy = (player, lines) => expect.poll(player.army, SLOW).toEqual(lines);

const expectLoggedIn = ({ page }) =>
	page.waitForFunction(() => document.querySelector('kb-builder').bus.state.account?.player);

async function choose(player: Player, item: string | RegExp) {
	await player.button('More').click();
	await player.button(item, 'kb-menu-panel').click();
}

async function closeDialog({ page }) {
	await page.keyboard.press('Escape');
	await page.locator('dialog[open]').waitFor({ state: 'detached' });
}

/** Waits until a builder's changes are in the browser's storage. */
const saved = ({ page }) =>
	page
		.locator('kb-builder')
		.evaluate(({ bus }) => new Promise((done) => bus.emit({ type: 'await-saving', done })));

/** No warning shows, and no picture that has failed. */
async function expectCalm({ page }) {
	const alarms = page.locator('[role=alert]:visible, .kb-unstarted:visible');
	expect((await alarms.allInnerTexts()).join('').trim()).toBe('');
	const broken = () =>
		page
			.locator('img:visible')
			.evaluateAll((all) =>
				all.filter((one) => one.complete && !one.naturalWidth).map((one) => one.src),
			);
	await expect.poll(broken).toEqual([]);
}

/** As an update of the plugin does: a script changes, and its dialogs' chunk gets another name. */
function installNewBuild() {
	const file = (name) => join(site.dir, 'wp-content/plugins/kingdom-builder/build', name);
	const read = (name) => readFileSync(file(name), 'utf8');
	const edit = (name, from, to) => writeFileSync(file(name), read(name).replace(from, to));
	const chunk = JSON.parse(read('chunks.json')).view.find((name) =>
		read(name).includes('Show these keys'),
	);
	const [hash] = /\w+(?=\.js$)/.exec(chunk);
	appendFileSync(file(chunk), ';window.newChunk=true');
	renameSync(file(chunk), file(chunk.replace(hash, 'newer')));
	for (const name of ['view.js', 'chunks.json']) edit(name, hash, 'newer');
	appendFileSync(file('view.js'), ';window.newScript=true');
	edit('view.asset.php', /(?<='version' => ')\w+/, 'newer');
}

it('keeps the three products, and the server stops', async () => {
	const { page } = await openBuilder(guest);
	await keepBuilder(page);
	await page.goto(sheet);
	await page.getByRole('link', { name: 'Keep on this device' }).click();
	await keepPage(page);
	await page.goto(spellbook);
	await page.getByTitle('Characters').click();
	await page.getByRole('button', { name: 'Keep on this device' }).click();
	await keepPage(page);
	await guest.close();

	const own = new Player(await restart(member));
	const form = { log: 'subscriber', pwd: LOGIN.password, rememberme: 'forever' };
	await own.page.request.post(`${site.url}/wp-login.php`, { form, maxRedirects: 0 });
	await own.open(builder);
	await expectLoggedIn(own);
	await keepBuilder(own.page, { withArt: true });
	await member.close();

	startServer = await site.halt();
	await expect(fetch(builder)).rejects.toThrow();
});

it('drafts an army, and finds it after another restart', async () => {
	const player = await openBuilder(guest);
	await player.page.getByLabel('Format').selectOption('kingdom');
	await player.add('Argog', 'Grunt', 'Ogre');
	await choose(player, /^Draft an army/);
	await expect.poll(player.cards).toEqual(['Argog', 'Grunt', 'Ogre']);
	await player.add('Ogre');
	await expectArmy(player, ['1/1 Argog', '1/1 Ogre']);
	// Its art was not kept, but symbols always are.
	await player.row('Grunt').getByText('Grunt').click();
	await player.page.locator('kb-preview [part~=face] .symbol img').waitFor();
	await player.button('Image grid').click();
	await player.page.locator('.tile').first().waitFor();
	await expectCalm(player);
	await player.button('List').click();
	await saved(player);

	const later = await openBuilder(guest);
	await expectArmy(later, ['1/1 Argog', '1/1 Ogre']);
	expect(await later.total()).toBe('5 / 80');
});

it('searches the sheet, rolls its dice and tables, and keeps a bookmark', async () => {
	const page = await restart(guest);
	const press = (name) =>
		page
			.locator('kb-reference')
			.getByRole('link', { name })
			.or(page.getByRole('button', { name }))
			.last()
			.click();
	await page.goto(`${sheet}#sheet=browse`);
	await page.getByRole('searchbox').fill('fireball');
	await press(/^Fireball/);
	await press(/^Add to a list/);
	await page.getByRole('textbox').fill('Tonight');
	await page.keyboard.press('Enter');
	await press(/^Dice$/);
	await press(/^d20$/);
	expect(await page.locator('.latest .total').innerText()).toMatch(/^([1-9]|1\d|20)$/);
	await press(/^Home$/);
	await press(/^Wild Magic/);
	await press(/^House Rules/);
	await page.locator('.latest .outcome-name').first().waitFor();
	await page.reload();
	await press(/^Lists$/);
	await press(/^Tonight/);
	await page.getByRole('link', { name: /^Fireball/ }).waitFor();
	await page.locator('.paper[aria-busy=false]').waitFor();
	await expectCalm({ page });
	const fonts = () =>
		page.evaluate(() =>
			[...document.fonts]
				.filter(({ family }) => family.includes('Hand'))
				.map(({ status }) => status),
		);
	await expect.poll(fonts).toEqual(['loaded']);
});

it('casts from the spellbook', async () => {
	const { page } = guest;
	const you = await new Visitor(page).open(spellbook);
	await you.tab('Prepared');
	await you.press(/^Cast /);
	const left = await you.texts('#tab .tally');
	await page.reload();
	await you.tab('Prepared');
	expect(await you.texts('#tab .tally')).toEqual(left);
	await you.press('Rest');
	await expect.poll(() => you.texts('#tab .tally')).not.toEqual(left);
	await expectCalm(you);
	await guest.close();
});

it('imports, judges, exports, shares and prints with art, for a player who is logged in', async () => {
	const player = await openBuilder(member);
	const { page } = player;
	expect(await page.locator('#wpadminbar').count()).toBe(0);
	await expectLoggedIn(player);
	await page.evaluate(() => navigator.clipboard.writeText('1 Argog\n2 Grunt\n1 Archer'));
	await player.button('Import').click();
	await expectArmy(player, ['1 Argog', '2 Grunt', '1 Archer']);
	await page
		.locator('kb-army [part~=warnings]')
		.getByText(/faction/i)
		.first()
		.waitFor({ state: 'attached' });

	await player.add('Ogre');
	await player.button('Export').click();
	await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain('1 Ogre');
	await choose(player, 'Download');
	const [file] = await Promise.all([
		page.waitForEvent('download'),
		player.button('Download: CSV').click(),
	]);
	expect(readFileSync(await file.path(), 'utf8')).toContain('Archer');
	await closeDialog(player);

	await choose(player, 'Print');
	await page.locator('kb-printout').getByText('Archer').first().waitFor({ state: 'attached' });
	await page.getByLabel('What to print').selectOption('proxies');
	const printed = () =>
		page
			.locator('kb-printout img')
			.evaluateAll((all) => all.filter((one) => one.naturalWidth).length);
	// Five fronts, and the backs of two Grunts.
	await expect.poll(printed).toBe(7);
	await closeDialog(player);

	await player.row('Grunt').getByText('Grunt').click();
	await page.locator('kb-preview .symbol img:visible').waitFor();
	await expectCalm(player);
	await player.button('Share').click();
	const link = await page.locator('#link').inputValue();
	await saved(player);
	await page.goto('about:blank');
	await page.goto(link);
	await page.locator('kb-shared-panel').getByText('Ogre').first().waitFor();
	await member.close();
});

it('opens on a network that takes requests and never answers', async () => {
	const stalled = createServer(() => {}).listen(+new URL(site.url).port, HOST);
	await once(stalled, 'listening');
	try {
		await expectArmy(await openBuilder(guest), ['1/1 Argog', '1/1 Ogre']);
		await guest.page.goto(`${sheet}#sheet=browse&q=fireball`, PARSED);
		await guest.page
			.locator('.paper[aria-busy=false]')
			.getByText(/\d+ entr/)
			.waitFor();
		await expectArmy(await openBuilder(member), ['1 Argog', '2 Grunt', '1 Archer', '1 Ogre']);
	} finally {
		await Promise.all([guest.close(), member.close()]);
		stalled.close().closeAllConnections();
	}
});

it('gets new cards and a new build once the server is back, and keeps both', async () => {
	installNewBuild();
	await startServer();
	startServer = undefined;
	await publishCsv(site, `${CSV}\nTroll,Unit,7,Gath,`);
	const changed = Date.now();
	for (const device of [guest, member]) {
		const { page } = await openBuilder(device);
		const keptAt = () =>
			page
				.locator('kb-builder')
				.evaluate(async ({ keeper }) => (await (await keeper()).status()).at);
		await expect.poll(keptAt, SLOW).toBeGreaterThan(changed);
	}
	const route = '/kingdom-builder/v1/me/armies?database=cards';
	const inAccount = async () =>
		(await site.rest('GET', route, undefined, { as: 'subscriber' })).body.armies;
	await expect.poll(inAccount, { ...SLOW, interval: 250 }).toHaveLength(1);
	await Promise.all([guest.close(), member.close()]);
	startServer = await site.halt();

	const player = await openBuilder(guest);
	await expectArmy(player, ['1/1 Argog', '1/1 Ogre']);
	await choose(player, 'Keys');
	expect(await player.page.evaluate('[window.newScript, window.newChunk]')).toEqual([true, true]);
	await closeDialog(player);
	await player.page.getByTitle('Your armies', { exact: true }).click();
	await player.button(/^New army/).click();
	await expect.poll(player.cards).toContain('Troll');

	const own = await openBuilder(member);
	await own.row('Troll').getByText('Troll').click();
	await own.page.locator('kb-preview img[alt=Troll]:visible').waitFor();
});
