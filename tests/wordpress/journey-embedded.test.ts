import { expect, it, onTestFinished } from 'vitest';
import { collectErrors, logIn } from '../support/browser.ts';
import { CSV, IN_ORDER } from '../support/cards.ts';
import { uploadCards } from '../support/owner.ts';
import { BLOCK, newPlayer } from '../support/player.ts';
import { startSite } from '../support/site.ts';
import { useBrowser } from '../support/visits.ts';

const { browser, watch } = await useBrowser();

it('takes an upload to a player’s saved army on the embedded site', async () => {
	const site = await startSite({ kind: 'embedded' });
	onTestFinished(site.stop);
	const owner = await (await browser.newContext()).newPage();
	watch({ errors: collectErrors(owner) });
	await logIn(owner, site);
	await uploadCards(owner, site, { name: 'cards.csv', buffer: Buffer.from(CSV) });

	const player = await watch(await newPlayer(browser)).open(await site.createPage(BLOCK));
	expect(await player.cards()).toEqual(IN_ORDER);
	await player.add('Grunt', 'Grunt', 'Knight');
	await player.reload();
	await expect.poll(player.army).toEqual(['2 Grunt', '1 Knight']);
	expect(await player.total()).toBe('14 / 80');
	expect(site.debugLog()).toBe('');
}, 600_000);
