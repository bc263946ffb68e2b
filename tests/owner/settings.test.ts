import { expect, it } from 'vitest';
import { publishSettings } from '../../core/publish/index.ts';
import { axeViolations } from '../support/browser.ts';
import { openScreen } from '../support/owner.ts';
import { ownerFixture } from './fixture.ts';

const owner = ownerFixture();
const CARDS = [{ id: 'guard', name: 'King’s Guard', gold: 4 }];
const save = (screen) => screen.getByRole('button', { name: 'Save settings' }).click();

it('saves the title, the budget and the image address, with an example', async () => {
	const { page, site } = owner;
	const { revision } = await owner.seed(CARDS);
	const art = { contentType: 'image/svg+xml', body: '<svg xmlns="http://www.w3.org/2000/svg"/>' };
	await page.route(/\/art\/King(%27|')s%20Guard\.svg/, (route) => route.fulfill(art));
	await page.route(/\/(images|art)\/King%E2|\/images\//, (route) => route.fulfill({ status: 404 }));
	const screen = await openScreen(page, site);
	await screen.getByText(`${site.url}/images/King%E2%80%99s%20Guard.jpg?v=${revision}`).waitFor();
	await screen.getByText('No image is there yet').waitFor();

	await screen.getByLabel('Image address').fill('/art/{name}.svg');
	await screen.getByText('The image is there.').waitFor();
	await screen.getByLabel('Title').fill('Season <2>');
	await screen.getByLabel('Default budget').fill('');
	await save(screen);
	await screen.getByText('Settings saved.').waitFor();
	await screen.getByRole('heading', { name: 'Season <2>' }).waitFor();
	const saved = { title: 'Season <2>', budget: null, imagePattern: '/art/{name}.svg' };
	expect((await owner.summary()).settings).toMatchObject(saved);
	expect(await owner.cards()).toMatchObject(CARDS);
	expect(await axeViolations(page, '#kingdom_builder_admin')).toEqual([]);
});

it('refuses an image address that names no field', async () => {
	const { revision } = await owner.seed(CARDS);
	const screen = await openScreen(owner.page, owner.site);
	await screen.getByLabel('Image address').fill('/art/{nmae}.jpg');
	await save(screen);
	await screen.getByText('{nmae} in the image address is not a field').waitFor();
	expect((await owner.summary()).revision).toBe(revision);
});

it('keeps both changes after someone else saved first', async () => {
	const { revision, settings } = await owner.seed(CARDS);
	const screen = await openScreen(owner.page, owner.site);
	await screen.getByLabel('Default budget').fill('160');
	const theirs = { slug: 'cards', base: revision, settings: { ...settings, title: 'Theirs' } };
	await publishSettings(owner.transport, theirs);

	await save(screen);
	await screen.getByText('Someone else changed this database').waitFor();
	owner.expectFailedRequests(409);
	await save(screen);
	await screen.getByText('Settings saved.').waitFor();
	expect((await owner.summary()).settings).toMatchObject({ title: 'Theirs', budget: 160 });
});

it('installs and removes the demo, and leaves real cards alone', async () => {
	const { page, site } = owner;
	const { revision } = await owner.seed(CARDS);
	const screen = await openScreen(page, site);
	await screen.getByRole('button', { name: 'Install the demo' }).click();
	await screen.getByText('invented cards are installed').waitFor();
	const { settings, count, isDefault } = await owner.summary('demo');
	expect(settings).toMatchObject({
		demo: true,
		title: expect.stringContaining('invented'),
		imagePattern: '/wp-content/plugins/kingdom-builder/demo/art/{name}.svg',
	});
	expect(count).toBeGreaterThan(100);
	expect(isDefault).toBe(false);

	await screen.getByRole('button', { name: 'Remove the demo' }).click();
	await screen.getByRole('button', { name: 'Install the demo' }).waitFor();
	expect(await owner.databases()).toMatchObject([{ database: 'cards', revision }]);
});

it('deletes data with the plugin only once the owner opts in', async () => {
	const { page, site } = owner;
	const stored = () => site.php("echo (int) get_option( 'kingdom_builder_delete_on_uninstall' );");
	for (const wanted of [true, false]) {
		const screen = await openScreen(page, site);
		const box = screen.getByRole('checkbox', { name: /^Delete all cards/ });
		expect(await box.isChecked()).toBe(!wanted);
		await box.setChecked(wanted);
		await screen.getByText('Your choice is saved.').waitFor();
		expect(await stored()).toBe(wanted ? '1' : '0');
	}
});
