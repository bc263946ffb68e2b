import { expect, it } from 'vitest';
import FROZEN from '../../tests/fixtures/database-file-v1.json' with { type: 'json' };
import { file, screenFixture } from '../testing/screen.tsx';

const { site, screen } = screenFixture();

async function choose(content = JSON.stringify(FROZEN)) {
	site.once(/images\/lookup/, () => ({ images: {} }));
	await screen.open();
	await screen.press(/^Import a whole database/);
	await screen.choose('Choose a database file', file(content, 'fleets-database.json'));
}

it.each([
	['Add as a new database', ['fleets', 'star-fleets'], 'Hulk'],
	['Replace “Older”', ['fleets'], 'Corvette'],
])('asks about a database with the same slug: %s', async (choice, slugs, first) => {
	await site.seed([{ id: 'hulk', name: 'Hulk' }], { slug: 'fleets', title: 'Older' });
	await choose();
	await screen.sees('The images of 2 cards will load from the other site.');
	await screen.press(choice);
	await screen.sees('3 cards are live.');
	expect([site.slugs(), site.cards('fleets')[0].name]).toEqual([slugs, first]);
	expect(site.recipe(slugs.at(-1))).toEqual(FROZEN.recipe);
});

it.each([
	['Add as a new database', 'star-fleets'],
	['Bring back the deleted database', 'fleets'],
])('asks about a deleted database with the same slug: %s', async (choice, slug) => {
	await site.seed([], { slug: 'fleets' });
	await site.transport('DELETE', '/databases/fleets');
	await choose();
	await screen.press(choice);
	await screen.sees('3 cards are live.');
	expect(site.slugs()).toEqual([slug]);
});

it('says why a file cannot be imported, and goes back', async () => {
	await choose('{"format":1,"fields":[]}');
	await screen.sees('This is not a database file.');
	expect(screen.has('Add as a new database')).toBe(false);
	await screen.press('Cancel');
	await screen.sees('Drop your spreadsheet here');
});

it.each([
	['Add as a new database', 'star-fleets', { csv: false }],
	['Replace “Older”', 'fleets', { csv: false, accounts: true }],
])('takes no community switch from the file: %s', async (choice, slug, features) => {
	await site.seed([], { slug: 'fleets', title: 'Older', features: { accounts: true } });
	const settings = { ...FROZEN.settings, features: { csv: false, publishing: true } };
	await choose(JSON.stringify({ ...FROZEN, settings }));
	await screen.press(choice);
	await screen.sees('3 cards are live.');
	expect(site.summary(slug).settings.features).toEqual(features);
});
