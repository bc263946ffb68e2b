import { afterEach, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { axeViolations, logIn } from '../../support/browser.ts';
import { insertBlock, publishPage } from '../../support/owner.ts';
import {
	editDraft,
	offersBlock,
	openBlockSettings,
	postContent,
	replaceBlocks,
	savePage,
} from './editing.ts';
import { ownerFixture } from './fixture.ts';

const owner = ownerFixture();
const CARDS = [{ id: 'grunt', name: 'Grunt', gold: 3 }];
const MARKUP = '<!-- wp:kingdom-builder/builder /-->';
const SAVED = '<!-- wp:kingdom-builder/builder {"database":"cards"} /-->';
const BLOCK = '[data-type="kingdom-builder/builder"]';

/** A headless browser treats every tab as visible, so it sends no such event itself. */
const comeBack = (page) =>
	page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

describe('for an administrator', () => {
	let page, canvas;
	beforeAll(async () => {
		({ page } = owner);
		// A page with no content would be greeted by a dialog of patterns.
		canvas = await editDraft(page, owner.site, '<!-- wp:more --><!--more--><!-- /wp:more -->');
		await replaceBlocks(page, '');
	});
	afterEach(() => replaceBlocks(page, ''));

	it('offers no sheet until that is switched on', async () => {
		expect(await offersBlock(page, 'kingdom-builder/reference')).toBe(false);
	});

	it('leads to the upload, then publishes a full-width builder and nothing else', async () => {
		await insertBlock(page);
		const opened = page.context().waitForEvent('page');
		await canvas.getByRole('link', { name: 'Upload cards' }).click();
		await (await opened).getByLabel('Choose a spreadsheet').waitFor();
		await owner.seed(CARDS);
		await comeBack(page);
		await canvas.locator('kb-card-list').getByText('Grunt').waitFor();

		const visitor = await owner.newTab();
		await visitor.goto(await publishPage(page));
		await page.getByRole('button', { name: 'Close panel' }).click();
		const stored = () => window.wp.data.select('core/editor').getCurrentPost().content;
		expect(await page.evaluate(stored)).toBe(SAVED);
		await visitor.locator('.alignfull > kb-builder kb-card-list').getByText('Grunt').waitFor();
	});

	it('previews the builder, and follows its settings without asking the server again', async () => {
		await owner.seed(CARDS);
		let renders = 0;
		page.on('request', (request) => (renders += Number(request.url().includes('block-renderer'))));
		await replaceBlocks(page, MARKUP);
		const builder = canvas.locator('kb-builder[preview][inert]');
		await builder.locator('kb-card-list').getByText('Grunt').waitFor();

		await canvas.locator(BLOCK).click();
		expect(await canvas.locator(BLOCK).getAttribute('class')).toContain('is-selected');
		const settings = await openBlockSettings(page);
		expect(await settings.getByRole('checkbox', { checked: true }).count()).toBe(12);
		expect(await axeViolations(page, '.block-editor-block-inspector')).toEqual([]);

		await settings.getByLabel('Budget').fill('0');
		await settings.getByLabel('Mana').uncheck();
		expect(await builder.getAttribute('budget')).toBe('0');
		const filters = 'name,text,type,gold,power,range,movement,health,faction,owner,slots';
		expect(await builder.getAttribute('filters')).toBe(filters);

		await settings.getByLabel('Mana').check();
		await settings.getByLabel('Budget').fill('');
		expect(await postContent(page)).toBe(SAVED);
		expect(await builder.getAttribute('budget')).toBeNull();

		await settings.getByLabel('Budget').fill('137');
		await builder.locator('kb-army .figure', { hasText: '/ 137' }).waitFor();
		expect(renders).toBe(1);
		const published = await (await fetch(await savePage(page))).text();
		expect(published).toMatch(/<kb-builder[^>]* budget="137"/);
	});

	it('saves each block’s database, but lets the demo give way', async () => {
		const names = ['builder', 'army', 'spellbook', 'reference'];
		const saved = async () => (await postContent(page)).match(/(?<="database":")\w+/g);
		await owner.seed(CARDS, { slug: 'demo', demo: true });
		await replaceBlocks(page, names.map((name) => MARKUP.replace('/builder', `/${name}`)).join(''));
		await canvas.locator('kb-builder kb-card-list').getByText('Grunt').waitFor();
		expect(await saved()).toBeNull();

		await owner.seed(CARDS);
		await owner.seed(CARDS, { slug: 'spells', purpose: 'reference' });
		await comeBack(page);
		await expect.poll(saved).toEqual(['cards', 'cards', 'cards', 'spells']);
	});

	it.each([
		[SAVED, '“cards” no longer exists'],
		[MARKUP, 'the default one was deleted'],
	])('offers another database to %s, once its own is deleted', async (markup, cause) => {
		await owner.seed(CARDS);
		await owner.seed(CARDS, { slug: 'other', title: 'Other game' });
		await owner.transport('DELETE', '/databases/cards');
		await replaceBlocks(page, markup);
		await canvas.locator(BLOCK).getByText(cause).waitFor();
		expect(await postContent(page)).toBe(markup);
		await canvas.getByRole('button', { name: 'Use “Other game”' }).click();
		await canvas.locator('kb-card-list').getByText('Grunt').waitFor();
		expect(await postContent(page)).toContain('{"database":"other"}');
	});

	it('turns a shortcode into the block', async () => {
		await owner.seed(CARDS);
		const shortcode = '[kingdom_builder database="cards" budget="50" filters="name, gold"]';
		await replaceBlocks(page, `<!-- wp:shortcode -->${shortcode}<!-- /wp:shortcode -->`);
		await canvas.getByLabel('Shortcode text').click();
		await page.getByRole('toolbar').getByRole('button', { name: 'Shortcode' }).click();
		await page.getByRole('menuitem', { name: 'Kingdom Builder' }).click();
		expect(await postContent(page)).toBe(
			'<!-- wp:kingdom-builder/builder {"database":"cards","budget":50,"filters":["name","gold"]} /-->',
		);
		await canvas.locator('kb-card-list').getByText('Grunt').waitFor();
	});
});

it('gives an old block what it shows, without calling that an unsaved change', async () => {
	const { page, site } = owner;
	await owner.seed(CARDS, { slug: 'spells', purpose: 'reference' });
	await owner.seed(CARDS);
	await page.goto('about:blank');
	await editDraft(page, site, MARKUP + MARKUP.replace('/builder', '/spellbook'));
	await expect.poll(() => postContent(page)).toMatch(/"cards".*"spells"/s);
	const state = await page.evaluate(() => {
		const editor = window.wp.data.select('core/editor');
		return [editor.isEditedPostDirty(), editor.hasEditorUndo()];
	});
	expect(state).toEqual([false, false]);
});

it('tells an editor whom to ask, then shows any database, in a canvas that is no iframe', async () => {
	const { page, site } = owner;
	await page.goto('about:blank');
	await logIn(page, site, 'editor');
	onTestFinished(() => logIn(page, site));
	// Until WordPress 7.1, the Custom Fields box takes the canvas out of its iframe.
	await site.php("update_user_meta( username_exists( 'editor' ), 'enable_custom_fields', true );");
	const canvas = await editDraft(page, site, MARKUP);
	await canvas.locator(BLOCK).getByText('Ask an administrator').waitFor();
	expect(await canvas.locator(BLOCK).getByRole('link').count()).toBe(0);

	await owner.seed(CARDS);
	await owner.seed([{ id: 'imp', name: 'Imp' }], { slug: 'other', title: 'Other game' });
	await comeBack(page);
	await canvas.locator('kb-card-list').getByText('Grunt').waitFor();
	await canvas.locator(BLOCK).click();
	await (await openBlockSettings(page)).getByLabel('Database').selectOption('Other game');
	await canvas.locator('kb-card-list').getByText('Imp').waitFor();
	expect(await postContent(page)).toContain('{"database":"other"}');
	expect(await canvas.locator('script[src*="kingdom-builder/build/view.js"]').count()).toBe(1);

	// WordPress's own editor asks for things that this role may not read.
	const ours = owner.takeErrors().filter((error) => !/403.*(global-styles|settings)/.test(error));
	expect(ours).toEqual([]);
});
