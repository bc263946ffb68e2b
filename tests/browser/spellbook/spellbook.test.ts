import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import {
	EVOKER,
	Seeded,
	source,
	taken,
	THIRD,
	FIFTH,
	FIFTH_CSV,
} from '../../../core/spellbook/testing/table.ts';
import { readSpreadsheet } from '../../../core/intake/index.ts';
import { publish } from '../../../core/publish/index.ts';
import { DEMO_SPELLS } from '../../../demo/spellbook/install.ts';
import { spellbookPages } from '../../../tools/start/spellbook-pages.ts';
import { axeViolations, launchBrowser, logIn } from '../../support/browser.ts';
import { PHONE, transportOf } from '../../support/player.ts';
import { startSite } from '../../support/site.ts';
import { Visitor } from './support.ts';

const block = (attributes) =>
	`<!-- wp:kingdom-builder/spellbook ${JSON.stringify(attributes)} /-->`;
const DATABASES = { '3.5': DEMO_SPELLS, '5e': 'fifth' };
const pages = {};
let site, browser;
let visitors = [];

async function publishSpells(slug, csv, base = null) {
	const { settings, cards } = await readSpreadsheet(new TextEncoder().encode(csv));
	return publish(transportOf(site), { slug, base, settings, cards });
}

beforeAll(async () => {
	[site, browser] = await Promise.all([startSite(), launchBrowser()]);
	await site.php(await spellbookPages(transportOf(site), '<!-- wp:post-content /-->'));
	await publishSpells('fifth', FIFTH_CSV);
	for (const [key, database] of Object.entries(DATABASES))
		pages[key] = await site.createPage(block({ database }));
});

afterEach(async () => {
	const errors = visitors.flatMap((visitor) => visitor.errors);
	await Promise.all(visitors.map(({ page }) => page.context().close()));
	visitors = [];
	expect([...errors, site.debugLog()]).toEqual(['']);
});

afterAll(() => Promise.all([browser?.close(), site?.stop()]));

async function newVisitor(options) {
	visitors.push(await Visitor.create(browser, options));
	return visitors.at(-1);
}

async function playing(...seeded) {
	const you = await newVisitor();
	const { key } = seeded[0].rules;
	await you.seed(site, DATABASES[key], seeded);
	return you.open(pages[key]);
}

const evoker = (more) => new Seeded(THIRD, [taken('wizard', 5, EVOKER)], { int: 17, ...more });
const LOOT = { own: false, spells: 'Lullaby, Chalk Door, Heron Wings, Sidestep, Hush' };

describe('the cases', () => {
	it('1: learns within the limit of a caster without books', async () => {
		const you = await (await newVisitor()).open(pages['3.5']);
		await you.press('Create a character');
		await you.fill({ Name: '<i>Ash</i>', Class: 'Sorcerer', Charisma: 16 });
		await you.press('Create the character');
		for (const name of ['Glass Coat', 'Lullaby', 'Door Bell']) await you.pick('Learn', name);
		expect(await you.notice()).toBe(
			'Door Bell: Sorcerer 1 knows at most 2 spells of level 1. Forget one first.',
		);
		expect(await you.names()).toEqual(['Glass Coat', 'Lullaby']);
		expect(await you.text('.who bdi')).toBe('<i>Ash</i>');
		await you.tab('Prepared');
		await you.press('Cast Lullaby');
		expect(await you.text('.group:has-text("Level 1") .tally')).toBe('3 of 4 left');
	});

	it('2: writes a wizard’s new spells into the default book, several at once', async () => {
		const you = await playing(evoker().book('Second').do('makeDefault', { book: 'Second' }));
		await you.pick('Learn', 'Kiln Burst');
		expect(await you.notice()).toBe('Learned Kiln Burst, written in “Second”: 3 pages, no gold.');
		await you.page.getByLabel('Starting or level-up').uncheck();
		await you.showAll();
		await you.press('Select several');
		for (const name of ['Chalk Door', 'Lullaby', 'Glass Coat']) await you.pick('Select', name);
		await you.press('Add 3 spells');
		expect(await you.notice()).toMatch(
			/3 pages, 300 gp, 48 hours\.\s*Lullaby: Enchantment is a prohibited school/,
		);
		await you.tab('Spellbooks');
		expect(await you.books()).toEqual([
			'First spellbook Own · 0/100',
			'Second Own, default · 6/100',
		]);
		expect(await you.names()).toEqual(['Glass Coat', 'Chalk Door', 'Kiln Burst']);
	});

	it('3: prepares known spells only, up to the limit, and higher with the switch', async () => {
		const you = await playing(
			new Seeded(THIRD, [taken('wizard', 3)], { int: 11 }).do('learn', { spells: 'Glass Coat' }),
		);
		await you.tab('Prepared');
		expect(await you.texts('kb-card-list bdi')).toEqual(['Glass Coat']);
		expect(await you.text('kb-card-list .tally')).toBe('1 of 38 spells');
		expect(await you.page.locator('kb-spellbook').ariaSnapshot()).not.toMatch(/\bcards?\b/i);
		expect(await you.text('.warning')).toBe('7 slots are unfilled.');
		await you.showAll();
		await you.pick('Prepare', 'Door Bell');
		expect(await you.notice()).toMatch('not a known spell');
		for (let times = 0; times < 3; times++) await you.pick('Prepare', 'Glass Coat');
		expect(await you.notice()).toMatch('All 2 level 1 slots are taken. To use a higher one');
		await you.page.getByRole('switch', { name: 'Lower-level spells in higher slots' }).check();
		await you.pick('Prepare', 'Glass Coat');
		expect(await you.rows()).toEqual(['Glass Coat ×2', 'Glass Coat Level 1 spell · DC 11']);
	});

	it('4: prepares with metamagic in the higher slot', async () => {
		const you = await playing(
			evoker({ metamagic: ['empower', 'extend', 'silent'] }).do('learn', { spells: 'Hornet Dart' }),
		);
		await you.press('Prepare Hornet Dart with metamagic');
		await you.fill({ 'Empower (+2)': true, 'Silent (+1)': true });
		expect(await you.text('form [role=status]')).toMatch('needs a level 4 slot');
		await you.fill({ 'Empower (+2)': false, 'Extend (+1)': true });
		await you.press('Prepare');
		await you.tab('Prepared');
		expect(await you.text('.group:has(h3:text("Level 3")) .about')).toMatch(
			/^Hornet Dart Extend, Silent/,
		);
	});

	it('4: pays sorcery points instead in 5e, which counts no pages', async () => {
		const you = await playing(
			new Seeded(FIFTH, [taken('sorcerer', 3), taken('wizard', 1)], {
				metamagic: ['quickened'],
			}).do('learn', { spells: 'Dart' }),
		);
		await you.tab('Prepared');
		await you.press('Cast Dart with metamagic or another slot');
		await you.fill({ 'Quickened (2 points)': true });
		await you.press('Cast');
		expect(await you.notice()).toBe('Cast Dart with a level 1 slot. Spent 2 sorcery points.');
		expect(await you.text('.summary')).toMatch('1 of 3 sorcery points');
		await you.tab('Spellbooks');
		await you.pick('Add', 'Ward');
		await you.press('Edit the book');
		expect(await you.text('#tab, dialog')).not.toMatch(/page/i);
	});

	it('5: adds a captured book, whose spells are not known', async () => {
		const you = await playing(evoker());
		await you.tab('Spellbooks');
		await you.press('Captured book…');
		await you.fill({ Name: 'Loot' });
		await you.press('Add the book');
		await you.pick('Add', 'Chalk Door');
		expect(await you.books()).toContain('Loot Captured · 2/100');
		expect(await you.rows()).toEqual(['Chalk Door 2 pages · Not known']);
		await you.tab('Known');
		expect(await you.names()).toEqual([]);
	});

	it('6: shows pages and cost before it copies and learns a spell', async () => {
		const you = await playing(evoker().book('Loot', LOOT));
		await you.tab('Spellbooks');
		await you.press(/^Loot/);
		await you.press('Copy Heron Wings');
		expect(await you.text('.forecast')).toBe('3 pages, 300 gp, 24 hours');
		expect((await you.books())[0]).toMatch('0/100');
		await you.press('Copy and learn');
		expect((await you.books())[0]).toMatch('3/100');
		await you.tab('Known');
		expect(await you.names()).toEqual(['Heron Wings']);
	});

	it('7: knows a spell that is added to one’s own book', async () => {
		const you = await playing(evoker());
		await you.tab('Spellbooks');
		await you.pick('Add', 'Unpick');
		await you.tab('Known');
		expect(await you.names()).toEqual(['Unpick']);
		await you.press('Learn every cantrip');
		expect(await you.notice()).toMatch(/^Learned (\d) spells, .*: \1 pages, no gold\.$/);
	});

	it('8: moves a book within one browser in one step, seen by a second tab', async () => {
		const you = await playing(evoker().book('Tome', { spells: 'Unpick' }), evoker({ name: 'Bo' }));
		const other = await new Visitor(await you.page.context().newPage()).open(pages['3.5']);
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

	it('8: sends a book by link and by file, and never takes it twice', async () => {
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

	it('9: masters a book, and lists the rest with the reason', async () => {
		const you = await playing(evoker().book('Loot', LOOT));
		await you.tab('Spellbooks');
		await you.press(/^Loot/);
		await you.press('Master');
		expect(await you.texts('.refusals li')).toEqual([
			'Lullaby: Enchantment is a prohibited school.',
			'Sidestep: Wizard 5 cannot cast level 4 spells.',
			'Hush: It is not on the Wizard list.',
		]);
		await you.tab('Known');
		expect(await you.rows()).toEqual(['Chalk Door Transmutation', 'Heron Wings Transmutation']);
	});

	it('10: shows a book’s pages, cost and value', async () => {
		const you = await playing(
			evoker()
				.do('learn', { spells: 'Sting, Glass Coat', free: true })
				.do('learn', { spells: 'Unpick' }),
		);
		await you.tab('Spellbooks');
		expect(await you.texts('.figures div')).toEqual([
			'Pages used 5',
			'Pages free 95',
			'Cost to write 500 gp',
			'Paid 300 gp',
			'Value 250 gp',
		]);
	});

	it('11: creates a book, refuses what does not fit, and offers another', async () => {
		const you = await playing(evoker());
		await you.tab('Spellbooks');
		await you.press('New book…');
		await you.fill({ Name: 'Pocket', Kind: 'Blessed book' });
		expect(await you.field('Pages').inputValue()).toBe('1000');
		await you.fill({ Pages: 2 });
		await you.press('Add the book');
		await you.press('Make default');
		await you.tab('Known');
		await you.pick('Learn', 'Unpick');
		expect(await you.notice()).toBe('Unpick: It needs 3 pages, and “Pocket” has 2 pages free.');
		expect(await you.names()).toEqual([]);
		await you.press('Write in “First spellbook”');
		expect(await you.names()).toEqual(['Unpick']);
	});

	it('12: grants spells to a character with no casting class', async () => {
		const you = await playing(new Seeded(THIRD, [taken('fighter', 4), taken('rogue', 2)]));
		for (const fields of [
			{ Source: 'Race', Name: 'Sylph', Spell: 'thistledown', 'Uses a day': 2 },
			{ Name: 'Fire Blood', Spell: 'Kiln Burst', 'Caster level': 'A fixed number', Number: 9 },
		]) {
			await you.press('Grant a spell…');
			await you.fill(fields);
			await you.press('Save');
		}
		expect(await you.rows()).toEqual([
			'Thistledown Sylph · Caster level 6 · 2 uses a day',
			'Kiln Burst Fire Blood · Caster level 9 · 1 use a day',
		]);
		await you.tab('Prepared');
		await you.press('Cast Kiln Burst');
		expect(await you.texts('.acts')).toEqual(['2 of 2 left Cast', '0 of 1 left']);
		await you.press('Rest');
		expect(await you.text('.acts')).toMatch('1 of 1 left Cast');
	});

	it('13: extends a list by a feat and a domain, and excludes from a cleric’s', async () => {
		const you = await playing(new Seeded(THIRD, [taken('cleric', 1)], { wis: 12 }));
		await you.press('Exclude Grave Chill');
		await you.press('Extend list…');
		await you.fill({ Name: 'Arcane Study', Spell: 'Glass Coat' });
		await you.press('Save');
		await you.press('Add a domain…');
		await you.fill({ List: 'Fire' });
		await you.press('Save');
		await you.press('Prepare Glass Coat');
		await you.press('Prepare Cinder Fan');
		await you.tab('Prepared');
		expect(await you.rows()).toEqual(['Cinder Fan Domain slot', 'Glass Coat']);
		expect(await you.texts('kb-card-list bdi')).not.toContain('Grave Chill');
	});
});

it('marks rows with Shift and Ctrl, and undoes their adding with one key', async () => {
	const you = await playing(evoker());
	const row = (name) => you.page.locator('kb-card-list').getByText(name, { exact: true });
	await row('Candle Thought').click({ modifiers: ['Control'] });
	await row('Smell Magic').click({ modifiers: ['Shift'] });
	await row('Dry Boots').click();
	await you.press('Add 2 spells');
	expect(await you.names()).toEqual(['Candle Thought', 'Smell Magic']);
	await you.page.keyboard.press('Control+z');
	expect(await you.names()).toEqual([]);
});

it('casts, recalls, keeps sets, prints, and marks what a lost ring held', async () => {
	const ring = source('item', 'Ring', { type: 'double', tradition: 'arcane', level: 1 });
	const ash = new Seeded(THIRD, [taken('wizard', 1)], { int: 11 }).do('saveSource', {
		source: ring,
	});
	const you = await playing(
		ash
			.do('learn', { spells: 'Door Bell, Glass Coat' })
			.do('prepare', { spells: 'Door Bell, Glass Coat' }),
	);
	await you.tab('Prepared');
	await you.press('Sets…');
	await you.fill({ 'Save the prepared spells as': 'Camp' });
	await you.press('Save the set');
	await you.escape();
	await you.press('Unprepare Glass Coat');
	await you.press('Sets…');
	await you.press('Prepare the set Camp');
	await you.press('Feats and items');
	await you.fill({ Item: 'Pearl of power (1st)' });
	await you.press('Add the item');
	await you.fill({ Ring: false });
	await you.escape();
	expect(await you.rows()).toEqual(['Door Bell', 'Glass Coat The only level 1 slot is taken.']);
	expect(await you.texts('.cast')).toHaveLength(1);
	for (const name of ['Cast Door Bell', 'Recall Door Bell', 'Cast Door Bell'])
		await you.press(name);
	expect(await you.text('.acts')).toBe('');
	await you.page.evaluate(() => (window.print = () => (document.title = 'printed')));
	await you.press('Print the day’s sheet');
	expect(await you.page.title()).toBe('printed');
	const sheet = await you.text('kb-printout article');
	expect(sheet).toMatch(/^Ash Wizard 1 .*× Door Bell .*Duration: 8 hours/);
	expect(sheet).not.toMatch('Glass Coat');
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

it('follows a spell list that has changed, and explains cards that are no spells', async () => {
	const ash = new Seeded(FIFTH, [taken('sorcerer', 1)]).do('learn', { spells: 'Dart, Ward' });
	const { revision } = await publishSpells(
		'changed',
		FIFTH_CSV.replace('Dart,1', 'Dart,2').replace(/Ward.*\n/, ''),
	);
	const you = await newVisitor();
	await you.seed(site, 'changed', [ash]);
	const url = await site.createPage(block({ database: 'changed', rules: '"><b>' }));
	await you.open(url);
	expect(await you.rows()).toEqual([
		'Ward Abjuration · No longer in this site’s list',
		'Dart Evocation Sorcerer 1 cannot cast level 2 spells.',
	]);
	await publishSpells('changed', 'Name,Gold\nGrunt,2', revision);
	await you.open(url);
	expect(await you.text('.empty')).toMatch('cannot be read as spells');
});

it.each([
	['spellbook-35', 'Ysolde the Evoker', undefined],
	['spellbook-5e', 'Tamsin the Scholar', PHONE],
])('shows the demo page %s, in which axe finds nothing', async (slug, name, screen) => {
	const you = await (await newVisitor(screen)).open(`${site.url}/?pagename=${slug}`);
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

it('stays out of the inserter until it is switched on, and checks the spells in the editor', async () => {
	const you = await newVisitor({ viewport: { width: 1200, height: 800 } });
	const { page } = you;
	await logIn(page, site);
	await page.goto((await site.php('echo KingdomBuilder\\Admin\\Screen::url();')).trim());
	await page.getByLabel('Offer the Spellbook block').click();
	await expect
		.poll(async () => (await site.rest('GET', '/wp/v2/settings')).body.kingdom_builder_spellbook)
		.toBe(false);
	await page.goto(`${site.url}/wp-admin/post.php?action=edit&post=${/\d+$/.exec(pages['3.5'])}`);
	await page
		.frameLocator('[name=editor-canvas]')
		.getByText('38 spells, with levels from the column “Level”.')
		.waitFor();
	expect(
		await page.evaluate(() =>
			window.wp.blocks.hasBlockSupport('kingdom-builder/spellbook', 'inserter', true),
		),
	).toBe(false);
});
