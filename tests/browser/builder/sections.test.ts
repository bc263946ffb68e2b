import { afterAll, expect, it } from 'vitest';
import commander from '../../../presets/examples/commander.json' with { type: 'json' };
import { axeViolations } from '../../support/browser.ts';
import { BLOCK, newPlayer, PHONE, publishCsv } from '../../support/player.ts';
import { startStaticSite } from '../../support/static/site.ts';
import { useBrowser } from '../../support/visits.ts';

const CSV = `Name,Type line,Color identity
Oda the Elder,Legendary Creature,G
Moss Hound,Creature,G
Thicket,Basic Land,
Sapling,Token,G
`;

const { browser, watch } = await useBrowser(/ERR_FAILED|Loading chunk/);
const site = await startStaticSite();
afterAll(site.stop);
const rid = { leader: [], costField: null, derived: [] };
await publishCsv(site, CSV, 'cards', { ...rid, ...commander, unlisted: 'type_line:Token' });
const url = await site.createPage(BLOCK);

const headings = ({ page }) => page.locator('kb-army .section .reading').allInnerTexts();

it('takes a leader and a maybe by touch, and keeps them through a reload and a text list', async () => {
	const player = await watch(await newPlayer(browser, PHONE)).open(url);
	const { page } = player;
	expect(await player.cards()).toEqual(['Moss Hound', 'Oda the Elder', 'Thicket']);
	await player.add('Moss Hound', 'Thicket', 'Thicket');
	await page.getByRole('tab').last().tap();
	await player.button('Choose a card for Commander').tap();
	await player.button(/^Oda the Elder/, 'kb-leader-panel').tap();
	await player.button('Move one Thicket to Maybe').tap();
	const army = ['1 Oda the Elder', '1 Moss Hound', '1 Thicket', '1 Thicket'];
	await expect.poll(player.army).toEqual(army);
	expect([await player.smallTargets(), await axeViolations(page)]).toEqual([[], []]);

	await player.reload();
	await page.getByRole('tab').last().tap();
	await expect.poll(() => headings(player)).toEqual(['1 / 1–2', '2', '1']);
	await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error())));
	await player.button('Export').tap();
	const text = await page.getByRole('dialog').getByRole('textbox').inputValue();

	const other = await watch(await newPlayer(browser)).open(url);
	await other.paste(text);
	await expect.poll(other.army).toEqual(army);
	expect(await headings(other)).toEqual(['1 / 1–2', '2', '1']);
});

it('moves a card by keyboard, and leaves the focus in the army', async () => {
	const player = await watch(await newPlayer(browser)).open(url);
	const { page } = player;
	await player.add('Oda the Elder');
	await page.locator('kb-army [role=grid]').press('m');
	await page.locator('kb-move-panel button:focus').press('Enter');
	await expect.poll(() => headings(player)).toEqual(['1 / 1–2', '0', '0']);
	await page.locator('kb-army [role=grid]:focus').waitFor();
});

it('says so when the rules cannot be loaded, and goes on building', async () => {
	const player = watch(await newPlayer(browser));
	await player.page.route(/chunks\//, (route) => route.abort());
	await player.open(url);
	await player.page.getByText('The game’s rules could not be loaded').waitFor();
	await player.add('Thicket');
	expect(await player.army()).toEqual(['1 Thicket']);
});
