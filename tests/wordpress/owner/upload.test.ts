import { expect, it } from 'vitest';
import { axeViolations, logIn } from '../../support/browser.ts';
import { chooseFile, openScreen, publishReview } from '../../support/owner.ts';
import { csv, ownerFixture, SCREEN } from './fixture.ts';

const owner = ownerFixture({ subdirectory: true });
const SHEET = 'gold,NAME,Secret notes\n3,Grunt,nerf soon\n5,,orphan\n,<b>Archer</b>,buff soon\n';
const GRUNT = { id: 'kept-id', name: 'Grunt', gold: 2 };
const names = async () => (await owner.cards()).map(({ name }) => name);

it('reviews a first upload, then publishes it without the columns left out', async () => {
	const { page, site } = owner;
	const sent = [];
	page.on('request', (request) => sent.push(request.postData()));
	const screen = await openScreen(page, site);
	await owner.expectUsableAtEveryWidth();

	await chooseFile(page, csv(SHEET));
	expect(await page.locator(':focus').innerText()).toBe('Review “cards.csv”');
	await screen.getByLabel('Fields and filters').selectOption('legacys-allure');
	await screen.getByText('“Gold” is the cost').waitFor();
	expect(await screen.innerText()).toMatch(/2 cards found[^]*Published cards are public/);
	expect(await screen.getByRole('table', { name: 'Problems' }).innerText()).toMatch(/^3\t.*name/im);
	expect(await screen.getByRole('table', { name: 'Sample cards' }).innerText()).toContain(
		'<b>Archer</b>',
	);
	expect(await owner.databases()).toEqual([]);
	await owner.expectUsableAtEveryWidth();

	await screen.getByText('1 new column becomes public: Secret notes').waitFor();
	await screen.getByRole('checkbox', { name: 'Secret notes' }).uncheck();
	await publishReview(page);
	expect(await page.locator(':focus').innerText()).toContain('2 cards are live.');
	await owner.expectUsableAtEveryWidth();
	const { settings } = await owner.summary();
	expect(settings).toMatchObject({ budget: 80, imagePattern: '/images/{name}.jpg' });
	expect(settings.fields).toHaveLength(12);
	expect(await owner.cards()).toMatchObject([
		{ name: '<b>Archer</b>', gold: null, power: null },
		{ name: 'Grunt', gold: 3, power: null },
	]);
	expect(sent.join()).toContain('Grunt');
	expect(sent.join()).not.toMatch(/soon/i);
	expect(JSON.stringify(settings)).not.toMatch(/secret/i);

	await page.evaluate(() => localStorage.clear());
	await openScreen(page, site);
	await chooseFile(page, csv('Secret Notes,Name\nnerf soon,Grunt\n'));
	await screen.getByText('1 is left out.').click();
	expect(await screen.getByRole('checkbox', { name: 'Secret Notes' }).isChecked()).toBe(false);
});

it('takes its own example when it is dropped, and keeps it through an expired login', async () => {
	const { page, site } = owner;
	const screen = await openScreen(page, site);
	const link = screen.getByRole('link', { name: 'Download an example CSV' });
	const dataTransfer = await link.evaluateHandle(async ({ href }) => {
		const transfer = new DataTransfer();
		transfer.items.add(new File([await (await fetch(href)).blob()], 'example.csv'));
		return transfer;
	});
	await screen.locator('.components-drop-zone').dispatchEvent('drop', { dataTransfer });
	await screen.getByRole('table', { name: 'Sample cards' }).waitFor();
	expect(await screen.getByRole('table', { name: 'Problems' }).count()).toBe(0);

	await page.context().clearCookies();
	await screen.getByRole('button', { name: /^Publish \d/ }).click();
	await screen.getByText('Your login has expired').waitFor();
	await logIn(page, site);
	await publishReview(page);
	owner.expectFailedRequests(403, 400, 403);
	expect((await names()).length).toBeGreaterThan(2);
});

it('shows what a later file changes, or why it cannot be read', async () => {
	const { page, site } = owner;
	const troll = { id: 'troll', name: 'Stone Troll', gold: 7, text: 'Regenerates every round.' };
	await owner.seed([GRUNT, troll, { id: 'imp', name: 'Imp', gold: 1 }]);
	const screen = await openScreen(page, site);
	await chooseFile(page, csv('Name,Text\nOgre,Big\nImp,"Small\nElf,Tall\n'));
	await screen.getByText('Your published cards are unchanged.').waitFor();
	expect(await axeViolations(page, SCREEN)).toEqual([]);
	await screen.getByRole('button', { name: 'Choose another file' }).click();

	const rows = ['Grunt,3,,', `Stone Trolls,7,${troll.text},`, 'Paladin,12,Shields.,Rare'];
	await chooseFile(page, csv(['Name,Gold,Text,Rarity', ...rows].join('\n')));
	await screen.getByText('1 added 1 removed 2 changed').waitFor();
	await screen.getByLabel('“Stone Troll” is now “Stone Trolls”').waitFor();
	await owner.expectUsableAtEveryWidth();
	await publishReview(page);
	expect(await owner.cards()).toMatchObject([
		{ id: 'kept-id', gold: 3 },
		{ name: 'Paladin', rarity: 'Rare' },
		{ id: 'troll', _aliases: ['Stone Troll'] },
	]);
});

it('explains a lost race, and inherits from the winner on the next try', async () => {
	const { page, site } = owner;
	const first = await owner.seed([GRUNT]);
	const screen = await openScreen(page, site);
	// A review starts by listing the databases again, and the rival must come after that.
	const listed = page.waitForResponse(/databases(&|\?|$)/);
	await chooseFile(page, csv('Name\nOgre\n'));
	await listed;
	await owner.seed([{ id: 'their-ogre', name: 'Ogre' }, GRUNT], { base: first.revision });

	await expect(publishReview(page)).rejects.toThrow(/Someone else changed these cards/);
	owner.expectFailedRequests(409);
	expect(await names()).toEqual(['Grunt', 'Ogre']);
	await screen.getByRole('checkbox', { name: 'Yes, remove' }).waitFor({ state: 'detached' });
	await screen.getByRole('button', { name: 'Publish 1 card' }).click();
	await screen.getByText('1 card is live.').waitFor();
	expect(await owner.cards()).toMatchObject([{ id: 'their-ogre' }]);
});
