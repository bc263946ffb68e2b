import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { axeViolations } from '../../support/browser.ts';
import { openTab, uploadCards } from '../../support/owner.ts';
import { BLOCK, Player, publishCsv } from '../../support/player.ts';
import { csv, ownerFixture } from './fixture.ts';

const owner = ownerFixture();
const CARDS = [{ id: 'guard', name: 'King’s Guard', gold: 4 }];
const SHEET = `Name,Text,Type,Gold,Power,Mana,Faction,Slots
Kaar’thul,**Rage**,Hero,N,4,3,Gath,
Grunt,,Unit,2,1,,Gath/Nomad,
Archer,,Unit,3,2,,Sylvan,
Axe,,Item,1,,,,2
`;
const FLEETS = readFileSync(new URL('../../fixtures/preset-v1.json', import.meta.url));

const button = (within, name) => within.getByRole('button', { name, exact: true });
const group = (within, name) => within.getByRole('group', { name, exact: true });
const control = (within, name) => within.getByLabel(name, { exact: true });
const open = (tab, slug = 'cards') => openTab(owner.page, owner.site, slug, tab);

async function save(panel) {
	await panel.getByText('You have unsaved changes.').waitFor();
	await button(panel, 'Save changes').click();
	await panel.getByText('Changes saved.').waitFor();
}

async function pick(within, menu, ...choices) {
	await within.getByRole('button', { name: new RegExp(`^${menu}:`) }).click();
	for (const choice of choices) await control(group(owner.page, menu), choice).check();
	expect(await axeViolations(owner.page, '.kb-picker-menu')).toEqual([]);
	await owner.page.keyboard.press('Escape');
}

it('edits fields, which reach players and survive an upload', async () => {
	const { page, site } = owner;
	await publishCsv(site, SHEET);
	const panel = await open('Fields');

	await control(panel, 'Label of Power').fill('gold');
	await button(panel, 'Details of Power').click();
	await control(group(panel, 'Power'), 'Lowest').fill('9');
	await button(panel, 'Save changes').click();
	await panel.getByText('The range runs backwards').waitFor();
	await panel.getByText('Another field is called “Gold”. Choose').first().waitFor();
	expect(await axeViolations(page, '#kingdom_builder_admin')).toEqual([]);
	await control(panel, 'Label of Power').and(page.locator(':focus')).fill('Attack');
	await control(group(panel, 'Power'), 'Lowest').fill('0');

	await button(panel, 'Move Power down').focus();
	for (let step = 0; step < 2; step++) await page.keyboard.press('Enter');
	await page.keyboard.press('Shift+Tab');
	for (let step = 0; step < 5; step++) await page.keyboard.press('Enter');
	await panel.getByText('Attack is now field 2 of 12.').waitFor();
	await control(panel, 'Filter by Health').uncheck();
	await control(panel, 'Type of Faction').selectOption('List');
	await button(panel, 'Details of Faction').click();
	await control(group(panel, 'Faction'), 'Separator').fill('/');
	await button(panel, 'Details of Text').click();
	await control(group(panel, 'Text'), 'Show as').selectOption('Markdown');
	for (const name of ['Mana', 'Slots']) {
		await button(panel, `Details of ${name}`).click();
		await button(group(panel, name), 'Remove this field').click();
	}
	await panel.getByText(/^Rule removed: .*Slots/).waitFor();
	await panel.getByText('Mana is removed, with its value on 1 card.').waitFor();
	await button(panel, 'Keep Slots').click();
	await control(panel, 'Shown for an empty value').fill('none');
	await owner.expectUsableAtEveryWidth();
	await save(panel);

	const { settings } = await owner.summary();
	expect(settings.rules).toHaveLength(4);
	expect(settings.fields.slice(1, 3)).toMatchObject([
		{ key: 'power', label: 'Attack', aliases: ['Power'], range: [0, 6] },
		{ key: 'text', markup: 'markdown' },
	]);
	const grunt = async () => (await owner.cards()).find(({ id }) => id === 'grunt');
	expect(await grunt()).toMatchObject({ faction: ['Gath', 'Nomad'], power: 1 });
	expect(await grunt()).not.toHaveProperty('mana');

	const withoutMana = SHEET.replace(/^((?:[^,\n]*,){5})[^,\n]*,/gm, '$1');
	await uploadCards(page, site, csv(withoutMana.replace('Unit,2,1,', 'Unit,2,5,')));
	expect((await owner.summary()).settings).toEqual(settings);
	expect(await grunt()).toMatchObject({ faction: ['Gath', 'Nomad'], power: 5 });

	const player = await new Player(page).open(await site.createPage(BLOCK));
	const offered = await page.getByLabel('Add a filter').locator('option').allTextContents();
	expect(offered.slice(1, 4)).toEqual(['Name', 'Attack', 'Text']);
	expect(offered).not.toContain('Health');
	await player.filter('Attack', '5');
	await expect.poll(player.cards).toEqual(['Grunt']);
});

it('edits formats and rules, with the values that the cards hold', async () => {
	const { settings: before } = await publishCsv(owner.site, SHEET);
	const panel = await open('Rules');
	await button(panel, 'Remove the format Beginner').click();
	await button(panel, 'Add a format').click();
	const format = group(panel, 'Format 3');
	await control(format, 'Label').fill('Duel');
	await control(format, 'Budget').fill('-5');
	await format.getByText('Enter a budget of 0 or more').waitFor();
	await control(format, 'Budget').fill('30');
	await control(format, 'Drafted from').selectOption('Army');
	await control(panel, 'Rule 4 is on').check();

	await button(panel, 'Copies of a card').click();
	const rule = group(panel, 'Rule 5');
	await control(rule, 'Amount').fill('3');
	await button(rule, 'Add a condition').click();
	await control(rule, 'Field').selectOption('Faction');
	await rule.getByText('Choose a value for Faction').waitFor();
	await pick(rule, 'Values', 'Gath/Nomad', 'N (empty)');
	await pick(rule, 'Exempt cards', 'Grunt');
	await control(rule, 'Kingdom').uncheck();
	await control(rule, 'Wording for players').fill('Three of a kind at most.');
	await owner.expectUsableAtEveryWidth();
	await save(panel);

	const { formats, rules } = (await owner.summary()).settings;
	const duel = { key: expect.any(String), label: 'Duel', budget: 30, draftedFrom: 'army' };
	expect(formats).toEqual([...before.formats.slice(0, 2), duel]);
	expect(rules.slice(3)).toEqual([
		{ ...before.rules[3], off: undefined },
		{
			type: 'copies',
			amount: 3,
			where: [{ field: 'faction', values: ['Gath/Nomad', null] }],
			exempt: ['grunt'],
			formats: ['army', formats[2].key],
			label: 'Three of a kind at most.',
		},
	]);
});

it('shows what a preset will change, and exports one that sets up another database', async () => {
	const { page, site } = owner;
	const { revision } = await publishCsv(site, SHEET, 'cards', { withdrawn: ['spy'] });
	let panel = await open('Settings');
	const load = (buffer) =>
		control(panel, 'Import a preset file').setInputFiles({
			name: 'game.json',
			mimeType: 'application/json',
			buffer,
		});
	await load(Buffer.from('Name,Gold'));
	await panel.getByText('it is not valid JSON').waitFor();
	await load(FLEETS);
	await panel.getByText('Field renamed: Gold → Points').waitFor();
	await panel.getByText('Field added, empty: Icons').waitFor();
	await control(panel, 'Keep this database’s image address').check();
	await owner.expectUsableAtEveryWidth();
	expect((await owner.summary()).revision).toBe(revision);
	await save(panel);
	const { withdrawn, ...settings } = (await owner.summary()).settings;
	expect(withdrawn).toEqual(['spy']);
	expect(settings).toMatchObject({ budget: 200, imagePattern: '/images/{name}.jpg' });
	expect((await owner.cards())[0]).toMatchObject({ name: 'Archer', gold: 3, icons: null });

	const download = page.waitForEvent('download');
	await button(panel, 'Export as a preset').click();
	const exported = readFileSync(await (await download).path());
	expect(JSON.parse(exported)).toEqual(settings);

	const fields = [
		{ key: 'name', label: 'Ship', type: 'text' },
		{ key: 'gold', label: 'Points', type: 'text' },
	];
	const bare = { slug: 'other', fields, costField: null, rules: [], leader: [] };
	await owner.seed([{ id: 'drone', name: 'Drone', gold: '12' }], bare);
	panel = await open('Settings', 'other');
	await load(exported);
	await panel.getByText('Points: the values are converted, and none is lost.').waitFor();
	await save(panel);
	expect((await owner.summary('other')).settings).toEqual(settings);
	expect(await owner.cards('other')).toMatchObject([{ id: 'drone', gold: 12, type: null }]);
});

it('keeps edits through a failure, another tab’s save and someone else’s', async () => {
	const { page } = owner;
	await owner.seed(CARDS);
	const fields = await open('Fields');
	await control(fields, 'Type of Gold').selectOption('Text');
	await fields.getByText('Cost field: Gold → none').waitFor();

	await page.getByRole('tab', { name: 'Settings' }).click();
	const general = page.getByRole('tabpanel', { name: 'Settings' });
	await control(general, 'Title').fill(' ');
	await general.getByText('Give the database a title.', { exact: true }).waitFor();
	await button(general, 'Discard').click();
	expect(await control(general, 'Title').inputValue()).toBe('Legacy’s Allure');
	await control(general, 'Title').fill('Season <2>');
	await control(general, 'Default budget').fill('');
	await page.route(/revisions/, (route) => route.fulfill({ status: 503 }), { times: 1 });
	await button(general, 'Save changes').click();
	await general.getByText('The server failed (HTTP 503)').waitFor();
	await save(general);

	const { revision, settings } = await owner.summary();
	const theirs = { ...settings, nullLabel: '?', base: revision };
	await owner.seed([...CARDS, { id: 'imp', name: 'Imp', gold: 1 }], theirs);
	await page.getByRole('tab', { name: 'Fields' }).click();
	const commit = page.waitForRequest(/revisions/);
	await save(fields);
	owner.expectFailedRequests(503, 409);
	expect((await commit).postDataJSON().note).toContain('Gold (Type: Number → Text');
	const saved = { title: 'Season <2>', budget: null, nullLabel: '?', costField: null };
	expect((await owner.summary()).settings).toMatchObject(saved);
	expect(await owner.cards()).toMatchObject([{ gold: '1' }, { gold: '4' }]);
});

it('finds and moves one field among 200', async () => {
	const stat = (_, n) => ({ key: `s${n}`, label: `Stat ${n}`, type: 'number' });
	const stats = Array.from({ length: 199 }, stat);
	const fields = [{ key: 'name', label: 'Name', type: 'text' }, ...stats];
	await owner.seed(CARDS, { fields, costField: null, rules: [], leader: [] });
	const panel = await open('Fields');
	await panel.getByRole('searchbox').fill('stat 198');
	await button(panel, 'Details of Stat 198').click();
	expect(await panel.getByRole('listitem').count()).toBe(1);
	await panel.getByLabel('Position').selectOption({ label: '2' });
	await save(panel);
	expect((await owner.summary()).settings.fields[1].key).toBe('s198');
});

it('switches features and sets the card size and back, which survive an upload', async () => {
	const { page, site } = owner;
	await publishCsv(site, SHEET);
	const panel = await open('Settings');
	await group(panel, 'Playing without your cards').getByText('give your card art away').waitFor();
	expect(await panel.getByRole('checkbox', { checked: false }).count()).toBe(2);
	await control(panel, 'Proxies').check();
	await control(panel, 'Charts').uncheck();
	await control(panel, 'Card width (mm)').fill('2.5');
	await control(panel, 'Card back').fill('C:\\back.png');
	await panel.getByText('Enter a length from 20 to 190 millimetres.', { exact: true }).waitFor();
	await panel.getByText(/^The card back is not a web address/).waitFor();
	await owner.expectUsableAtEveryWidth();
	await control(panel, 'Card width (mm)').fill('');
	await control(panel, 'Card width (mm)').pressSequentially('63.5');
	await control(panel, 'Card back').fill('/back.png');
	await save(panel);

	await uploadCards(page, site, csv(`${SHEET}Imp,,Unit,1,1,,Gath,\n`));
	const { count, settings } = await owner.summary();
	expect(count).toBe(5);
	expect(settings.features).toEqual({ proxies: true, charts: false });
	expect(settings).toMatchObject({ cardSize: [63.5, 88], cardBack: '/back.png' });
});
