import { expect, it } from 'vitest';
import { axeViolations, logIn } from '../../support/browser.ts';
import { insertBlock, openEditor, publishBuilderPage, publishPage } from '../../support/owner.ts';
import { ownerFixture } from './fixture.ts';

const owner = ownerFixture();
const CARDS = [{ id: 'grunt', name: 'Grunt', gold: 3 }];
const BLOCK = '[data-type="kingdom-builder/builder"]';

const postContent = () =>
	owner.page.evaluate(() => window.wp.data.select('core/editor').getEditedPostContent());

async function editPageWith(content) {
	const { body } = await owner.site.rest('POST', '/wp/v2/pages', { title: 'Army', content });
	return openEditor(owner.page, owner.site, body.id);
}

async function openBlockSettings() {
	const toggle = owner.page.getByRole('button', { name: 'Settings', exact: true });
	if ((await toggle.getAttribute('aria-pressed')) !== 'true') await toggle.click();
	await owner.page.getByRole('tab', { name: 'Block', exact: true }).click();
	return owner.page.locator('.block-editor-block-inspector');
}

it('publishes a full-width builder whose post holds only the block', async () => {
	const { page, site } = owner;
	await owner.seed(CARDS);
	const address = await publishBuilderPage(page, site, 'Build an army');
	expect(await postContent()).toBe('<!-- wp:kingdom-builder/builder /-->');
	await page.goto(address);
	await page.locator('.alignfull > kb-builder kb-card-list').getByText('Grunt').waitFor();
});

it('previews the builder, and follows its settings without asking the server again', async () => {
	const { page } = owner;
	await owner.seed(CARDS);
	let renders = 0;
	page.on('request', (request) => (renders += Number(request.url().includes('block-renderer'))));
	const canvas = await editPageWith('<!-- wp:kingdom-builder/builder /-->');
	const builder = canvas.locator('kb-builder[preview][inert]');
	await builder.locator('kb-card-list').getByText('Grunt').waitFor();

	await canvas.locator(BLOCK).click();
	expect(await canvas.locator(BLOCK).getAttribute('class')).toContain('is-selected');
	const settings = await openBlockSettings();
	expect(await settings.getByRole('checkbox', { checked: true }).count()).toBe(12);
	expect(await axeViolations(page, '.block-editor-block-inspector')).toEqual([]);

	await settings.getByLabel('Budget').fill('0');
	await settings.getByLabel('Mana').uncheck();
	expect(await builder.getAttribute('budget')).toBe('0');
	const filters = 'name,text,type,gold,power,range,movement,health,faction,owner,slots';
	expect(await builder.getAttribute('filters')).toBe(filters);

	await settings.getByLabel('Mana').check();
	await settings.getByLabel('Budget').fill('');
	expect(await postContent()).toBe('<!-- wp:kingdom-builder/builder /-->');
	expect(await builder.getAttribute('budget')).toBeNull();

	await settings.getByLabel('Budget').fill('137');
	await builder.locator('kb-army .figure', { hasText: '/ 137' }).waitFor();
	expect(renders).toBe(1);
	await page.goto(await publishPage(page));
	expect(await page.locator('kb-builder').getAttribute('budget')).toBe('137');
});

it('shows another database, also where the canvas is not an iframe', async () => {
	const { site } = owner;
	await owner.seed(CARDS);
	await owner.seed([{ id: 'imp', name: 'Imp' }], { slug: 'other', title: 'Other game' });
	// Until WordPress 7.1, the Custom Fields box takes the canvas out of its iframe.
	await site.php("update_user_meta( 1, 'enable_custom_fields', true );");
	const canvas = await editPageWith('<!-- wp:kingdom-builder/builder /-->');
	await site.php("delete_user_meta( 1, 'enable_custom_fields' );");
	await canvas.locator('kb-card-list').getByText('Grunt').waitFor();

	await canvas.locator(BLOCK).click();
	await (await openBlockSettings()).getByLabel('Database').selectOption('Other game');
	await canvas.locator('kb-card-list').getByText('Imp').waitFor();
	expect(await postContent()).toContain('{"database":"other"}');
	expect(await canvas.locator('script[src*="kingdom-builder/build/view.js"]').count()).toBe(1);
});

it('leads to the upload, and shows the cards when the owner comes back', async () => {
	const { page, site } = owner;
	const canvas = await openEditor(page, site);
	await insertBlock(page);
	const opened = page.context().waitForEvent('page');
	await canvas.getByRole('link', { name: 'Upload cards' }).click();
	await (await opened).getByLabel('Choose a spreadsheet').waitFor();

	await owner.seed(CARDS);
	// A headless browser treats every tab as visible, so it sends no such event itself.
	await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
	await canvas.locator('kb-card-list').getByText('Grunt').waitFor();
});

it('tells an editor whom to ask', async () => {
	await logIn(owner.page, owner.site, 'editor');
	const canvas = await editPageWith('<!-- wp:kingdom-builder/builder /-->');
	await canvas.locator(BLOCK).getByText('Ask an administrator').waitFor();
	expect(await canvas.locator(BLOCK).getByRole('link').count()).toBe(0);
	// WordPress's own editor asks for things that this role may not read.
	owner.errors = owner.errors.filter((error) => !/403.*(global-styles|settings)/.test(error));
});

it('offers the default database in place of a deleted one', async () => {
	await owner.seed(CARDS);
	const canvas = await editPageWith('<!-- wp:kingdom-builder/builder {"database":"gone"} /-->');
	await canvas.locator(BLOCK).getByText('“gone” no longer exists').waitFor();
	await canvas.getByRole('button', { name: 'Use the default database' }).click();
	await canvas.locator('kb-card-list').getByText('Grunt').waitFor();
});

it('turns a shortcode into the block', async () => {
	const { page } = owner;
	await owner.seed(CARDS);
	const shortcode = '[kingdom_builder database="cards" budget="50" filters="name, gold"]';
	const canvas = await editPageWith(`<!-- wp:shortcode -->${shortcode}<!-- /wp:shortcode -->`);
	await canvas.getByLabel('Shortcode text').click();
	await page.getByRole('toolbar').getByRole('button', { name: 'Shortcode' }).click();
	await page.getByRole('menuitem', { name: 'Kingdom Builder' }).click();
	expect(await postContent()).toBe(
		'<!-- wp:kingdom-builder/builder {"database":"cards","budget":50,"filters":["name","gold"]} /-->',
	);
});
