import { afterAll, expect, it } from 'vitest';
import { EVOKER, Seeded, taken, THIRD, THIRD_CSV } from '../../../core/spellbook/testing/table.ts';
import { DEMO_SPELLS, demoPages, installDemoSpells } from '../../../demo/spellbook/install.ts';
import { installSpells } from '../../../presets/reference/install.ts';
import { builtContent } from '../../../tools/content/build.ts';
import { axeViolations } from '../../support/browser.ts';
import { block, PHONE, transportOf } from '../../support/player.ts';
import { startStaticSite } from '../../support/static/site.ts';
import { useBrowser } from '../../support/visits.ts';
import { Visitor } from './support.ts';

const { browser, watch } = await useBrowser();
const site = await startStaticSite();
afterAll(site.stop);
const demos = await demoPages(
	await installDemoSpells(transportOf(site), Buffer.from(THIRD_CSV)),
	await installSpells(transportOf(site), builtContent),
);
const address = await site.createPage(block({ database: DEMO_SPELLS }, 'spellbook'));
const emptyPage = await site.createPage('');

const newVisitor = async (options?) => watch(await Visitor.create(browser, options));

async function playing(...seeded) {
	const you = await newVisitor();
	await you.page.goto(emptyPage);
	await you.seed(DEMO_SPELLS, seeded);
	return you.open(address);
}

const evoker = (more) => new Seeded(THIRD, [taken('wizard', 5, EVOKER)], { int: 17, ...more });

it('moves a book within one browser in one step, seen by a second tab', async () => {
	const you = await playing(evoker().book('Tome', { spells: 'Unpick' }), evoker({ name: 'Bo' }));
	const other = await watch(new Visitor(await you.page.context().newPage())).open(address);
	await other.switchTo('Bo');
	await other.tab('Spellbooks');
	await you.tab('Spellbooks');
	await you.press(/^Tome/);
	await you.press('Give…');
	await you.press('Give');
	await you.page.reload();
	await you.tab('Spellbooks');
	await expect.poll(other.books).toContain('Tome Captured · 3/100');
	expect(await you.books()).toHaveLength(1);
	await you.press('Undo');
	expect(await you.books()).toContain('Tome Own · 3/100');
	await expect.poll(other.books).toHaveLength(1);
	await other.press('Receive…');
	await other.fill({ 'From a character in this browser': 'Ash: Tome' });
	await other.press('Take');
	await expect.poll(you.books).toHaveLength(1);
});

it('sends a book by link and by file, and never takes it twice', async () => {
	const giver = await playing(evoker().do('learn', { spells: 'Unpick' }));
	await giver.tab('Spellbooks');
	await giver.press('Give…');
	const link = await giver.field('To another player, by link').inputValue();
	const file = await giver.download('Save as a file');
	const you = await playing(evoker({ name: 'Bo' }));
	await you.page.goto(link);
	await you.dialog.waitFor();
	await you.press('Take the book');
	expect(await you.rows()).toEqual(['Unpick 3 pages · Not known']);
	const openFile = async () => {
		await you.press('Receive…');
		await you.dialog.locator('[type=file]').setInputFiles(file);
		await you.dialog.getByText('1 spell').waitFor();
	};
	await openFile();
	expect(await you.text('dialog')).toMatch('Bo has it now.');
	await you.escape();
	await you.press('Undo');
	await openFile();
	await you.press('Take the book');
	expect(await you.books()).toEqual([
		'First spellbook Own, default · 0/100',
		'First spellbook Captured · 3/100',
	]);
});

it('marks rows with Shift and Ctrl, and undoes their adding with one key', async () => {
	const you = await playing(evoker());
	const row = (name) => you.page.locator('kb-card-list').getByText(name, { exact: true });
	await you.page.clock.install();
	await row('Candle Thought').click({ modifiers: ['Control'] });
	await row('Smell Magic').click({ modifiers: ['Shift'] });
	await row('Dry Boots').click();
	// A click on a row opens its preview after a moment, unless rows are still being marked.
	await you.page.clock.runFor(1000);
	await you.press('Add 2 spells');
	expect(await you.names()).toEqual(['Candle Thought', 'Smell Magic']);
	await you.page.keyboard.press('Control+z');
	expect(await you.names()).toEqual([]);
});

it('takes a character to another browser by link and by backup', async () => {
	const first = await playing(evoker().do('learn', { spells: 'Unpick' }));
	await first.press('Share the character');
	const link = await first.field('Link to the character').inputValue();
	await first.escape();
	await first.press('Prepare Unpick');
	await first.page.locator('.who').click();
	const file = await first.download('Back up all');
	const you = await (await newVisitor()).open(link);
	await you.press('Save a copy');
	expect(await you.rows()).toEqual(['Unpick Abjuration']);
	await you.page.locator('.who').click();
	await you.dialog.locator('[type=file]').setInputFiles(file);
	await you.press('Ash (restored)');
	expect(await you.rows()).toEqual(['Unpick Abjuration · Prepared ×1']);
});

it('tells a shared character’s books from the original’s, which can then be given', async () => {
	const first = await playing(evoker());
	await first.press('Share the character');
	const link = await first.field('Link to the character').inputValue();
	await first.escape();
	await first.pick('Learn', 'Unpick');
	await first.tab('Spellbooks');
	await first.press('Give…');
	const you = await (await newVisitor()).open(link);
	await you.press('Save a copy');
	await you.page.goto(await first.field('To another player, by link').inputValue());
	await you.dialog.waitFor();
	await you.press('Take the book');
	expect(await you.books()).toEqual([
		'First spellbook Own, default · 0/100',
		'First spellbook Captured · 3/100',
	]);
});

it.each([
	['spellbook-35', 'Ysolde the Evoker', undefined],
	['spellbook-5e', 'Tamsin the Scholar', PHONE],
])('shows the demo page %s, in which axe finds nothing', async (slug, name, screen) => {
	const you = await (
		await newVisitor(screen)
	).open(await site.createPage(demos.find((demo) => demo.slug === slug).content));
	expect(await you.text('.who bdi')).toBe(name);
	const check = async () => {
		expect(await axeViolations(you.page, 'kb-spellbook')).toEqual([]);
		expect(await you.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(
			true,
		);
	};
	for (const tab of ['Known', 'Prepared', 'Spellbooks']) await you.tab(tab).then(check);
	await you.press(screen ? 'Add spells' : 'Edit the character').then(check);
});

it('keeps “free” unticked after a reload', async () => {
	const you = await playing(evoker());
	const free = you.page.getByLabel('Starting or level-up spells');
	await free.uncheck();
	await you.page.reload();
	expect(await free.isChecked()).toBe(false);
	await you.pick('Learn', 'Unpick');
	expect(await you.text('.notice')).toMatch('3 pages, 300 gp');
});

it('shows a refusal and the Create button together on a small screen', async () => {
	const you = await (await newVisitor()).open(address);
	await you.press('Create a character');
	await you.fill({ Name: 'Ash', Specialty: 'Evocation' });
	await you.press('Create the character');
	await you.dialog.getByText('gives up 2 schools').waitFor();
	await you.field('Name').scrollIntoViewIfNeeded();
	const button = await you.dialog.getByText('Create the character').boundingBox();
	const notice = await you.dialog.locator('.notice').boundingBox();
	expect(button.y + button.height).toBeLessThanOrEqual(notice.y);
	expect(notice.y + notice.height).toBeLessThanOrEqual(600);
});

it('scrolls a long list of characters, and cuts none of it off', async () => {
	const you = await playing(...[...'ABCDEFGHIJKLMNOP'].map((name) => evoker({ name })));
	await you.page.locator('.who').click();
	const list = you.dialog.locator('.boxed');
	expect(await list.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
});
