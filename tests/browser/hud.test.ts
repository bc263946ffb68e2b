import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import { axeViolations } from '../support/browser.ts';
import { hover, launchExtension, pickCard, popupOf, rowsOf } from '../support/extension.ts';
import { CROWD, KEY, startStandIns } from '../support/hud-stand-ins.ts';

/** 360 points in three tournaments; then 100 / 1, the API's own figure, and 360 / 3. */
const ALICE = {
	'Average EV': '120',
	'7-day average': '100',
	'14-day average': '77.5',
	'21-day average': '120',
	Rank: '4',
};

let hud, servers, state, options, page;
const button = (name) => options.getByRole('button', { name, exact: true });

async function saveKey(key) {
	await options.bringToFront();
	await options.getByLabel('Key for').fill(key);
	await button('Save key').click();
	await options.getByText('The key is saved.').waitFor();
}

async function addSource(kind, label, address) {
	await options.bringToFront();
	await button(`Add a ${kind}`).click();
	const form = options.getByRole('form', { name: kind });
	await form.getByLabel(label).fill(address);
	await form.getByRole('button', { name: 'Save source' }).click();
	await form.getByText('Saved.').waitFor();
}

beforeAll(async () => {
	[hud, servers] = await Promise.all([launchExtension(), startStandIns()]);
	({ options } = hud);
	({ state } = servers);
	page = await hud.context.newPage();
	await page.goto(servers.game.url);
});
beforeEach(() => void Object.assign(state, { asked: [], failWith: undefined }));
afterAll(() => Promise.all([hud?.close(), servers?.close()]));

it('walks through a first run, and starts in a tab that is already open', async () => {
	await options.bringToFront();
	await options.getByLabel('The game’s address').fill(servers.game.url);
	await button('Turn on').click();
	await options.getByText('The HUD is on for').waitFor();
	await hover(page, '#alice', 'There is no source');

	await addSource('JSON API', 'Address', `${servers.api.url}/heroes/{handle}`);
	await addSource('Google Sheet', 'link', `${servers.sheet.url}/pub`);
	await saveKey('a-mistyped-key');
	await hover(page, '#alice', 'Check the key');
	expect(state.asked).toEqual(['alice']);

	await saveKey(KEY);
	await options.getByLabel('A card’s handle').fill('@alice');
	await button('Test connection').click();
	const preview = options.locator('.report').first();
	await options.getByLabel('Use of name').selectOption('Name');
	await preview.getByText('<b>alice</b>').waitFor();
	await options.getByLabel('Use of tournaments.*.score').selectOption('Tournament scores');
	await preview.getByText('120').waitFor();
	await options.getByLabel('Use of tournaments.*.date').selectOption('Tournament dates');
	await preview.getByText('100').waitFor();
	await options.getByLabel('Use of stats.fortnight').selectOption('14-day average');
	await preview.getByText('77.5').waitFor();
	await options.getByLabel('Use of stats.rank').selectOption('Show in the popup');
	await preview.getByText('Rank').waitFor();
	expect(await options.locator('pre').innerText()).toContain('"echo": "•••"');
	expect(await axeViolations(options)).toEqual([]);
});

it('shows the right figures, with one request for 50 hovers', async () => {
	await hover(page, '#alice', /^From JSON API \(127.0.0.1\) at \d/);
	expect(await rowsOf(page)).toEqual(ALICE);
	const { x, y } = await page.locator('#alice').boundingBox();
	for (let count = 2; count < 50; count++) {
		await page.mouse.move(1, 1);
		await page.mouse.move(x + 20, y + 20);
		if (count % 8 === 0) await popupOf(page).getByText('Rank').waitFor();
	}
	await hover(page, '#alice', '<b>alice</b>');
	expect(state.asked).toEqual(['alice']);
});

it('keeps its looks, lets clicks through, and follows the keyboard', async () => {
	const box = await popupOf(page).boundingBox();
	expect(box.width).toBe(264);
	expect(await popupOf(page).evaluate((popup) => getComputedStyle(popup).fontSize)).toBe('13px');
	const under = await page.evaluate(
		({ x, y }) => document.elementFromPoint(x + 40, y + 40).closest('a').id,
		box,
	);
	expect(under).toBe('idle');
	await page.keyboard.press('Escape');
	await popupOf(page).waitFor({ state: 'hidden' });
	await page.focus('#idle');
	await popupOf(page).getByText('<b>idle</b>').waitFor();
	expect(await rowsOf(page)).toMatchObject({ 'Average EV': 'no data', '7-day average': 'no data' });
});

it('says when a card has no handle or an unknown one, and ignores all else', async () => {
	await hover(page, '#blank', 'No handle was found');
	await hover(page, '#nobody', 'No card is known as “nobody”.');
	await page.hover('h1');
	await popupOf(page).waitFor({ state: 'hidden' });
});

it('shows on a tap, and stays within a narrow window', async () => {
	await page.setViewportSize({ width: 375, height: 600 });
	await page.tap('#blank');
	await popupOf(page).getByText('No handle was found').waitFor();
	const { x, y, width, height } = await popupOf(page).boundingBox();
	expect(Math.min(x, y, 375 - x - width, 600 - y - height)).toBeGreaterThanOrEqual(0);
	await page.setViewportSize({ width: 1440, height: 900 });
});

it('never shows a late answer, however fast the pointer moves', async () => {
	await page.hover('#slow');
	await expect.poll(() => state.asked).toContain('slow');
	for (const handle of CROWD) {
		await page.hover(`#${handle}`);
		expect(await popupOf(page).locator('.title').innerText()).toContain(handle);
	}
	await popupOf(page).getByText('<b>hero11</b>').waitFor();
	state.releaseSlow();
	const isKept = `chrome.storage.session.get(null).then((all) => Object.keys(all).some((name) => name.endsWith(' slow')))`;
	await expect.poll(() => options.evaluate(isKept)).toBe(true);
	await options.evaluate('new Promise((resolve) => setTimeout(resolve, 200))');
	expect(await popupOf(page).locator('.title').innerText()).toBe('<b>hero11</b>');
});

it('serves a card that is added later, or redrawn under the pointer', async () => {
	await page.evaluate(() => {
		const added = document.querySelector('#alice').cloneNode(true) as Element;
		added.id = 'late';
		added.querySelector('span').textContent = '@late';
		document.querySelector('main').append(added);
	});
	await hover(page, '#late', '<b>late</b>');
	await page.locator('#late span').evaluate((caption) => (caption.textContent = '@later'));
	await popupOf(page).getByText('<b>later</b>').waitFor();
});

it('adds and removes metrics in the menu, and outlives a stopped worker', async () => {
	const menu = await hud.context.newPage();
	await menu.goto(new URL('menu.html', options.url()).href);
	await menu.getByLabel('21-day average').click();
	await menu.getByLabel('Another figure').fill('echo');
	await menu.keyboard.press('Enter');
	await menu.getByRole('checkbox', { name: 'Echo' }).waitFor();
	expect(await axeViolations(menu)).toEqual([]);
	await hover(page, '#alice', 'Echo');
	state.asked = [];

	const devtools = await hud.context.newCDPSession(options);
	const statuses = [];
	devtools.on('ServiceWorker.workerVersionUpdated', ({ versions }) =>
		statuses.push(...versions.map((one) => one.runningStatus)),
	);
	await devtools.send('ServiceWorker.enable');
	await devtools.send('ServiceWorker.stopAllWorkers');
	await expect.poll(() => statuses.at(-1)).toBe('stopped');

	await hover(page, '#alice', 'Echo');
	expect(await rowsOf(page)).toEqual({ ...ALICE, '21-day average': undefined, Echo: '•••' });
	await hover(page, '#bob', '<b>bob</b>');
	expect(state.asked).toEqual(['bob']);
	await menu.bringToFront();
	await menu.getByRole('button', { name: 'Reset' }).click();
	await menu.getByRole('button', { name: 'Reset' }).waitFor({ state: 'detached' });
	await menu.close();
});

it('falls back to the sheet after three tries', async () => {
	await saveKey(KEY);
	state.failWith = [503];
	await hover(page, '#bob', /^From Google Sheet/);
	expect(state.asked).toEqual(['bob', 'bob', 'bob']);
	expect(await rowsOf(page)).toEqual({
		'Average EV': '45',
		'7-day average': '30',
		'14-day average': '30',
		'21-day average': '45',
		Rank: '9',
	});
	expect(await popupOf(page).innerText()).toContain('error 503');
});

it('keeps the key from redirects, other hosts and the exported profile', async () => {
	state.failWith = [302, { Location: `${servers.sheet.url}/moved` }];
	await hover(page, '#hero1', 'never follows a redirect');
	expect(state.elsewhere.join()).not.toMatch(new RegExp(`${KEY}|/moved`));

	await options.bringToFront();
	await options.getByText('Edit, import or export').click();
	const [file] = await Promise.all([options.waitForEvent('download'), button('Export').click()]);
	const exported = readFileSync(await file.path(), 'utf8');
	expect(JSON.parse(exported).sources).toHaveLength(2);
	expect(exported).not.toContain(KEY);
	await options.locator('textarea').fill(exported.replace('{handle}', `{handle}?key=${KEY}`));
	await button('Save profile').click();
	await options.getByText('The key must not be part').waitFor();
	const shared = 'Promise.all([chrome.storage.local.get(null), chrome.storage.session.get(null)])';
	expect(JSON.stringify(await options.evaluate(shared))).not.toContain(KEY);
});

it('builds the profile from a click, which the game does not see', async () => {
	await pickCard(options, page, '#alice img', 'alice');
	expect(page.url()).not.toContain('bought');
	await options.locator('#card code').getByText('a.card').waitFor();
	await hover(page, '#hero2', '<b>hero2</b>');
});

it('follows the pointer and the focus within a web component', async () => {
	await page.goto(`${servers.game.url}/component`);
	await hover(page, '#left', '<b>left</b>');
	await page.hover('#right');
	await popupOf(page).getByText('<b>right</b>').waitFor();
	await page.focus('#right');
	await page.keyboard.press('Shift+Tab');
	await popupOf(page).getByText('<b>left</b>').waitFor();
});

it('picks and shows cards where the game is a frame in another site', async () => {
	await page.goto(`${servers.sheet.url}/portal`);
	const frame = page.frameLocator('iframe');
	await hover(page, '#hero5', '<b>hero5</b>', frame);
	await pickCard(options, frame, '#alice img', 'alice');
	await hover(page, '#hero6', '<b>hero6</b>', frame);
	await page.goto(servers.game.url);
});

it('imports a profile that takes the handle from the image’s address', async () => {
	await options.bringToFront();
	const profile = JSON.parse(await options.locator('textarea').inputValue());
	profile.handle = [{ from: 'image', pattern: '(\\w+)_rare' }];
	const buffer = Buffer.from(JSON.stringify(profile));
	await options.setInputFiles('[type=file]', {
		name: 'game.json',
		mimeType: 'application/json',
		buffer,
	});
	await options.getByText('Look it over').waitFor();
	await button('Save profile').click();
	await options.getByText('is saved.').waitFor();
	await page.locator('#alice span').evaluate((caption) => (caption.textContent = '@other'));
	await hover(page, '#alice', '<b>alice</b>');
});

it('forgets the key when the API’s address moves to another origin', async () => {
	const moveTo = async ({ url }) => {
		await options.bringToFront();
		const form = options.getByRole('form', { name: 'JSON API' });
		await form.getByLabel('Address').fill(`${url}/heroes/{handle}`);
		await form.getByRole('button', { name: 'Save source' }).click();
		await options.getByLabel(`Key for ${url}`).waitFor();
		await form.getByText('Saved.').waitFor();
		await hover(page, '#hero7', 'It needs a key');
	};
	await moveTo(servers.sheet);
	await moveTo(servers.api);
	expect([state.asked, state.elsewhere.join().includes(KEY)]).toEqual([[], false]);
	await saveKey(KEY);
});

it('leaves an API alone for as long as it asks, and stops when it is turned off', async () => {
	state.failWith = [429, { 'Retry-After': '120' }];
	await hover(page, '#hero3', 'asked for a pause');
	await hover(page, '#hero4', 'asked for a pause');
	expect(state.asked).toEqual(['hero3']);
	await options.bringToFront();
	await options.getByLabel('Show the HUD on').click();
	await popupOf(page).waitFor({ state: 'detached' });
});
