import { afterAll, beforeAll, expect, it } from 'vitest';
import { axeViolations } from '../support/browser.ts';
import { hover, launchExtension, popupOf, rowsOf } from '../support/extension.ts';
import { KEY, startShippedStandIn } from '../support/hud-shipped-stand-in.ts';

const cardOf = (handle) => `[aria-label="Card for ${handle}"]`;
const ALICE = cardOf('alice');
/** 400, 0 and 200, from 2, 5 and 12 days ago: 600 / 2, 400 / 1, and 600 / 2 twice. */
const FIGURES = {
	'Average EV': '300',
	'7-day average': '400',
	'14-day average': '300',
	'21-day average': '300',
	'Current rank': '4',
	'Fantasy score': '960',
};

let hud, servers, options, page;
const button = (name) => options.getByRole('button', { name, exact: true });
const useOf = (path) => options.getByLabel(`Use of ${path}`, { exact: true });

async function choose(path, use) {
	await useOf(path).selectOption(use);
	await options.getByText('Working…').waitFor({ state: 'detached' });
}

beforeAll(async () => {
	servers = await startShippedStandIn();
	hud = await launchExtension('', {
		'https://fantasy.top': servers.game.url,
		'https://api-v2.fantasy.top': servers.api.url,
	});
	({ options } = hud);
	page = await hud.context.newPage();
	await page.goto(servers.game.url);
});
afterAll(() => Promise.all([hud?.close(), servers?.close()]));

it('shows a card once the site is on and a key is entered', async () => {
	await options.bringToFront();
	expect(await options.getByLabel('The game’s address').inputValue()).toBe(servers.game.url);
	await button('Turn on').click();
	await options.getByLabel(`Key for ${servers.api.url}`).fill(KEY);
	await button('Save key').click();
	await options.getByText('The key is saved.').waitFor();

	await hover(page, ALICE, 'No scores are chosen yet');
	expect(servers.asked).toEqual(['/hero/search/name?name=alice']);
	expect(await popupOf(page).locator('.title').innerText()).toBe('Alice A.');
	expect(await rowsOf(page)).toMatchObject({ 'Average EV': 'no data', 'Current rank': '4' });
	await hover(page, cardOf('bob'), 'No card is known as “bob”.');
});

it('asks for the scores, and keeps them when the handle is chosen', async () => {
	await options.bringToFront();
	await options.getByLabel('A card’s handle').fill('alice');
	await button('Test connection').click();
	await options.getByText('Which value holds the scores?').waitFor();
	await choose('*.history.*.points', 'Tournament scores');
	await choose('*.history.*.ended', 'Tournament dates');
	await choose('*.handle', 'Not used');
	await choose('*.handle', 'Handle');
	const paths = ['*.history.*.points', '*.history.*.ended', '*.name', '*.current_rank'];
	expect(await Promise.all(paths.map((path) => useOf(path).inputValue()))).toEqual([
		'scores',
		'dates',
		'name',
		'field',
	]);
	expect(await axeViolations(options)).toEqual([]);

	await hover(page, ALICE, 'Alice A.');
	expect(await rowsOf(page)).toEqual(FIGURES);
});

it('keeps the popup while the page replaces the card', async () => {
	await page.click(ALICE);
	await popupOf(page).evaluate((popup) => {
		popup.addEventListener('beforetoggle', () => (popup.dataset.blinked = 'yes'));
	});
	for (let round = 0; round < 10; round++) {
		// In one step, or with a frame drawn in between.
		await page.locator(ALICE).evaluate(async (card, hasGap) => {
			const frame = () => new Promise(requestAnimationFrame);
			const gap = Object.assign(document.createElement('div'), { style: 'width:150px' });
			card.replaceWith(gap);
			if (hasGap) await frame().then(frame);
			gap.replaceWith(card.cloneNode(true));
			await frame().then(frame);
		}, round % 2);
		expect(await popupOf(page).isVisible()).toBe(true);
		// It must not even blink. With a gap, a slow machine may take longer than the popup waits.
		if (!round) expect(await popupOf(page).getAttribute('data-blinked')).toBeNull();
	}
	expect(await rowsOf(page)).toEqual(FIGURES);
});

it('closes for a card that is gone, returns with it, and stays closed after Escape', async () => {
	const card = await page.locator(ALICE).elementHandle();
	const gap = await card.evaluateHandle((own) => {
		const blank = Object.assign(document.createElement('div'), { style: 'width:150px' });
		own.replaceWith(blank);
		return blank;
	});
	await popupOf(page).waitFor({ state: 'hidden' });
	await gap.evaluate((blank, own) => blank.replaceWith(own), card);
	await popupOf(page).waitFor();

	await page.keyboard.press('Escape');
	await card.evaluate((own) => own.replaceWith(own.cloneNode(true)));
	await page.hover(ALICE, { position: { x: 9, y: 9 } });
	expect(await popupOf(page).isVisible()).toBe(false);
});

it('offers the part of a label that differs between cards', async () => {
	await options.bringToFront();
	await button('Pick a card').click();
	const picker = page.getByRole('dialog', { name: 'Pick a card' });
	await picker.waitFor();
	await page.click(ALICE);
	await picker.getByText('Cards like it on this page: 3').waitFor();
	expect(await picker.locator('b').first().innerText()).toBe('alice');
	await picker.getByRole('button').first().click();
	await picker.waitFor({ state: 'detached' });
	await options.locator('#card code').getByText('div.relative').waitFor();

	await hover(page, cardOf('alice_eth'), /^From JSON API/);
	expect(await rowsOf(page)).toMatchObject({ 'Average EV': '120', 'Current rank': '31' });
	const [card, popup] = [
		await page.locator(cardOf('alice_eth')).boundingBox(),
		await popupOf(page).boundingBox(),
	];
	expect([popup.x, popup.y]).toEqual([card.x + 158, expect.closeTo(card.y, 0)]);
});

it('takes a hero that the API lacks from a sheet with a column for each tournament', async () => {
	await options.bringToFront();
	await button('Add a Google Sheet').click();
	const form = options.getByRole('form', { name: 'Google Sheet' });
	await form.getByLabel('link').fill(`${servers.game.url}/sheet`);
	await form.getByRole('button', { name: 'Save source' }).click();
	await form.getByText('Saved.').waitFor();
	await options.getByLabel('A card’s handle').fill('bob');
	await button('Test connection').click();
	await options.getByText('read as tournaments: Main 3, Main 2, Main 1.').waitFor();
	await hover(page, cardOf('bob'), 'Bob B.');
	expect(await rowsOf(page)).toMatchObject({ 'Average EV': '300' });
});

it('offers the shipped settings in place of a profile that only guesses', async () => {
	const card = '[data-handle], .hero-card, .card';
	const old = { format: 1, origin: servers.game.url, card, handle: [], sources: [], metrics: [] };
	await options.bringToFront();
	await options.getByText('Edit, import or export a profile').click();
	const editor = options.locator('form:has(textarea[name=json])');
	await editor.locator('textarea').fill(JSON.stringify(old));
	await editor.evaluate((form) => form.requestSubmit());
	await button('Use those settings').click();
	await options.getByLabel(`Key for ${servers.api.url}`).fill(KEY);
	await button('Save key').click();
	await options.getByText('The key is saved.').waitFor();
	await hover(page, ALICE, 'Alice A.');
	expect(await rowsOf(page)).toMatchObject({ 'Current rank': '4' });
});
