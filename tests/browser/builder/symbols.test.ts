import { afterAll, expect, it } from 'vitest';
import { axeViolations } from '../../support/browser.ts';
import { block, newPlayer, publishCsv } from '../../support/player.ts';
import { startStaticSite } from '../../support/static/site.ts';
import { useBrowser } from '../../support/visits.ts';

const { browser, watch } = await useBrowser();
const site = await startStaticSite();
afterAll(site.stop);
site.images.add('/2d6.svg');

const CSV = `Name,Type,Gold,Faction,Level,Text
Grunt,Unit,2,Red,1,"[tap]: Pay {r}{g}, roll 1d6."
Knight,Unit,5,Blue,1,Rest.
`;
const symbols = [
	{ token: '[tap]', word: 'exhaust', icon: 'turn' },
	{ token: '{r}', word: 'resource', image: '/2d6.svg' },
	{ token: '{g}', word: 'gem', image: '/missing.svg' },
];
await publishCsv(site, CSV, 'cards', { symbols, features: { proxies: true } });

const visit = async (name?, hash = '') => {
	const player = watch(await newPlayer(browser));
	await player.page.goto((await site.createPage(block({ database: 'cards' }, name))) + hash);
	return player;
};

/** An icon, an image at the text's size, and the word of the image that is missing. */
async function expectSymbols(place) {
	const symbol = (name) => place.locator(`[role=img][aria-label=${name}]`).first();
	await symbol('exhaust').locator('path').waitFor({ state: 'attached' });
	const width = (image) => image.naturalWidth && parseFloat(getComputedStyle(image).width);
	await expect.poll(() => symbol('resource').locator('img').evaluate(width)).toBeGreaterThan(8);
	expect(await symbol('resource').locator('img').evaluate(width)).toBeLessThan(30);
	await expect.poll(() => place.innerText()).toMatch(/: Pay\s+gem, roll/);
}

it('finds a symbol by its word, and shows it in the row, the preview and on paper', async () => {
	const player = await visit();
	const { page } = player;
	await player.ready();
	await page.locator('kb-filters input').first().fill('resource');
	await expect.poll(player.cards).toEqual(['Grunt']);
	await expectSymbols(player.row('Grunt'));
	await player.row('Grunt').locator('mark [aria-label=resource]').waitFor();
	await player.row('Grunt').locator('bdi').click();
	await expectSymbols(page.locator('kb-preview .face'));
	expect(await axeViolations(page, 'kb-builder')).toEqual([]);

	await player.add('Grunt');
	await page
		.locator('kb-builder')
		.evaluate(({ bus }) => bus.emit({ type: 'panel', name: 'print' }));
	for (const [kind, part] of [
		['print', '.army-sheet'],
		['proxies', '.face'],
	]) {
		await page.getByLabel('What to print').selectOption(kind);
		await page.emulateMedia({ media: 'print' });
		await expectSymbols(page.locator(`kb-printout ${part}`));
		await page.emulateMedia({ media: 'screen' });
	}
});

it('shows symbols beside the dice of the game master’s sheet', async () => {
	const { page } = await visit('reference', '#sheet=entry/grunt');
	await expectSymbols(page.locator('kb-reference .prose'));
	expect(await page.locator('kb-reference .prose button').allInnerTexts()).toEqual(['1d6']);
});
