import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { SHEET } from '../../../admin/testing/sheet.ts';
import { FEATURES } from '../../../core/cards/features.ts';
import { axeViolations } from '../../support/browser.ts';
import { openTab } from '../../support/owner.ts';
import { BLOCK, Player, publishCsv } from '../../support/player.ts';
import { ownerFixture } from './fixture.ts';

const owner = ownerFixture();
const FLEETS = readFileSync(new URL('../../fixtures/preset-v1.json', import.meta.url));

const button = (within, name) => within.getByRole('button', { name, exact: true });
const group = (within, name) => within.getByRole('group', { name, exact: true });
const control = (within, name) => within.getByLabel(name, { exact: true });
const open = (tab) => openTab(owner.page, owner.site, 'cards', tab);

async function save(panel) {
	await panel.getByText('You have unsaved changes.').waitFor();
	await button(panel, 'Save changes').click();
	await panel.getByText('Changes saved.').waitFor();
}

it('edits and orders fields, which reach players', async () => {
	const { page, site } = owner;
	await publishCsv(site, SHEET);
	const panel = await open('Fields');
	await control(panel, 'Filter by Health').uncheck();
	await control(panel, 'Type of Faction').selectOption('List');
	for (const name of ['Faction', 'Text', 'Power', 'Mana']) {
		await control(panel, `Details of ${name}`).click();
	}
	await control(group(panel, 'Faction'), 'Separator').fill('/');
	await control(group(panel, 'Text'), 'Show as').selectOption('Markdown');
	await button(group(panel, 'Mana'), 'Remove this field').click();
	await panel.getByText('Mana is removed').waitFor();
	await control(panel, 'Label of Power').fill('gold');
	await control(group(panel, 'Power'), 'Lowest').fill('9');
	await panel.getByText('The range runs backwards').waitFor();
	await owner.expectUsableAtEveryWidth();
	await control(panel, 'Label of Power').fill('Attack');
	await control(group(panel, 'Power'), 'Lowest').fill('0');

	await control(panel, 'Move Power down').focus();
	for (let step = 0; step < 2; step++) await page.keyboard.press('Enter');
	await page.keyboard.press('Shift+Tab');
	for (let step = 0; step < 5; step++) await page.keyboard.press('Enter');
	await panel.getByText(/Attack is now field 2 of \d+\./).waitFor();
	await save(panel);
	expect((await owner.summary()).settings.fields.slice(1, 3)).toMatchObject([
		{ key: 'power', label: 'Attack', aliases: ['Power'], range: [0, 6] },
		{ key: 'text', markup: 'markdown' },
	]);

	const player = await new Player(page).open(await site.createPage(BLOCK));
	const offered = await page.getByLabel('Add a filter').locator('option').allTextContents();
	expect(offered.slice(1, 4)).toEqual(['Name', 'Attack', 'Text']);
	expect(offered).not.toContain('Health');
	await player.filter('Attack', '1');
	await expect.poll(player.cards).toEqual(['Grunt']);
});

it('adds a format, a rule and a section, and tries a list', async () => {
	const { page, site } = owner;
	await publishCsv(site, SHEET);
	const panel = await open('Rules');
	await button(panel, 'Add a format').click();
	await control(group(panel, 'Format 4'), 'Label').fill('Duel');
	await button(panel, 'Copies of a card').click();
	const rule = group(panel, 'Rule 5');
	await button(rule, 'Add a condition').click();
	await control(rule, 'Field').selectOption('Faction');
	await button(rule, 'More options').click();
	for (const [menu, choice] of Object.entries({ Values: 'N (empty)', 'Exempt cards': 'Grunt' })) {
		await rule.getByRole('button', { name: new RegExp(`^${menu}:`) }).click();
		await control(group(page, menu), choice).check();
		expect(await axeViolations(page, '.kb-picker-menu')).toEqual([]);
		await page.keyboard.press('Escape');
	}
	await control(rule, 'Kingdom').uncheck();
	await button(panel, 'A sideboard').click();
	await button(group(panel, 'Section 2'), 'Edit').click();
	await control(panel, 'A list to try').fill('4 Axe\n1 Wyrm');
	await panel.getByText('This list is not legal.').waitFor();
	await owner.expectUsableAtEveryWidth();
	await save(panel);

	const { formats, rules } = (await owner.summary()).settings;
	expect(formats.at(-1).label).toBe('Duel');
	expect(rules.at(-1)).toMatchObject({
		cards: 'faction=null',
		each: true,
		most: '3',
		exempt: ['grunt'],
	});
});

it('saves settings over someone else’s change, then imports and exports a preset', async () => {
	const { page, site } = owner;
	await publishCsv(site, SHEET);
	const panel = await open('Settings');
	await control(panel, 'Proxies').check();
	await control(panel, 'Card width (mm)').fill('2.5');
	await control(panel, 'Card back').fill('C:\\back.png');
	await panel.getByText(/^The card back is not a web address/).waitFor();
	await owner.expectUsableAtEveryWidth();
	await control(panel, 'Card width (mm)').fill('63.5');
	await control(panel, 'Card back').fill('/back.png');
	await publishCsv(site, SHEET, 'cards', { nullLabel: '?' });
	await save(panel);
	owner.expectFailedRequests(409);
	expect((await owner.summary()).settings).toMatchObject({
		features: { proxies: true },
		cardSize: [63.5, 88],
		cardBack: '/back.png',
		nullLabel: '?',
	});

	const preset = { name: 'game.json', mimeType: 'application/json', buffer: FLEETS };
	await control(panel, 'Import a preset file').setInputFiles(preset);
	await panel.getByText('Field renamed: Gold → Points').waitFor();
	await owner.expectUsableAtEveryWidth();
	await save(panel);
	const download = page.waitForEvent('download');
	await button(panel, 'Export as a preset').click();
	const { settings } = await owner.summary();
	expect(settings.budget).toBe(200);
	const { accounts, cardPages, publishing, ...portable } = FEATURES;
	expect(JSON.parse(readFileSync(await (await download).path()))).toEqual({
		...settings,
		features: { ...portable, proxies: true },
	});
});
