import { afterAll, expect, it } from 'vitest';
import { logIn } from '../../support/browser.ts';
import { BLOCK, newPlayer, publishCsv } from '../../support/player.ts';
import { startSite } from '../../support/site.ts';
import { useBrowser } from '../../support/visits.ts';

const CSV = 'Name,Type,Gold\nGrunt,Unit,2\nArcher,Unit,3\n';

const { browser, watch } = await useBrowser(/ERR_INTERNET_DISCONNECTED/);
const site = await startSite();
afterAll(site.stop);
await publishCsv(site, CSV, 'cards', { imagePattern: '', features: { accounts: true } });
const url = await site.createPage(BLOCK);

const progress = (player) =>
	player.page.locator('kb-builder').evaluate((builder) => builder.bus.state.account?.progress);

it('takes a visitor’s army into an account, and hides it in every tab on logging out', async () => {
	const desk = await watch(await newPlayer(browser)).open(url);
	await desk.add('Grunt');
	await logIn(desk.page, site, 'subscriber');
	await desk.reload();
	await desk.button('Add to my account').waitFor();
	await desk.button('Add to my account').click();
	await desk.page.locator('kb-library-panel .army').waitFor();
	await expect.poll(() => progress(desk)).toBe('saved');
	await desk.page.keyboard.press('Escape');

	const phone = watch(await newPlayer(browser));
	await logIn(phone.page, site, 'subscriber');
	await phone.open(url);
	await expect.poll(phone.army).toEqual(['1 Grunt']);
	await phone.goOffline();
	await phone.add('Grunt', 'Archer');
	await desk.add('Grunt');
	await expect.poll(() => progress(desk)).toBe('saved');
	await phone.page.context().setOffline(false);
	await expect.poll(phone.army).toEqual(['3 Grunt', '1 Archer']);
	await expect.poll(() => progress(phone)).toBe('saved');

	const tab = watch(await desk.secondTab());
	await expect.poll(desk.army).toEqual(['3 Grunt', '1 Archer']);
	await tab.page.locator('kb-army h2 button').click();
	const returned = tab.page.waitForEvent('load');
	await tab.page.locator('kb-library-panel').getByRole('link', { name: 'Log out' }).click();
	await expect.poll(desk.army).toEqual([]);
	await returned;
	await tab.ready();
	await tab.page.locator('kb-army h2 button').click();
	await tab.page
		.locator('kb-library-panel')
		.getByRole('link', { name: /^Log in/ })
		.waitFor();
	expect(await tab.page.locator('kb-library-panel li').count()).toBe(0);
});
