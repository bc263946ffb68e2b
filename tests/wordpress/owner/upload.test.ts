import { expect, it } from 'vitest';
import { axeViolations, logIn } from '../../support/browser.ts';
import { chooseFile, openScreen, publishReview, uploadCards } from '../../support/owner.ts';
import { csv, ownerFixture } from './fixture.ts';

const owner = ownerFixture({ subdirectory: true });
const ROOT = '#kingdom_builder_admin';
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

it('takes its own example when it is dropped on the screen', async () => {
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
	await publishReview(page);
	expect((await names()).length).toBeGreaterThan(2);
});

it('works out the fields of another game', async () => {
	const screen = await openScreen(owner.page, owner.site);
	await chooseFile(owner.page, csv('Name,Speed\nComet,7\nSnail,1\n', 'star-race_2.csv'));
	expect(await screen.innerText()).toContain('1 of the 12 fields');
	await screen.getByRole('button', { name: 'Work out the fields from the file' }).click();
	await screen.getByText('No column is taken as the cost').waitFor();
	await publishReview(owner.page);
	expect((await owner.summary()).settings).toMatchObject({
		title: 'Star race 2',
		fields: [{ key: 'name' }, { key: 'speed', type: 'number' }],
	});
});

it('says which column it takes for the cost', async () => {
	const screen = await openScreen(owner.page, owner.site);
	await chooseFile(owner.page, csv('Name,Speed,Points\nComet,7,3\nSnail,1,1\n'));
	await screen.getByLabel('Fields and filters').selectOption('Worked out from the file');
	await screen.getByText('“Points” looks like the cost').waitFor();
});

it('uses a preset file, after refusing a file that is not one', async () => {
	const screen = await openScreen(owner.page, owner.site);
	await chooseFile(owner.page, csv('Name,Pts\nComet,7\n'));
	await screen.getByLabel('Fields and filters').selectOption('From a preset file');
	const choose = (text) =>
		screen
			.getByLabel('Choose a preset file')
			.setInputFiles({ ...csv(text, 'race.json'), mimeType: 'application/json' });
	await choose('{');
	await screen.getByText('This file is not a preset').waitFor();
	expect(await screen.getByRole('button', { name: 'Publish' }).isDisabled()).toBe(true);

	const fields = [
		{ key: 'name', label: 'Name', type: 'text' },
		{ key: 'points', label: 'Points', type: 'number', aliases: ['Pts'] },
	];
	await choose(JSON.stringify({ format: 1, title: 'Race', fields, costField: 'points' }));
	await screen.getByText('Using the preset “Race”.').waitFor();
	await publishReview(owner.page);
	expect(await owner.cards()).toMatchObject([{ name: 'Comet', points: 7 }]);
});

it('keeps the settings and the ids on a later upload', async () => {
	await owner.seed([GRUNT], { title: 'Season 2', budget: 50 });
	await uploadCards(owner.page, owner.site, csv('Name,Gold\nOgre,9\nGrunt,4\n'));
	expect((await owner.summary()).settings).toMatchObject({ title: 'Season 2', budget: 50 });
	expect(await owner.cards()).toMatchObject([{ id: 'kept-id', gold: 4 }, { name: 'Ogre' }]);
});

it('keeps real cards apart from the demo', async () => {
	const demo = await owner.seed([GRUNT], { slug: 'demo', demo: true, imagePattern: '/demo.svg' });
	await uploadCards(owner.page, owner.site, csv('Name\nGrunt\n'));
	const { settings, isDefault } = await owner.summary();
	expect([isDefault, settings.demo, settings.imagePattern]).toEqual([
		true,
		undefined,
		'/images/{name}.jpg',
	]);
	expect(await owner.cards()).toMatchObject([{ id: 'grunt' }]);
	expect((await owner.summary('demo')).revision).toBe(demo.revision);
});

it('refuses an unreadable file with its row, and leaves the live cards', async () => {
	const { revision } = await owner.seed([GRUNT]);
	const upload = uploadCards(
		owner.page,
		owner.site,
		csv('Name,Text\nOgre,Big\nImp,"Small\nElf,Tall\n'),
	);
	await expect(upload).rejects.toThrow(/cards are unchanged[^]*(row 3[^]*quot|quot[^]*row 3)/i);
	expect(await axeViolations(owner.page, ROOT)).toEqual([]);
	expect((await owner.summary()).revision).toBe(revision);

	await owner.page.getByRole('button', { name: 'Choose another file' }).click();
	expect(await owner.page.locator(':focus').getAttribute('type')).toBe('file');
});

it('explains a lost race, and inherits from the winner on the next try', async () => {
	const { page, site } = owner;
	const first = await owner.seed([GRUNT]);
	const screen = await openScreen(page, site);
	await chooseFile(page, csv('Name\nOgre\n'));
	await page.waitForLoadState('networkidle');
	await owner.seed([{ id: 'their-ogre', name: 'Ogre' }, GRUNT], { base: first.revision });

	await expect(publishReview(page)).rejects.toThrow(/Someone else changed these cards/);
	owner.expectFailedRequests(409);
	expect(await names()).toEqual(['Grunt', 'Ogre']);
	await screen.getByRole('checkbox', { name: 'Yes, remove' }).waitFor({ state: 'detached' });
	await screen.getByRole('button', { name: 'Publish 1 card' }).click();
	await screen.getByText('1 card is live.').waitFor();
	expect(await owner.cards()).toMatchObject([{ id: 'their-ogre' }]);
});

it('names a firewall, a timeout and an expired login, and keeps the review for another try', async () => {
	const { page, site } = owner;
	const screen = await openScreen(page, site);
	await chooseFile(page, csv(SHEET));
	await screen.getByRole('checkbox', { name: 'Secret notes' }).uncheck();
	const publish = screen.getByRole('button', { name: 'Publish 2 cards' });

	const blocked = { status: 403, contentType: 'text/html', body: '<h1>Forbidden</h1>' };
	await page.route(/chunks/, (route) => route.fulfill(blocked), { times: 1 });
	await publish.click();
	await screen.getByText('blocked the request (HTTP 403)').waitFor();

	await page.route(/revisions/, (route) => route.fulfill({ ...blocked, status: 504 }), {
		times: 1,
	});
	await publish.click();
	await screen.getByText('took too long to answer').waitFor();

	await page.context().clearCookies();
	await publish.click();
	await screen.getByText('Your login has expired').waitFor();

	await logIn(page, site);
	await publish.click();
	await screen.getByText('2 cards are live.').waitFor();
	expect((await owner.summary()).settings.fields).toHaveLength(12);
	owner.expectFailedRequests(403, 504, 403, 400, 403);
});

it('shows progress while several chunks go up', async () => {
	const { page, site } = owner;
	const rows = Array.from({ length: 600 }, (_, n) => `Card ${n},${'é'.repeat(600)}`);
	const screen = await openScreen(page, site);
	await chooseFile(page, csv(['Name,Text', ...rows].join('\n')));
	const commit = new Promise((resolve) => page.route(/revisions/, resolve));
	await screen.getByRole('button', { name: 'Publish 600 cards' }).click();

	const held = await commit;
	const chunks = held.request().postDataJSON().chunks.length;
	expect(chunks).toBeGreaterThanOrEqual(3);
	await expect
		.poll(() => screen.getByRole('progressbar').getAttribute('aria-valuenow'))
		.toBe(`${Math.round((100 * chunks) / (chunks + 1))}`);
	await held.continue();
	await screen.getByText('600 cards are live.').waitFor();
	expect(await names()).toEqual(rows.map((row) => row.split(',')[0]));
});

it('lets the owner correct the name column and the reading of quotes', async () => {
	const screen = await openScreen(owner.page, owner.site);
	await chooseFile(owner.page, csv('Warrior,Known as\nOrin,"The Bold\nMira,The Swift\n'));
	await screen.getByRole('button', { name: 'Read quotes as ordinary characters' }).click();
	await screen.getByLabel('Field for “Known as”').selectOption('The card’s name');
	await publishReview(owner.page);
	expect(await names()).toEqual(['"The Bold', 'The Swift']);
});
