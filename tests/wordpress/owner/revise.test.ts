import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { chooseFile, openScreen, publishReview, reviewed, uploadCards } from '../../support/owner.ts';
import { csv, ownerFixture } from './fixture.ts';

const owner = ownerFixture();
const role = (kind, name) => owner.page.getByRole(kind, { name });
const disclose = (title) => owner.page.locator('summary:visible', { hasText: title }).click();
const names = async () => (await owner.cards()).map(({ name }) => name);
const rowsOf = async (name) =>
	(await role('table', name).locator('tbody tr').allInnerTexts()).map((row) => row.trim());
const lastNote = async () =>
	JSON.stringify(await owner.transport('GET', '/databases/cards/revisions')).match(
		/"note":"(.*?)"/,
	)[1];

const SEASON_1 = `Name,Gold,Text
Grunt,2,Swings a club about.
Stone Troll,7,Regenerates one health every round.
Fire Drake,9,Breathes fire over three hexes.
Imp,1,Steals a coin from its victim.
Elf,3,Shoots twice if it stands still.
`;
const SEASON_2 = `Name,Gold,Text,Rarity
Grunt,3,Swings a club about.,
Stone Trolls,7,Regenerates one health every round.,
Fire Drakes,9,Breathes fire over three hexes.,
Elf,3,Shoots twice if it stands still.,
Paladin,12,Shields the weak.,Rare
`;

it('shows the difference cell by cell, and takes or declines each rename', async () => {
	const { page, site } = owner;
	await uploadCards(page, site, csv(SEASON_1));
	await chooseFile(page, csv(SEASON_2, 'season-2.csv'));
	await page.getByText('1 added 1 removed 3 changed 1 unchanged').waitFor();
	expect(await rowsOf('Changed cards')).toContain('Grunt\tGold\t2 → 3');
	expect(await rowsOf('Removed cards')).toEqual([expect.stringMatching(/^Imp\s+Gold 1$/)]);
	await page.getByText('Field added: Rarity').waitFor();
	await owner.expectUsableAtEveryWidth();

	await role('checkbox', '“Fire Drake” is now “Fire Drakes”').uncheck();
	await page.getByText('2 added 2 removed 2 changed').waitFor();
	await publishReview(page);
	const cards = await owner.cards();
	expect(cards.map(({ id }) => id)).toEqual([
		'elf',
		'fire-drakes',
		'grunt',
		'paladin',
		'stone-troll',
	]);
	expect(cards.at(-1)._aliases).toEqual(['Stone Troll']);
	expect(await lastNote()).toBe('Replaced the cards: season-2.csv');
});

it('asks before removing most cards or undoing edits, and can add an expansion', async () => {
	const { page, site } = owner;
	const many = Array.from({ length: 60 }, (_, n) => ({ id: `u${n}`, name: `Unit ${n}`, gold: n }));
	const { revision } = await owner.seed([
		{ id: 'ogre', name: 'Ogre', gold: 5, _edited: ['gold'] },
		...many,
	]);
	await openScreen(page, site);
	await chooseFile(page, csv('Name,Gold\nOgre,4\nWyrm,99\n', 'wyrms.csv'));
	await role('checkbox', 'Yes, undo these edits').check();
	await role('button', 'Publish 2 cards').click({ force: true });
	expect(
		await role('checkbox', 'Yes, remove these cards').and(page.locator(':focus')).count(),
	).toBe(1);
	expect((await owner.summary()).revision).toBe(revision);

	await disclose('Removed cards');
	await role('button', 'Next').click();
	await page.getByText('26–50 of 60').waitFor();
	expect(await rowsOf('Removed cards')).toHaveLength(25);
	await role('searchbox', 'Find a card').fill('unit 59');
	expect(await rowsOf('Removed cards')).toHaveLength(1);

	await role('radio', /^Add and update/).check();
	await role('button', 'Publish 62 cards').click();
	await page.getByText('62 cards are live.', { exact: true }).waitFor();
	expect(await owner.cards()).toContainEqual(expect.objectContaining({ id: 'ogre', gold: 4 }));
	expect(await lastNote()).toBe('Added and updated cards: wyrms.csv');
});

it('maps pasted columns and leaves rows out by value, this time and the next', async () => {
	const { page, site } = owner;
	await openScreen(page, site);
	await disclose('Paste cells');
	const cells =
		'Name\tPts\tPower\tStatus\nÉlan, Jr\t3\t007\tFinal\nImp\t1\t2\tDraft\nOrc\t2\t3\tdraft\n';
	await role('textbox', 'Cells').fill(cells);
	await role('button', 'Review these cells').click();
	await page.getByLabel('Field for “Pts”').selectOption('Gold');
	await page.getByLabel('Field for “Power”').selectOption('A new field');
	await reviewed(page);
	await page.getByLabel('Type of “Power”').selectOption('Text');
	await disclose('Leave out rows');
	await page.getByLabel('Leave out by the column').selectOption('Status');
	await role('checkbox', 'Draft (2 rows)').check();
	await role('checkbox', 'Final (1 row)').check();
	await page.getByText('Every row has a value that leaves it out').first().waitFor();
	await role('checkbox', 'Final (1 row)').uncheck();
	await page.getByText('1 card found. 2 rows are left out.').waitFor();
	await publishReview(page);
	expect(await owner.cards()).toMatchObject([
		{ name: 'Élan, Jr', gold: 3, power: null, power_2: '007' },
	]);

	await uploadCards(page, site, csv('Status,Name,Pts,Power\nDraft,Imp,1,2\nFinal,Orc,2,03\n'));
	expect(await owner.cards()).toMatchObject([{ name: 'Orc', gold: 2, power: null, power_2: '03' }]);
});

it('takes a chosen encoding and header row, but not into a file that they would garble', async () => {
	const { page, site } = owner;
	await openScreen(page, site);
	const dos = Buffer.from('Name;Gold\nName;Power\nK\x94nig;4\n', 'latin1');
	await chooseFile(page, { name: 'dos.txt', buffer: dos });
	await disclose('File format');
	await role('combobox', /^Text encoding/).selectOption('cp850');
	await role('combobox', /^Column separator/).selectOption('semicolon');
	await role('spinbutton', 'Header row').fill('2');
	await publishReview(page);
	expect(await owner.cards()).toMatchObject([{ name: 'König', power: 4, gold: null }]);

	await uploadCards(page, site, { name: 'dos.txt', buffer: dos });
	expect(await owner.cards()).toMatchObject([{ name: 'König', power: 4, gold: null }]);
	await uploadCards(page, site, csv('Name,Power\nKönig,5\nBär,2\n'));
	expect(await names()).toEqual(['Bär', 'König']);
});

it('puts a doubt as a question', async () => {
	const { page, site } = owner;
	await openScreen(page, site);
	await chooseFile(page, csv('Ogre;big,slow\nImp;small,quick\n'));
	await page.getByLabel('What separates the columns?').selectOption('comma');
	await publishReview(page);
	expect(await names()).toContain('Imp;small');
});

function workbook(sheets) {
	const entries = Object.entries(sheets);
	const each = (write) => entries.map(([name], n) => write(name, n + 1)).join('');
	const schemas = 'http://schemas.openxmlformats.org';
	const main = `xmlns="${schemas}/spreadsheetml/2006/main"`;
	const kinds = `${schemas}/officeDocument/2006/relationships`;
	const links = (inner) =>
		`<Relationships xmlns="${schemas}/package/2006/relationships">${inner}</Relationships>`;
	const row = (text, n) =>
		`<row r="${n + 1}"><c r="A${n + 1}" t="inlineStr"><is><t>${text}</t></is></c></row>`;
	const files = [
		['[Content_Types].xml', `<Types xmlns="${schemas}/package/2006/content-types"/>`],
		[
			'_rels/.rels',
			links(`<Relationship Id="r" Type="${kinds}/officeDocument" Target="xl/workbook.xml"/>`),
		],
		[
			'xl/workbook.xml',
			`<workbook ${main} xmlns:r="${kinds}"><sheets>${each((name, n) => `<sheet name="${name}" sheetId="${n}" r:id="r${n}"/>`)}</sheets></workbook>`,
		],
		[
			'xl/_rels/workbook.xml.rels',
			links(
				each(
					(_, n) =>
						`<Relationship Id="r${n}" Type="${kinds}/worksheet" Target="worksheets/sheet${n}.xml"/>`,
				),
			),
		],
		...entries.map(([, rows], n) => [
			`xl/worksheets/sheet${n + 1}.xml`,
			`<worksheet ${main}><sheetData>${rows.map(row).join('')}</sheetData></worksheet>`,
		]),
	];
	const zip = zipSync(Object.fromEntries(files.map(([path, xml]) => [path, strToU8(xml)])));
	return { name: 'game.xlsx', buffer: Buffer.from(zip) };
}

it('reads the chosen sheet of a workbook, and remembers which', async () => {
	const { page, site } = owner;
	const Units = ['Name', 'Grunt', 'Ogre', 'Elf'];
	await openScreen(page, site);
	await chooseFile(page, workbook({ Units, Spells: ['Name', 'Bolt'] }));
	await page.getByLabel('Which sheet holds the cards?').selectOption('Spells');
	await publishReview(page);
	expect(await names()).toEqual(['Bolt']);
	await uploadCards(page, site, workbook({ Units, Spells: ['Name', 'Bolt', 'Ward'] }));
	expect(await names()).toEqual(['Bolt', 'Ward']);
});

it('fetches an address, again during the review, and again on a later day', async () => {
	const { page, site } = owner;
	const url = 'https://sheets.test/cards.csv';
	const asked = [];
	const answers = [
		'<!doctype html><html><title>Sign in</title>',
		'Name\nGrunt\n',
		'Name\nGrunt\nOgre\n',
	];
	await page.route(/v1(\/|%2F)fetch/, (route) => {
		asked.push(route.request().postDataJSON().url);
		return route.fulfill({ json: { name: 'cards.csv', base64: btoa(answers.shift()) } });
	});
	const screen = await openScreen(page, site);
	await disclose('Fetch from an address');
	await page.getByLabel('Address of the sheet').fill(url);
	await page.keyboard.press('Enter');
	await screen.getByText('This file cannot be used').waitFor();
	await role('button', 'Fetch again').click();
	await screen.getByText('1 card found.').waitFor();
	await publishReview(page);

	await openScreen(page, site);
	await role('button', 'Fetch again').click();
	await publishReview(page);
	expect(await names()).toEqual(['Grunt', 'Ogre']);
	expect(asked).toEqual([url, url, url]);

	const route = '/databases/cards/recipe';
	const choices = { format: 1, columns: [{ header: 'Secret', leaveOut: true }] };
	await owner.transport('PUT', route, { recipe: { ...choices, url } });
	await role('button', 'Forget this address').click();
	await screen.getByText('The address is forgotten.').waitFor();
	expect(await page.getByLabel('Address of the sheet').inputValue()).toBe('');
	expect(await owner.transport('GET', route)).toEqual({ recipe: choices });
});

it('shows samples without their markup, and says when a remembered update keeps cards', async () => {
	const { page, site } = owner;
	await uploadCards(page, site, csv(SEASON_1));
	await owner.transport('PUT', '/databases/cards/recipe', {
		recipe: { format: 1, mode: 'update' },
	});
	await chooseFile(page, csv('Name,Lore\nGrunt,<b>Big</b> club\nOgre,<i>Bigger</i> club\n'));
	expect((await rowsOf('Sample cards'))[0]).toMatch(/\sBig club$/);
	await page.locator('.kb-publish-bar').getByText('4 cards that this file lacks stay.').waitFor();
});

it('says when the saved choices cannot be stored or fetched, and tries again', async () => {
	const { page, site } = owner;
	let blocked = true;
	await page.route(/recipe/, (route) =>
		blocked ? route.fulfill({ contentType: 'text/html', body: 'Maintenance' }) : route.continue(),
	);
	const screen = await openScreen(page, site);
	const file = csv('Name,Secret\nGrunt,nerf\n');
	await chooseFile(page, file);
	await role('checkbox', 'Secret').uncheck();
	await screen
		.getByLabel('Use a corrected file')
		.setInputFiles({ ...csv('Name,Secret\nGrunt,nerf\nImp,buff\n'), mimeType: 'text/csv' });
	await screen.getByText('2 cards found.').waitFor();
	await publishReview(page);
	await role('button', 'Save them now').waitFor();
	blocked = false;
	await role('button', 'Save them now').click();
	await role('button', 'Save them now').waitFor({ state: 'detached' });

	blocked = true;
	await chooseFile(page, file);
	await screen.getByText('could not be compared with the published cards').waitFor();
	blocked = false;
	await role('button', 'Try again').click();
	await publishReview(page);
	expect(await owner.cards()).toEqual([expect.not.objectContaining({ secret: 'nerf' })]);
});
