import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { chooseFile, openScreen, publishReview } from '../../support/owner.ts';
import { csv, ownerFixture } from './fixture.ts';

const owner = ownerFixture();
const CARDS = [{ id: 'guard', name: 'King’s Guard', gold: 4 }];
const button = (name) => owner.page.getByRole('button', { name, exact: true });
const tab = (name) => owner.page.getByRole('tab', { name });
const switcher = () => owner.page.getByRole('combobox', { name: 'Database', exact: true });

it('makes a further database with fields of its own, a page for it, and deletes it', async () => {
	const { page, site } = owner;
	const first = await owner.seed(CARDS);
	const screen = await openScreen(page, site);
	await button('New database').click();
	await chooseFile(page, csv('Name,Speed\nComet,7\n', 'ships.csv'));
	await screen.getByRole('textbox', { name: 'Title' }).fill('Star Race!');
	await publishReview(page);
	expect((await owner.summary('star-race')).settings).toMatchObject({
		title: 'Star Race!',
		fields: [{ key: 'name' }, { key: 'speed' }],
	});
	await screen.getByText('[kingdom_builder database="star-race"]').waitFor();

	await button('Create a page').click();
	const address = (name) => screen.getByRole('link', { name }).getAttribute('href');
	expect(await (await fetch(await address('View the page'))).text()).toContain('<li>Comet</li>');
	expect(await address('Edit the page')).toContain('action=edit');
	const made = await address('View the page');
	await page.reload();
	expect(await address('View the page')).toBe(made);
	expect(await button('Create a page').count()).toBe(0);

	await tab('Upload').press('ArrowLeft');
	await page.keyboard.press('Enter');
	expect(page.url()).toMatch(/&database=star-race&tab=settings$/);
	await button('Delete database…').click();
	await button('Keep it').click();
	expect(await owner.databases()).toHaveLength(2);
	await button('Delete database…').click();
	await button('Delete for good').click();
	await screen.getByText('“Star Race!” was deleted.').waitFor();
	expect(await switcher().inputValue()).toBe('cards');
	expect(await owner.databases()).toMatchObject([{ revision: first.revision }]);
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
	});
	const art = (name) =>
		fetch(site.url + settings.imagePattern.replace('{name}', encodeURIComponent(name)));
	const face = await art("Kaar'thul");
	expect(face.headers.get('Content-Type')).toBe('image/svg+xml');
	expect(await face.text()).toBe(readFileSync("demo/art/Kaar'thul.svg", 'utf8'));
	expect((await art('../plugin.php')).status).toBe(404);
	expect(count).toBeGreaterThan(100);
	expect(isDefault).toBe(false);

	await switcher().selectOption('demo');
	await button('Upload your own cards').waitFor();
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
