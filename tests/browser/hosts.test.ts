import { basename, join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { installReference } from '../../presets/reference/install.ts';
import { builtContent } from '../../tools/content/build.ts';
import { ROOT } from '../../tools/paths.ts';
import { CSV, LARGE_CSV } from '../support/cards.ts';
import { block, BLOCK, newPlayer, publishCsv, transportOf } from '../support/player.ts';
import { BUILD_PATH, NOTICES } from '../support/static/page.ts';
import { startStaticSite } from '../support/static/site.ts';
import { useBrowser } from '../support/visits.ts';

const { browser, watch } = await useBrowser(/ERR_FAILED.*chunks\//);
// The second has another origin, and sends no CORS header.
const [site, cdn] = await Promise.all([startStaticSite(), startStaticSite()]);
afterAll(() => [site, cdn].forEach(({ stop }) => stop()));
await publishCsv(site, CSV);
const url = await site.createPage(BLOCK);
const sheet = await installReference(transportOf(site), builtContent);

/** A player, and the addresses of the scripts that they ask for. */
async function visitor() {
	const player = watch(await newPlayer(browser));
	const scripts = [];
	player.page.on(
		'request',
		(asked) => asked.resourceType() === 'script' && scripts.push(asked.url()),
	);
	return { player, scripts };
}

const foldersOf = (addresses) => [...new Set(addresses.map((one) => new URL('.', one).href))];

it.each([
	[
		'the files are on a CDN',
		(html) => html.replaceAll(BUILD_PATH, cdn.url + BUILD_PATH),
		[cdn.url + BUILD_PATH, `${cdn.url}${BUILD_PATH}chunks/`],
	],
	[
		'an optimizer copies the script to its cache',
		(html) => html.replace(`${BUILD_PATH}view.js`, '/cache/1234.js'),
		[`${site.url}/cache/`, `${site.url}${BUILD_PATH}chunks/`],
	],
	[
		'an optimizer drops all the script’s attributes but its address',
		(html) => html.replace(/<script [^>]*src=/, '<script src='),
		[site.url + BUILD_PATH, `${site.url}${BUILD_PATH}chunks/`],
	],
	[
		'a cache has kept a page that names the script as a module, and no chunks’ address',
		(html) =>
			html.replace('<script defer', '<script type="module"').replace('kingdom_builder_build', ''),
		[site.url + BUILD_PATH, `${site.url}${BUILD_PATH}chunks/`],
	],
])('starts, and finds its chunks, where %s', async (_, change, folders) => {
	const served = await (await fetch(url)).text();
	expect(change(served)).not.toBe(served);
	const { player, scripts } = await visitor();
	const { page } = player;
	await page.route('**/cache/*', (route) => route.fulfill({ path: join(ROOT, 'build/view.js') }));
	await player.open(site.alteredPage(BLOCK, change));
	await page.locator('kb-preview .vacant').waitFor();
	await player.paste('2 Grunt');
	await expect.poll(player.army).toEqual(['2 Grunt']);
	expect(foldersOf(scripts)).toEqual(folders);
	expect(scripts.filter((one) => /^(article|reference|spellbook)\./.test(basename(one)))).toEqual(
		[],
	);
});

it('lays out the list, the grid and the gauge where inline styles are forbidden', async () => {
	await publishCsv(site, LARGE_CSV, 'large');
	const { player } = await visitor();
	const { page } = player;
	const response = await page.goto(await site.createPage(block({ database: 'large', budget: 4 })));
	expect(response.headers()['content-security-policy']).toMatch(/^style-src (?!.*unsafe)/);
	await expect.poll(player.tally).toBe('4,000 cards');
	await player.add('Card 2');
	const filled = (bar) => bar.getBoundingClientRect().width / bar.parentElement.clientWidth;
	await expect.poll(() => page.locator('.gauge > div').evaluate(filled)).toBeCloseTo(0.25, 1);
	await page.locator('kb-card-list [role=grid]').evaluate((list) => list.scrollTo(0, 1e9));
	await player.row('Card 4000').waitFor();
	await player.button('Image grid').click();
	expect(
		await page
			.locator('.tiles')
			.first()
			.evaluate((row) => getComputedStyle(row).display),
	).toBe('grid');
});

it('fetches a chunk again after it has failed', async () => {
	const { player, scripts } = await visitor();
	const { page } = player;
	await page.route(/chunks\/fuse/, (route) => route.abort(), { times: 1 });
	await Promise.all([page.waitForEvent('requestfailed'), player.open(url)]);
	await player.paste('2 Grunt');
	await expect.poll(player.army).toEqual(['2 Grunt']);
	expect(scripts.filter((one) => one.includes('chunks/fuse'))).toHaveLength(2);
});

it('fetches the sheet again after it has failed, and once more when the network returns', async () => {
	const { player, scripts } = await visitor();
	const { page } = player;
	await page.route(/chunks\/marked/, (route) => route.abort(), { times: 2 });
	await page.goto(sheet.link);
	await page.getByText(NOTICES.script).waitFor();
	expect(scripts.filter((one) => one.includes('chunks/marked'))).toHaveLength(2);
	await page.evaluate(() => dispatchEvent(new Event('online')));
	await page
		.getByText(/\d+ entries/)
		.first()
		.waitFor();
	expect(await page.getByText(NOTICES.script).count()).toBe(0);
});

it('runs the three products on one page', async () => {
	const others = ['reference', 'spellbook'].map((name) => block({ database: 'spells' }, name));
	const { player } = await visitor();
	await player.open(await site.createPage([BLOCK, ...others].join('')));
	await player.page
		.locator('kb-reference')
		.getByText(/\d+ entries/)
		.first()
		.waitFor();
	await player.page.locator('kb-spellbook').getByRole('button').first().waitFor();
	await player.paste('2 Grunt');
	await expect.poll(player.army).toEqual(['2 Grunt']);
});
