import { expect, it } from 'vitest';
import { eventually, file, hostPage, screenFixture } from '../testing/screen.tsx';

const { site, screen } = screenFixture();
const CARDS = [{ id: 'guard', name: 'King’s Guard', gold: 4 }];

/** Whether the browser would ask before the page is left. */
const warnsOnLeaving = () => !window.dispatchEvent(new Event('beforeunload', { cancelable: true }));

it('keeps the place in the address, and unsaved work across tabs and databases', async () => {
	await site.seed(CARDS);
	await site.seed(CARDS, { slug: 'race', title: 'Race' });
	await screen.open('settings', 'race');
	expect(warnsOnLeaving()).toBe(false);
	await screen.fill('Title', 'Unsaved');
	expect(warnsOnLeaving()).toBe(true);

	await screen.press('Upload');
	expect(location.search).toBe('?database=race&tab=upload');
	await screen.review(file('Name\nComet\n'));
	await screen.select('Database', 'Legacy’s Allure');
	await screen.sees('Update the cards');

	history.back();
	await screen.sees('Publish 1 card');
	history.back();
	await eventually(() => expect(screen.control('Title').value).toBe('Unsaved'));
	expect(screen.button('Settings').getAttribute('aria-selected')).toBe('true');
});

it('moves among the tabs by arrow keys, Home and End', async () => {
	await site.seed(CARDS);
	await screen.open();
	screen.button('Upload').focus();
	const reached = ['ArrowRight', 'End', 'ArrowRight', 'ArrowLeft', 'Home'].map((key) => {
		document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
		return document.activeElement.textContent;
	});
	expect(reached).toEqual(['Cards', 'Settings', 'Upload', 'Settings', 'Upload']);
});

it('opens the oldest real database for an unknown address, and tells namesakes apart', async () => {
	await site.seed(CARDS, { slug: 'demo', title: 'Demo', demo: true });
	await site.seed(CARDS, { slug: 'old', title: 'Race' });
	await site.seed(CARDS, { slug: 'new', title: 'Race' });
	await screen.open('nowhere', 'gone');
	const { value, options } = screen.control('Database');
	expect(value).toBe('old');
	expect([...options].map(({ text }) => text)).toEqual(['Demo', 'Race (old)', 'Race (new)']);
	expect(screen.button('Upload').getAttribute('aria-selected')).toBe('true');
});

it('lists spells and tables apart from the games, and leads from them to their page', async () => {
	await site.seed(CARDS, { slug: 'loot', title: 'Loot', purpose: 'table' });
	await site.seed(CARDS, { slug: 'spells', title: 'Spells', purpose: 'reference' });
	await site.seed(CARDS, { title: 'Race' });
	await screen.open();
	const { options } = screen.control('Database');
	expect([...options].map(({ text, parentElement }) => [text, parentElement.label])).toEqual([
		['Race', undefined],
		['Spells', 'Spell lists'],
		['Loot', 'Roll tables'],
	]);
	expect(screen.text()).not.toMatch(/master’s sheet|spellbook/i);

	await screen.select('Database', 'Loot');
	await screen.sees('The game master’s sheet shows your roll tables.');
	expect(screen.button('Open the Role-playing page').search).toBe('?page=role-playing');
});

it('says nothing of armies to an owner who comes with a spell list or a table', async () => {
	await screen.open('role-playing', '_new');
	await screen.sees('Upload a list or a table');
	expect(screen.text()).not.toMatch(/army|builder/i);
});

it('offers no upload into the demo', async () => {
	await site.seed(CARDS, { slug: 'demo', demo: true });
	await screen.open('upload', 'demo');
	expect(screen.all('input[type=file]')).toEqual([]);
	await screen.press('Upload your own cards');
	await screen.sees('Turn your card spreadsheet into an army builder');
});

it('says when the databases cannot be listed, and tries again', async () => {
	await site.seed(CARDS);
	site.once(/^GET \/databases$/, hostPage(500));
	const opening = screen.open();
	await screen.sees(/could not be listed.*HTTP 500/);
	await screen.press('Try again');
	await opening;
	expect(screen.text()).not.toContain('could not be listed');
});
