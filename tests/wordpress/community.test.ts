import { afterAll, afterEach, expect, it } from 'vitest';
import { LOGIN } from '../../tools/wordpress/server.ts';
import { launchBrowser, logIn } from '../support/browser.ts';
import { openTab } from '../support/owner.ts';
import { block, BLOCK, newPlayer, publishCsv } from '../support/player.ts';
import { phpLiteral, startSite } from '../support/site.ts';

/** An owner, two players and a visitor share one site. Each step needs the last. */

const CSV = `Name,Type,Gold,Faction
Argog,Hero,,Gath
Grunt,Unit,2,Gath
Ogre,Unit,5,Gath
Wolf,Unit,3,Gath`;
const TITLE = 'Wolves <b>first</b>';
const COMMENT = 'I would take a second ogre.';
/** 2 × 2 + 5 + 3 gold, and 16 once a Grunt costs 4. */
const MERGED = ['1 Argog', '1 Ogre', '1 Wolf', '2 Grunt'];
const SLOW = { timeout: 30_000 };

const [site, browser] = await Promise.all([startSite(), launchBrowser()]);
afterAll(() => Promise.all([browser.close(), site.stop()]));

/** The first player has a laptop and a tablet. */
const everyone = await Promise.all(Array.from({ length: 5 }, () => newPlayer(browser)));
const [owner, laptop, tablet, rival, visitor] = everyone;
let builder, gallery, armyPage;

afterEach(() => {
	const errors = everyone.flatMap((one) => one.errors.splice(0));
	expect(errors.filter((error) => !error.includes('ERR_INTERNET_DISCONNECTED'))).toEqual([]);
	expect(site.debugLog()).toBe('');
});

const link = ({ page }, name) => page.getByRole('link', { name, exact: true });
const armyOf = async (player) => (await player.army()).toSorted();
const expectArmy = (player, lines) => expect.poll(() => armyOf(player), SLOW).toEqual(lines);
const openLibrary = ({ page }) => page.getByTitle('Your armies', { exact: true }).click();
const closeDialog = ({ page }) => page.keyboard.press('Escape');

/** As when the player comes back to a window that was left open. */
const returnTo = ({ page }) =>
	page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

/** Waits until the site has the first player's one army, with so many cards. */
async function expectStored(copies) {
	const stored = async () => {
		const route = '/kingdom-builder/v1/me/armies?database=cards';
		const { armies } = (await site.rest('GET', route, undefined, { as: 'subscriber' })).body;
		return armies.map(({ snapshot }) =>
			JSON.parse(snapshot).entries.reduce((sum, { quantity }) => sum + quantity, 0),
		);
	};
	await expect.poll(stored, { ...SLOW, interval: 250 }).toEqual([copies]);
}

it('lets the owner switch on card pages, accounts and publishing', async () => {
	await publishCsv(site, CSV);
	await site.php(`update_option( 'show_avatars', 0 );
		wp_create_user( 'rival', ${phpLiteral(LOGIN.password)}, 'rival@example.com' );`);
	builder = await site.createPage(BLOCK, 'Builder');
	gallery = await site.createPage(block({ database: 'cards' }, 'gallery'), 'Gallery');
	await logIn(owner.page, site);
	const panel = await openTab(owner.page, site, 'cards', 'Settings');
	for (const name of ['Card pages', 'Armies in accounts', 'Published armies']) {
		await panel.getByRole('checkbox', { name, exact: true }).check();
	}
	await panel.getByRole('button', { name: 'Save changes', exact: true }).click();
	await panel.getByText('Changes saved.').waitFor();
});

it('takes an army that was built before logging in to the player’s other device', async () => {
	await laptop.open(builder);
	await laptop.add('Argog', 'Grunt');
	await logIn(laptop.page, site, 'subscriber');
	await laptop.reload();
	await laptop.button('Add to my account').click();
	await expectStored(2);
	await closeDialog(laptop);

	await logIn(tablet.page, site, 'subscriber');
	await tablet.open(builder);
	await expectArmy(tablet, ['1 Argog', '1 Grunt']);
});

it('merges what was changed offline on both', async () => {
	await Promise.all([laptop.goOffline(), tablet.goOffline()]);
	await laptop.add('Grunt', 'Ogre');
	await tablet.add('Wolf');
	await expectArmy(laptop, ['1 Argog', '1 Ogre', '2 Grunt']);
	await expectArmy(tablet, ['1 Argog', '1 Grunt', '1 Wolf']);
	await expectStored(2);

	await laptop.page.context().setOffline(false);
	await expectStored(4);
	await tablet.page.context().setOffline(false);
	await expectStored(5);
	await returnTo(laptop);
	await expectArmy(laptop, MERGED);
	await expectArmy(tablet, MERGED);
});

it('shows a published army to a visitor only once the owner approves', async () => {
	await laptop.button('Share').click();
	await laptop.button('Publish').click();
	const dialog = laptop.page.getByRole('dialog');
	await dialog.getByLabel('Your public name').fill('Packleader');
	await dialog.getByLabel('Title').fill(TITLE);
	await dialog.getByLabel('Write-up').fill('Hold the line with [[Grunt]]. [gallery]');
	await dialog.getByRole('button', { name: 'Publish', exact: true }).click();
	await dialog.getByText('Waiting for approval').waitFor();
	await closeDialog(laptop);

	const { page } = visitor;
	await page.goto(gallery);
	await page.getByText('No armies have been published yet.').waitFor();

	await owner.page.goto(`${site.url}/wp-admin/edit.php?post_type=kingdom_builder_army`);
	await owner.page.locator('a.row-title').hover();
	await link(owner, 'Approve').click();
	await owner.page.getByText('The army is approved.').waitFor();

	await page.reload();
	await link(visitor, TITLE).click();
	await page.getByText('This army is legal').waitFor();
	armyPage = page.url();
	expect(await page.locator('.kb-army-sum').textContent()).toBe('12');
	const text = await page.locator('body').innerText();
	expect(text).toContain('Published by Packleader');
	expect(text).toContain('Hold the line with Grunt. [gallery]');
	expect(await page.content()).not.toContain('subscriber');
});

it('lets the second player comment on it, and copy it to an account of their own', async () => {
	const { page } = rival;
	await logIn(page, site, 'rival');
	await page.goto(armyPage);
	await page.locator('textarea#comment').fill(COMMENT);
	await page.getByRole('button', { name: 'Post Comment' }).click();
	await page.getByText('Your comment is awaiting moderation').waitFor();
	const [{ id }] = (await site.rest('GET', '/wp/v2/comments?status=hold')).body;
	await site.rest('POST', `/wp/v2/comments/${id}`, { status: 'approved' });
	await visitor.page.reload();
	await visitor.page.getByText(COMMENT).waitFor();

	await link(rival, 'Copy to my builder').click();
	await rival.button('Save as a new army').click();
	await expectArmy(rival, MERGED);
	await rival.add('Ogre');
	await openLibrary(rival);
	await page.getByText('All changes are saved to your account.').waitFor();
	await closeDialog(rival);
	await expectStored(5);
});

it('follows a patched card on every page', async () => {
	const grunt = '/kingdom-builder/v1/databases/cards/cards/grunt';
	expect((await site.rest('PATCH', grunt, { name: 'Brute', gold: 4 })).status).toBe(200);

	const { page } = visitor;
	await page.goto(armyPage);
	expect(await page.locator('.kb-army-sum').textContent()).toBe('16');
	expect(await page.locator('.kb-army-changes dd').allTextContents()).toEqual([
		'Name Grunt → Brute',
		'Gold 2 → 4',
	]);

	await page.locator('a.kb-army-name', { hasText: 'Brute' }).click();
	await page.getByRole('heading', { name: 'Brute', level: 1 }).waitFor();
	expect(await page.locator('.kb-card-history').textContent()).toMatch(/Gold.*Before: 2.*After: 4/);
	await page.locator('.kb-card-armies').getByRole('link', { name: TITLE }).waitFor();
	await link(visitor, 'Add to my army').click();
	await expectArmy(visitor, ['1 Brute']);

	await page.goto(gallery);
	await page.getByLabel('Card', { exact: true }).fill('Brute');
	await page.getByRole('button', { name: 'Apply' }).click();
	await link(visitor, 'Clear the filters').waitFor();
	await link(visitor, TITLE).waitFor();

	for (const [player, total] of [
		[tablet, 16],
		[rival, 21],
	]) {
		await player.reload();
		await player.page.getByText('The cards have changed.').waitFor();
		expect(await player.total()).toMatch(new RegExp(`^${total}\\b`));
	}
});

it('tells readers of the patch, in notes made from History', async () => {
	// Newer WordPress would start a view transition, which the stand-in for the editor aborts.
	await owner.page.emulateMedia({ reducedMotion: 'reduce' });
	const panel = await openTab(owner.page, site, 'cards', 'History');
	// The editor, which is slow to load, has tests of its own.
	await owner.page.route(/\/post\.php\?/, (route) =>
		route.fulfill({ contentType: 'text/html', body: '' }),
	);
	await panel
		.getByRole('button', { name: /Patch notes/i })
		.first()
		.click();
	await owner.page.waitForURL(/\/post\.php\?/);
	const id = new URL(owner.page.url()).searchParams.get('post');
	const { body } = await site.rest('POST', `/wp/v2/posts/${id}`, { status: 'publish' });
	await visitor.page.goto(body.link);
	const notes = visitor.page.locator('.wp-block-kingdom-builder-patch-notes');
	expect(await notes.textContent()).toMatch(/Brute.*Gold\D*2\D*4/s);
});

it('leaves nothing of the account to the next person on the laptop', async () => {
	await openLibrary(laptop);
	await Promise.all([
		laptop.page.waitForEvent('load'),
		laptop.page.getByRole('dialog').getByRole('link', { name: 'Log out' }).click(),
	]);
	await laptop.ready();
	await openLibrary(laptop);
	await link(laptop, 'Log in to have them on all your devices').waitFor();
	await laptop.page.getByText('None yet.').waitFor();
	expect(await laptop.army()).toEqual([]);
});
