import { afterAll, expect, it } from 'vitest';
import { AWKWARD_NAME, CSV, LARGE_CSV } from '../../support/cards.ts';
import { block, BLOCK, newPlayer, publishCsv } from '../../support/player.ts';
import { startStaticSite } from '../../support/static/site.ts';
import { useBrowser } from '../../support/visits.ts';

const { browser, watch } = await useBrowser(/ERR_FAILED.*kingdom_builder=/);
const site = await startStaticSite();
afterAll(site.stop);
const url = await site.createPage(BLOCK);
const withoutCards = await (await fetch(url)).text();
await publishCsv(site, CSV);

let player;
const visit = async (address) => (player = watch(await newPlayer(browser))).open(address);

it('leaves a neighbouring column alone', async () => {
	const { page } = await visit(
		await site.createPage(
			`<style nonce="theme">main { display: grid; grid: auto / minmax(0, 3fr) 1fr; gap: 20px }</style>
			<div>${BLOCK}</div><aside>News</aside>`,
		),
	);
	const [builder, aside] = await Promise.all(
		['kb-builder', 'aside'].map((s) => page.locator(s).boundingBox()),
	);
	expect(builder.x + builder.width).toBeLessThanOrEqual(aside.x);
});

it('obeys the block’s budget and filters', async () => {
	const { page } = await visit(
		await site.createPage(block({ budget: 50, filters: ['name', 'gold'] })),
	);
	expect(await player.total()).toBe('0 / 50');
	expect(await page.getByLabel('Add a filter').locator('option').allInnerTexts()).toEqual([
		'Add a filter…',
		'Name',
		'Gold',
	]);
});

it('lists names for visitors without scripts', async () => {
	player = await newPlayer(browser, { javaScriptEnabled: false });
	await player.page.goto(url);
	expect(await player.page.locator('kb-builder li:visible').allInnerTexts()).toContain(
		AWKWARD_NAME,
	);
});

it('finds the cards from a page that was cached before there were any', async () => {
	player = watch(await newPlayer(browser));
	await player.page.route(url, (route) =>
		route.fulfill({ body: withoutCards, contentType: 'text/html; charset=utf-8' }),
	);
	await player.open(url);
	expect(await player.tally()).toBe('13 cards');
});

it('carries on when it cannot ask which revision is current', async () => {
	player = watch(await newPlayer(browser));
	await player.page.route(/kingdom_builder=/, (route) => route.abort());
	await player.open(url);
	await player.add('Grunt');
	expect(await player.army()).toEqual(['1 Grunt']);
	expect(
		await player.page.locator('kb-builder').getByRole('alert').allInnerTexts(),
	).not.toContainEqual(expect.stringMatching(/\w/));
});

it('says so when the rest of a large database cannot be fetched, and takes no card for missing', async () => {
	await publishCsv(site, LARGE_CSV, 'large');
	await visit(await site.createPage(block({ database: 'large' })));
	await expect.poll(player.tally).toBe('4,000 cards');
	await player.paste('2 Card 3999');
	await expect.poll(player.army).toEqual(['2 Card 3999']);
	await player.page.route(/kingdom_builder=/, (route) => route.abort());
	await player.reload();
	await player.page.getByText('Not all the cards could be loaded').waitFor();
	await expect.poll(player.army).toEqual(['2 Card 3999']);
	expect(await player.page.getByText('No longer in the game').count()).toBe(0);
});
