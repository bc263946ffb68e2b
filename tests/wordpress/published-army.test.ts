import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { decodeShare } from '../../core/builder/link/army.ts';
import { actorsOn, GAME } from '../php/published.ts';
import { axeViolations, launchBrowser, logIn } from '../support/browser.ts';
import { newPlayer } from '../support/player.ts';
import { startSite } from '../support/site.ts';

const BLOCK = '.wp-block-kingdom-builder-army';

let site, browser, actors, builder, player;

beforeAll(async () => {
	[site, browser] = await Promise.all([startSite(), launchBrowser()]);
	actors = actorsOn(site);
	await actors.setCards();
	await site.php(`update_option( 'show_avatars', 0 );`);
	builder = await site.createPage('<!-- wp:kingdom-builder/builder /-->');
});
afterEach(async () => {
	await player.page.context().close();
	expect(site.debugLog()).toBe('');
});
afterAll(() => Promise.all([browser?.close(), site?.stop()]));

it('lets a moderator preview an army, and approve only what was seen', async () => {
	await actors.put();
	const { page } = (player = await newPlayer(browser));
	const approve = async () =>
		page.goto(await page.locator('a[href*=_approve]').getAttribute('href'));
	await logIn(page, site, 'editor');
	await page.goto(`${site.url}/wp-admin/edit.php?post_type=kingdom_builder_army`);
	await page.getByRole('link', { name: 'Armies 1 waits for approval' }).waitFor();
	const edit = await page.locator('a.row-title').getAttribute('href');

	await page.goto(await page.locator('.row-actions .view a').getAttribute('href'));
	await page.getByText('This army is legal').waitFor();
	await actors.put({ title: 'Swapped' });
	await approve();
	await page.getByText('it has changed since you saw it').waitFor();

	await page.goto(edit);
	await page.getByText('Lead with [[Warlord]].').waitFor();
	await actors.put({ title: 'Swapped again' });
	await page.locator('#publish').click();
	await page.getByText('it has changed since you saw it').waitFor();
	expect((await actors.list()).body).toMatchObject([{ status: 'pending', title: 'Swapped again' }]);

	await page.goto(`${site.url}/wp-admin/edit.php?post_type=kingdom_builder_army`);
	await approve();
	await page.getByText('The army is approved.').waitFor();
	expect((await actors.list()).body).toMatchObject([{ status: 'publish' }]);
});

it.each(['Quick', 'Bulk'])('lets %s Edit approve only what was seen', async (kind) => {
	const { page } = (player = await newPlayer(browser));
	async function approve(meanwhile) {
		await page.goto(`${site.url}/wp-admin/edit.php?post_type=kingdom_builder_army`);
		await meanwhile?.();
		if (kind === 'Quick') {
			await page.locator('button.editinline').dispatchEvent('click');
		} else {
			await page.locator('#cb-select-all-1').check();
			await page.locator('#bulk-action-selector-top').selectOption('edit');
			await page.locator('#doaction').click();
		}
		await page.locator('#the-list [name=_status]').selectOption('publish');
		await page.locator('#the-list').getByRole('button', { name: 'Update' }).click();
	}
	await actors.put({ writeUp: kind });
	await logIn(page, site, 'editor');
	await approve(() => actors.put({ writeUp: 'Swapped' }));
	await page.locator('#wpbody').getByText('it has changed since you saw it').waitFor();
	expect((await actors.list()).body).toMatchObject([{ status: 'pending' }]);
	await approve();
	await page.locator('tr.status-publish').waitFor();
});

it('shows a reader its cards, and copies the list that it shows', async () => {
	await actors.choose(false);
	const { url } = (await actors.put()).body;
	const { page, errors } = (player = await newPlayer(browser));
	await page.goto(url);
	await page.getByText('This army is legal').waitFor();
	expect(await axeViolations(page, BLOCK)).toEqual([]);
	await page.locator('.kb-card-name').hover();
	await page.getByRole('tooltip', { includeHidden: true }).getByText('Hero').waitFor();

	const [address, link] = (await page.locator('a.kb-army-copy[href]').getAttribute('href')).split(
		'#army=',
	);
	expect(address).toBe(builder);
	expect(decodeShare(link)).toEqual({
		database: 'main',
		name: 'Grunt rush',
		formatKey: 'small',
		entries: [
			{ id: 'warlord', name: 'Warlord', quantity: 1, values: { gold: null } },
			{ id: 'grunt', name: 'Grunt', quantity: 4, values: { gold: 2 } },
			{ id: 'wolf', name: 'Wolf', quantity: 2, section: 'maybe', values: { gold: 3 } },
		],
	});
	expect(errors).toEqual([]);
	await page.getByRole('link', { name: 'Copy to my builder' }).click();
	await page.getByRole('button', { name: 'Save as a new army' }).waitFor();
});

it('gives a forged list its true total, and never calls it legal', async () => {
	const free = { key: 'free', label: 'Free', cards: 'name:Wolf', uncounted: true };
	await actors.choose(false);
	await actors.setCards({ sections: [free, ...GAME.sections] });
	const entries = [
		{ id: 'grunt', quantity: 9, placed: 'free' },
		{ id: 'wolf', quantity: 1 },
	];
	const { page } = (player = await newPlayer(browser));
	await page.goto((await actors.put({ entries })).body.url);
	await page.getByText('This army is not legal').waitFor();
	expect(await page.locator('.kb-army-sum').textContent()).toBe('18');

	await page.goto((await actors.put({ entries, format: null })).body.url);
	await page.getByText('Not checked against a format').waitFor();
	expect(await page.locator('[data-legal]').count()).toBe(0);
});
