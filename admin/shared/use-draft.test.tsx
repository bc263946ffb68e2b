import { expect, it } from 'vitest';
import { hostPage, screenFixture } from '../testing/screen.tsx';

const { site, screen } = screenFixture();
const CARDS = [{ id: 'guard', name: 'King’s Guard', gold: 4 }];

it('keeps edits through a failure, another tab’s save and someone else’s', async () => {
	await site.seed(CARDS);
	await screen.open('fields');
	await screen.select('Type of Gold', 'Text');
	await screen.sees('Cost field: Gold → none');

	await screen.press('Settings');
	await screen.fill('Title', ' ');
	await screen.sees('Give the database a title.');
	await screen.press('Discard');
	expect(screen.control('Title').value).toBe('Legacy’s Allure');
	await screen.fill('Title', 'Season <2>');
	await screen.fill('Default budget', '');
	site.once(/revisions/, hostPage(503));
	await screen.press('Save changes');
	await screen.sees('The server failed (HTTP 503)');
	await screen.save();

	const theirs = { ...site.summary().settings, nullLabel: '?' };
	await site.seed([...CARDS, { id: 'imp', name: 'Imp', gold: 1 }], theirs);
	await screen.press('Fields');
	await screen.save();
	expect(site.notes()[0]).toContain('Gold (Type: Number → Text');
	const saved = { title: 'Season <2>', budget: null, nullLabel: '?', costField: null };
	expect(site.summary().settings).toMatchObject(saved);
	expect(site.cards()).toMatchObject([{ gold: '1' }, { gold: '4' }]);
});

it('leaves unsaved what was typed during a save', async () => {
	await site.seed(CARDS);
	await screen.open('settings');
	await screen.fill('Title', 'Season 2');
	site.once(/revisions/, () => screen.fill('Default budget', '90'));
	await screen.press('Save changes');
	await screen.sees(/Season 2.*You have unsaved changes/);
	expect(site.summary().settings).toMatchObject({ title: 'Season 2', budget: 80 });
	await screen.save();
	expect(site.summary().settings).toMatchObject({ title: 'Season 2', budget: 90 });
});
