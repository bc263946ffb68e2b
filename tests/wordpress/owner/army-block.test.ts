import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { decodeShare, encodeShare } from '../../../core/builder/link/army.ts';
import { axeViolations } from '../../support/browser.ts';
import { BLOCK, PHONE, publishCsv } from '../../support/player.ts';
import { editDraft, openBlockSettings, postContent, replaceBlocks, savePage } from './editing.ts';
import { ownerFixture } from './fixture.ts';

const owner = ownerFixture();
const ARMY = '.wp-block-kingdom-builder-army';
const SHEET = `Name,Text,Type,Gold
Argog,Leads.,Hero,N
Grunt,Hits things.,Unit,2
Archer,Shoots.,Unit,3
Sword & <Board>,Blocks.,Item,1
`;
const FROZEN = readFileSync(new URL('../../fixtures/army-block-v1.html', import.meta.url), 'utf8');
const SECTIONED = readFileSync(
	new URL('../../fixtures/army-block-v2.html', import.meta.url),
	'utf8',
);
const LINKED = readFileSync(new URL('../../fixtures/card-link-v1.html', import.meta.url), 'utf8');

const SECTIONS = [
	{ key: 'leader', label: 'Leader', cards: 'type:Hero', leads: true },
	{ key: 'main', label: 'Main' },
	{ key: 'side', label: 'Sideboard', byChoice: true, uncounted: true, most: '3' },
];
const DECKS = SHEET.replace(' & <Board>', '');

const paragraph = (html) => `<!-- wp:paragraph --><p>${html}</p><!-- /wp:paragraph -->`;
const texts = (within, selector) => within.locator(selector).allTextContents();
const popupOf = (page) => page.getByRole('tooltip', { includeHidden: true }).locator('.popup');

const OLD_ARTICLE = [FROZEN, LINKED, ...['Argog leads', 'Snatch', 'Add'].map(paragraph)].join('\n');

// One test, since the editor is slow to open.
it('edits an old list, links names, and makes a new list', async () => {
	const { page, site } = owner;
	await publishCsv(site, SHEET.replace(/Archer.*\n/, ''));
	const canvas = await editDraft(page, site, OLD_ARTICLE);
	await canvas.locator('s', { hasText: 'Archer' }).waitFor();
	const isDirty = () => window.wp.data.select('core/editor').isEditedPostDirty();
	expect(await page.evaluate(isDirty)).toBe(false);
	await canvas.locator('.kb-army-editor').click();
	await canvas.getByLabel('Army list', { exact: true }).fill('10 Grunt\n2 Archer');
	await canvas.locator('.kb-army-total').getByText('26 / 80').waitFor();

	await linkNames(page, canvas, site);
	await pasteSections(page, canvas, site);
	await pasteList(page, canvas, site);
});

async function linkNames(page, canvas, site) {
	const picker = page.getByRole('dialog', { name: 'Card link' });
	const choice = (name) => picker.getByRole('button', { name });
	const saved = (text) =>
		page.evaluate(
			(words) =>
				window.wp.data
					.select('core/editor')
					.getEditedPostContent()
					.match(/(?<=<p>).*(?=<\/p>)/g)
					.find((html) => html.includes(words)),
			text,
		);
	const link = (database, card, words) =>
		`<span data-database="${database}" data-card="${card}" class="kb-card-link">${words}</span>`;
	async function press(text, ...keys) {
		await canvas.locator('p.rich-text', { hasText: text }).click();
		for (const key of keys) await page.keyboard.press(key);
		// The toolbar hides while keys are pressed.
		await page.keyboard.press('Alt+F10');
		await page.getByRole('button', { name: 'More', exact: true }).click();
		await page.getByRole('menu').getByText('Card link').click();
	}

	await press('Argog', 'Home', ...Array('Argog '.length).fill('Shift+ArrowRight'));
	await expect.poll(() => saved('Argog')).toBe(`${link('cards', 'argog', 'Argog')} leads`);

	await publishCsv(site, 'Name,Id,Type\nSnatch,s1,Unit\nSnatch,s2,Item\n', 'more', {
		title: 'More cards',
	});
	await press('Snatch', 'Shift+Home');
	await picker.getByText('No card is called “Snatch”.').waitFor();
	await picker.getByLabel('Database').selectOption('more');
	await choice('Snatch (Unit)').waitFor();
	expect(await axeViolations(page, '.kb-card-picker')).toEqual([]);
	await choice('Snatch (Item)').click();
	await page.keyboard.type(' it');
	expect(await saved('Snatch')).toBe(`${link('more', 's2', 'Snatch')} it`);

	await press('Open with', ...Array(4).fill('ArrowLeft'));
	await choice('Grunt Linked').waitFor();
	await choice('Remove link').click();
	expect(await saved('Open with')).toBe('Open with a Grunt.');

	await press('Add', 'Space');
	await picker.getByLabel('Database').selectOption('cards');
	await picker.getByLabel('Card name').fill('Grunnt');
	await choice('Grunt').waitFor();
	await page.keyboard.press('Enter');
	expect(await saved('Add')).toBe(`Add ${link('cards', 'grunt', 'Grunt')}`);
}

/** Takes a paste as soon as it is inserted, keeps sections, and follows the owner's changes. */
async function pasteSections(page, canvas, site) {
	await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
	async function paste(text) {
		await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
		await page.keyboard.press('ControlOrMeta+V');
	}
	const attributes = (markup) => JSON.parse(/\{.*\}/.exec(markup)[0]);
	const saved = async () => attributes(await postContent(page));
	const frozen = attributes(SECTIONED);
	await publishCsv(site, DECKS, 'cards', { sections: SECTIONS, startFormat: 'army' });

	const cardsMayCome = Promise.withResolvers();
	await page.route(/kingdom_builder=cards/, (route) =>
		cardsMayCome.promise.then(() => route.continue()),
	);
	await replaceBlocks(page, paragraph(''));
	await canvas.locator('p.rich-text').click();
	await page.keyboard.type('/army');
	await page.getByRole('option', { name: 'Army list' }).click();
	await canvas.locator('.kb-army-editor').waitFor();
	await paste(frozen.list.replace('2 Archer', '2 Archr'));
	cardsMayCome.resolve();
	await canvas.getByRole('button', { name: 'Use Archer' }).click();
	await canvas.getByLabel('Army name').fill(frozen.title);
	expect(await saved()).toEqual(frozen);
	await canvas.getByText(/lines? w(as|ere) skipped/).click();
	await canvas.getByText('Line 1: “// Won on Friday”').waitFor();
	await canvas.getByText('This army is legal').click();
	await canvas.getByText('Sideboard: 3 (at most 3)').waitFor();

	await replaceBlocks(page, paragraph(''));
	await page.getByRole('button', { name: /block inserter/i }).click();
	await page.getByRole('searchbox', { name: /^Search/ }).fill('army');
	await page.getByRole('option', { name: 'Army list' }).click();
	await canvas.locator('.kb-army-editor').waitFor();
	const link = encodeShare({ ...decodeShare(frozen.share), formatKey: 'beginner' });
	await paste(`${site.url}/#army=${link}`);
	await canvas.locator('.kb-army-total').getByText('9 / 50').waitFor();
	expect(await saved()).toMatchObject({
		title: frozen.title,
		entries: frozen.entries,
		share: link,
	});

	const gear = { key: 'gear', label: 'Gear', cards: 'type:Item' };
	await publishCsv(site, DECKS, 'cards', { sections: [gear, ...SECTIONS] });
	await page.evaluate(() => window.dispatchEvent(new Event('focus')));
	await canvas.getByRole('button', { name: 'Sort into today’s sections' }).click();
	await canvas.locator('.kb-army-section-name', { hasText: 'Gear 1' }).waitFor();
}

/** Reads a pasted list, explains its mistakes, and leads readers to the builder. */
async function pasteList(page, canvas, site) {
	await publishCsv(site, SHEET, 'cards', { sections: [] });
	await site.createPage(BLOCK);
	const chosen = { title: 'Second builder', content: BLOCK, status: 'publish' };
	const { body: second } = await site.rest('POST', '/wp/v2/pages', chosen);
	await replaceBlocks(page, '<!-- wp:kingdom-builder/army /-->');

	await canvas
		.getByLabel('Army list', { exact: true })
		.fill('Argog\n4x Grunt\n2 Archr\n1 Sword & <Board>');
	const mistake = canvas.getByRole('group', { name: 'Line 3: “2 Archr”' });
	await mistake.getByText('No card has this name.').waitFor();
	await mistake.getByRole('button', { name: 'Use Archer' }).click();
	await canvas.getByLabel('Army name').fill('Rush & <crush>');
	const settings = await openBlockSettings(page);
	await settings.getByLabel('Format', { exact: true }).selectOption('army');
	await settings.getByLabel('Builder page').selectOption({ label: 'Second builder' });
	await canvas.locator('.kb-army-total').getByText('15 / 80').waitFor();
	expect(await axeViolations(page, '.block-editor-block-inspector')).toEqual([]);

	const address = await savePage(page);
	const scripts = [];
	page.on('request', (request) =>
		scripts.push(/builder\/build\/(.*\.js)/.exec(request.url())?.[1]),
	);
	await page.goto(address);
	await page.getByText('This army is legal').waitFor();
	expect(scripts.filter(Boolean)).toEqual(['article.js', expect.stringMatching(/^chunks.article/)]);
	expect(await texts(page, '.kb-army-title')).toEqual(['Rush & <crush>']);
	expect(await texts(page, '.kb-army-group li')).toEqual([
		'1 Argog Gold N',
		'4 Grunt Gold 2',
		'2 Archer Gold 3',
		'1 Sword & <Board> Gold 1',
	]);
	const link = page.getByRole('link', { name: 'Open in builder' });
	const [target, share] = (await link.getAttribute('href')).split('#army=');
	expect(target).toBe(second.link);
	expect(decodeShare(share)).toMatchObject({ name: 'Rush & <crush>', formatKey: 'army' });
	await link.click();
	await page.locator('kb-builder').getByText('Rush & <crush>').first().waitFor();
}

it('previews a card on hover, focus and tap, inside the window', async () => {
	const { page, site } = owner;
	await publishCsv(site, SHEET);
	const address = await site.createPage(FROZEN);
	await page.goto(address);
	await page.getByRole('button', { name: 'Grunt' }).hover();
	await popupOf(page).getByText('Hits things.').waitFor();
	expect(await axeViolations(page, `${ARMY}, .kb-card-popup`)).toEqual([]);
	await page.keyboard.press('Escape');
	await popupOf(page).waitFor({ state: 'detached' });
	await page.getByRole('button', { name: 'Grunt' }).focus();
	await page.keyboard.press('Tab');
	await popupOf(page).getByText('Shoots.').waitFor();

	const phone = await page.context().browser().newPage(PHONE);
	await phone.goto(address);
	const name = phone.getByRole('button', { name: 'Archer' });
	await name.tap();
	await popupOf(phone).getByText('Shoots.').waitFor();
	const { x, y, width, height } = await popupOf(phone).boundingBox();
	expect(Math.min(x, y, 375 - x - width, 700 - y - height)).toBeGreaterThanOrEqual(0);
	await name.tap();
	await popupOf(phone).waitFor({ state: 'detached' });
	await name.tap();
	await popupOf(phone).tap();
	await popupOf(phone).waitFor({ state: 'detached' });
	await phone.close();
});

it('judges a list by today’s rules without moving the page, and only where there are rules', async () => {
	const { page, site } = owner;
	await publishCsv(site, DECKS, 'cards', { sections: SECTIONS, listWord: 'deck' });
	const address = await site.createPage(SECTIONED + SECTIONED);
	const asked = [];
	page.on('request', (request) => asked.push(request.url()));
	const mayJudge = Promise.withResolvers();
	await page.route(/build\/chunks/, (route) => mayJudge.promise.then(() => route.continue()));
	const [first, last] = [page.locator(ARMY).first(), page.locator(ARMY).last()];

	await page.goto(address, { waitUntil: 'domcontentloaded' });
	await last.getByText('Is this deck legal?').waitFor();
	await page.evaluate(() => document.fonts.ready);
	const before = await last.boundingBox();
	mayJudge.resolve();
	await last.getByText('This deck is legal').waitFor();
	expect(await last.boundingBox()).toEqual(before);
	expect(asked.filter((url) => url.includes('kingdom_builder='))).toEqual([]);

	const rules = [{ type: 'measure', label: 'Four of each.', each: true, most: '4' }];
	const gear = { key: 'gear', label: 'Gear', cards: 'type:Item', uncounted: true };
	await publishCsv(site, DECKS, 'cards', { rules, sections: [gear, ...SECTIONS] });
	await page.reload();
	await first.getByText('This deck is not legal').click();
	expect(await texts(first, '.kb-army-warnings li')).toEqual([
		expect.stringMatching(/^Four of each.*1 too many.* Grunt$/),
	]);
	expect(await texts(first, '.kb-army-total b, .kb-army-size')).toEqual(['5 cards', '8 / 80']);
	expect(await axeViolations(page, ARMY)).toEqual([]);

	await publishCsv(site, DECKS, 'cards', { features: { rules: false } });
	asked.length = 0;
	await page.goto(address, { waitUntil: 'networkidle' });
	expect(asked.filter((url) => /build\/.*\.js/.test(url))).toEqual([
		expect.stringContaining('article.js'),
	]);
});

it('logs no error for a builder on a site with no cards', async () => {
	const { page, site } = owner;
	const asked = page.waitForResponse(/kingdom_builder=current/);
	await page.goto(await site.createPage(BLOCK));
	expect((await asked).status()).toBe(200);
});
