import { afterAll, expect, it } from 'vitest';
import { axeViolations } from '../../support/browser.ts';
import { BLOCK, newPlayer, PHONE, publishCsv } from '../../support/player.ts';
import { startStaticSite } from '../../support/static/site.ts';
import { useBrowser } from '../../support/visits.ts';

const CSV = 'Name,Type,Gold\nGrunt,Unit,2\nArcher,Unit,3\n';

const { browser, watch } = await useBrowser();
const site = await startStaticSite();
afterAll(site.stop);
await publishCsv(site, CSV, 'cards', { startFormat: 'kingdom', imagePattern: '' });
const url = await site.createPage(BLOCK);

it('takes a named kingdom and its draft from a desktop to a phone in a backup', async () => {
	const first = await watch(await newPlayer(browser)).open(url);
	const { page } = first;
	const choose = async (item) => {
		await first.button(/^More/, 'kb-army').click();
		await first.button(item, 'kb-menu-panel').click();
	};
	await first.add('Grunt');
	await choose('Name and notes');
	await page.locator('kb-details-panel input:focus').waitFor();
	await page.keyboard.type('North');
	await page.keyboard.press('Escape');
	await choose(/^Draft an army/);
	await first.add('Grunt');
	await first.reload();
	await first.button(/North: draft 1/, 'kb-army').click();
	const [file] = await Promise.all([
		page.waitForEvent('download'),
		first.button('Back up all').click(),
	]);
	expect(await axeViolations(page, 'kb-builder')).toEqual([]);

	const second = await watch(await newPlayer(browser, PHONE)).open(url);
	const openLibrary = async (name) => {
		await second.page.getByRole('tab').last().tap();
		await second.page.locator('kb-army h2').getByText(name).tap();
	};
	await openLibrary('Kingdom');
	const [chooser] = await Promise.all([
		second.page.waitForEvent('filechooser'),
		second.button('Restore…').tap(),
	]);
	await chooser.setFiles(await file.path());
	await second.page.getByText('2 armies were restored.').waitFor();
	await second.button(/^North Not legal Kingdom Gold 2 \/ 160/).tap();
	await second.reload();
	await openLibrary('North');
	const drafts = second.page.getByRole('list', { name: 'Drafts' });
	expect(await drafts.innerText()).toMatch(/^North: draft 1\s+Not legal\s+Army\s+Gold 2 \/ 80/);
});
