import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readSpreadsheet } from '../../../core/intake/index.ts';
import { card } from '../../../core/testing/cards.ts';
import { axeViolations } from '../../support/browser.ts';
import { openTab } from '../../support/owner.ts';
import { ownerFixture, SCREEN } from './fixture.ts';

const owner = ownerFixture();
const GRUNT = card('Grunt', { gold: 2, faction: 'Gath', text: '+1 power\n<b>Rage</b>' });
const CARDS = [
	GRUNT,
	card('Kaar’thul', { id: 'kaar', type: 'Hero', faction: 'Gath', _image: ['7', '/k.png'] }),
	...Array.from({ length: 30 }, (_, n) => card(`Militia ${n + 1}`, { gold: n })),
];
const live = async (id) => (await owner.cards()).find((one) => one.id === id);

it('exports, fixes, adds and deletes cards, and keeps someone else’s change', async () => {
	const { page, site } = owner;
	const { revision, settings } = await owner.seed(CARDS);
	const tab = await openTab(page, site, 'cards', 'Cards');
	const dialog = page.getByRole('dialog');
	const press = (name) => dialog.getByRole('button', { name }).click();
	const uploads = [];
	page.on('request', (request) => /chunks/.test(request.url()) && uploads.push(request.url()));

	await tab.getByText('1–25 of 32').waitFor();
	expect(await axeViolations(page, SCREEN)).toEqual([]);
	const saved = page.waitForEvent('download');
	await tab.getByRole('button', { name: 'Export as CSV' }).click();
	expect((await saved).suggestedFilename()).toBe('cards.csv');
	const { cards } = await readSpreadsheet(readFileSync(await (await saved).path()), { settings });
	expect(cards).toEqual(CARDS.map((one) => ({ ...one, _image: undefined })));

	await tab.getByRole('button', { name: 'Edit “Grunt”' }).click();
	await dialog.getByLabel('Name').fill('Orc Grunt');
	await dialog.getByLabel('Gold').fill('three');
	await dialog.getByText('“three” is not a number').waitFor();
	await page.waitForFunction(() =>
		document.getAnimations().every((one) => one.playState !== 'running'),
	);
	expect(await axeViolations(page, '[role=dialog].kb-card-dialog')).toEqual([]);
	await dialog.getByLabel('Gold').fill('3');
	await dialog.getByLabel('Faction').fill('sylvan ');
	await owner.seed([{ ...GRUNT, power: 5 }, ...CARDS.slice(1)], { base: revision });
	await press('Save card');
	await tab.getByText('“Orc Grunt” is saved').waitFor();
	expect(await live('grunt')).toMatchObject({
		...GRUNT,
		...{ name: 'Orc Grunt', gold: 3, faction: 'Sylvan', power: 5 },
		...{ _aliases: ['Grunt'], _edited: ['name', 'gold', 'faction'] },
	});

	await tab.getByRole('button', { name: 'Add a card' }).click();
	await dialog.getByLabel('Name').fill(' ');
	await dialog.getByLabel('Gold').fill('0');
	await press('Save card');
	await dialog.getByText('Give the card a name.').waitFor();
	owner.expectFailedRequests(400);
	await dialog.getByLabel('Name').fill('Axe');
	await page.keyboard.press('Enter');
	await tab.getByText('Added here').waitFor();
	expect(await live('axe')).toMatchObject({ ...card('Axe', { gold: 0 }), _edited: ['id'] });

	await tab.getByRole('button', { name: 'Edit “Kaar’thul”' }).click();
	expect((await live('kaar'))._image).toEqual(['7', '/k.png']);
	await dialog.getByLabel('Stop using its uploaded image').check();
	await press('Save card');
	await tab.getByText('“Kaar’thul” is saved').waitFor();
	expect((await live('kaar'))._image).toBeFalsy();

	await tab.getByRole('button', { name: 'Edit “Kaar’thul”' }).click();
	await press('Delete…');
	await press('Delete card');
	await tab.getByText('“Kaar’thul” was deleted. 32 cards are live.').waitFor();
	await expect
		.poll(() => page.evaluate(() => document.activeElement.textContent))
		.toBe('Add a card');
	expect(await live('kaar')).toBeUndefined();
	expect((await owner.summary()).settings.withdrawn).toEqual(['kaar']);
	expect(uploads).toEqual([]);
	const { revisions } = await owner.transport('GET', '/databases/cards/revisions');
	expect(
		revisions
			.map(({ note }) => note)
			.toReversed()
			.slice(2),
	).toEqual([
		'Edited “Orc Grunt”: Name, Gold, Faction',
		'Added “Axe”',
		'Edited “Kaar’thul”: Image',
		'Deleted “Kaar’thul”',
	]);
});
