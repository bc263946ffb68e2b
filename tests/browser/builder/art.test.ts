import { readFileSync } from 'node:fs';
import { afterAll, expect, it } from 'vitest';
import { publish } from '../../../core/publish/index.ts';
import { card, SETTINGS } from '../../../core/testing/cards.ts';
import { axeViolations } from '../../support/browser.ts';
import { BLOCK, newPlayer, transportOf } from '../../support/player.ts';
import { startStaticSite } from '../../support/static/site.ts';
import { useBrowser } from '../../support/visits.ts';

const WIDE = `<svg xmlns="http://www.w3.org/2000/svg" width="880" height="630"><path d="M0 0h880v630H0z"/></svg>`;

const { browser, watch } = await useBrowser();
const site = await startStaticSite();
afterAll(site.stop);
for (const name of ['up', 'up-back', 'Scout', 'common']) site.images.add(`/art/${name}.png`);
site.hooks.intercept = ({ pathname }) =>
	pathname === '/art/Field.png' ? [200, { 'Content-Type': 'image/svg+xml' }, WIDE] : undefined;
await publish(transportOf(site), {
	slug: 'cards',
	base: null,
	settings: {
		...SETTINGS,
		features: { proxies: true, tabletop: true },
		imagePattern: '/art/{name}.png',
		backPattern: '/art/{name}-back.png',
		cardBack: '/art/common.png',
	},
	cards: [
		card('Field', { gold: 1 }),
		card('Grunt', {
			gold: 9,
			power: 2,
			text: 'Hits hard.',
			_image: ['1', '/art/up.png'],
			_back: ['2', '/art/up-back.png'],
			_printed: ['1', 'gold=10', 'power=2'],
		}),
		card('Scout', { gold: 3 }),
	],
});
const address = await site.createPage(BLOCK);
const visit = async (options) => watch(await newPlayer(browser, options)).open(address);

it('turns over only a card that has a back, and marks the value that its art has wrong', async () => {
	const player = await visit({ reducedMotion: 'reduce' });
	const preview = player.page.locator('kb-preview');
	const flip = player.button('Show the back');
	await player.row('Grunt').click();
	await flip.press('Enter');
	expect(await preview.getByAltText('Back of Grunt').getAttribute('src')).toBe('/art/up-back.png');
	expect(await flip.getAttribute('aria-pressed')).toBe('true');
	expect(await preview.evaluate(({ shadowRoot }) => shadowRoot.getAnimations())).toEqual([]);
	expect(await preview.locator('.values').innerText()).toMatch(
		/^Grunt\s+Gold\s+9\s+The art shows 10\s+Power\s+2\s+Text\s+Hits hard\./,
	);
	expect(await axeViolations(player.page, 'kb-builder')).toEqual([]);
	await preview.locator('img').click();
	expect(await preview.locator('img').getAttribute('src')).toBe('/art/up.png');

	const missed = player.page.waitForResponse(/Field-back/);
	await player.row('Field').click();
	await missed;
	expect(await flip.count()).toBe(0);
	const [image, stage] = await Promise.all(
		['img', '.stage'].map((part) => preview.locator(part).boundingBox()),
	);
	expect(image.width).toBeCloseTo(stage.width, 0);
	expect(image.height).toBeCloseTo(stage.height, 0);
});

it('prints each back after its front, turns landscape art, and gives the tabletop both backs', async () => {
	const player = await visit();
	const { page } = player;
	await player.add('Grunt', 'Grunt', 'Field');
	await player.button('More').click();
	await player.button(/^Print/, 'dialog').click();
	await page.getByLabel('What to print').selectOption('proxies');
	const proxies = page.locator('kb-print-panel .proxy img');
	const printed = () => proxies.evaluateAll((all) => all.map(({ alt }) => alt));
	await expect.poll(printed).toEqual(['Grunt', 'Back of Grunt', 'Grunt', 'Back of Grunt', 'Field']);
	const [upright, turned] = [
		await proxies.first().boundingBox(),
		await proxies.last().boundingBox(),
	];
	expect(turned.height).toBeCloseTo(upright.height, 0);
	expect(await proxies.last().evaluate((one) => one.offsetWidth / one.offsetHeight)).toBeCloseTo(
		88 / 63,
		1,
	);
	await page.getByLabel('Sides').selectOption('Fronts only');
	await expect.poll(printed).toEqual(['Grunt', 'Grunt', 'Field']);

	await player.button('Close', 'dialog').click();
	await player.button('More').click();
	await player.button(/^Download/, 'dialog').click();
	const [file] = await Promise.all([
		page.waitForEvent('download'),
		player.button('Download: Tabletop Simulator').click(),
	]);
	const [{ CustomDeck }] = JSON.parse(readFileSync(await file.path(), 'utf8')).ObjectStates;
	expect(Object.values(CustomDeck).map(({ BackURL }) => BackURL)).toEqual([
		`${site.url}/art/up-back.png`,
		`${site.url}/art/common.png`,
	]);
});
