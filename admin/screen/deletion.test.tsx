import { expect, it } from 'vitest';
import { installSpells } from '../../presets/reference/install.ts';
import { eventually, file, hostPage, screenFixture } from '../testing/screen.tsx';

const { site, screen } = screenFixture();
const CARDS = [{ id: 'guard', name: 'Guard', gold: 4 }];
const POSTS = [
	{ id: 1, title: 'Build an army', link: '/?p=1', editLink: '/edit/1' },
	{ id: 2, title: '', link: '/?p=2', editLink: null },
];

it('names the pages that show a database before deleting it', async () => {
	await site.seed(CARDS);
	await screen.open('settings');
	site.once(/\/posts$/, () => ({ posts: POSTS, total: 5 }));
	await screen.press('Delete database…');
	await screen.sees('5 pages and posts show it: Build an army (no title) 3 others');
	const links = screen.all('.kb-affected a').map((link) => link.getAttribute('href'));
	expect(links).toEqual(['/edit/1', '/?p=2']);
});

it('says what becomes of patch notes and published armies', async () => {
	await site.seed(CARDS, {
		slug: 'demo',
		demo: true,
		features: { publishing: true },
		listWord: 'deck',
	});
	await screen.open();
	site.once(/\/posts$/, () => ({ posts: POSTS, total: 2 }));
	await screen.press('Remove the demo');
	await screen.sees(
		/patch notes for it will be withdrawn for good\. Published decks will be hidden/,
	);
});

it('can delete a database whose pages cannot be listed', async () => {
	await site.seed(CARDS);
	await screen.open('settings');
	site.once(/\/posts$/, hostPage(504));
	await screen.press('Delete database…');
	await screen.sees('The pages that show it could not be listed.');
	await screen.press('Delete for good');
	await screen.sees('was deleted.');
	expect(site.slugs()).toEqual([]);
});

it('asks before removing a demo that pages show', async () => {
	await site.seed(CARDS, { slug: 'demo', demo: true });
	await screen.open();
	site.once(/\/posts$/, () => ({ posts: POSTS.slice(0, 1), total: 1 }));
	await screen.press('Remove the demo');
	await screen.sees('1 page or post shows it: Build an army');
	expect(site.slugs()).toEqual(['demo']);
	await screen.press('Delete for good');
	await eventually(() => screen.button('Install the demo'));
});

it('gives a later upload neither the freed slug nor, unasked, the default’s pages', async () => {
	await site.seed(CARDS);
	await screen.open();
	expect(screen.has('Make this the default')).toBe(false);
	await site.transport('DELETE', '/databases/cards');
	await screen.upload(file('Name\nComet\n'));
	expect(site.slugs()).toEqual(['cards-2']);
	await screen.press('Make this the default');
	await screen.sees('now show these cards.');
	expect(site.summary('cards-2').isDefault).toBe(true);
});

it.each([
	[undefined, 'spells-2'],
	['reference', 'spells'],
])('installs the sheet’s spells, after a “spells” for %s, as %s', async (purpose, slug) => {
	await site.seed(CARDS, { slug: 'spells', purpose });
	await site.transport('DELETE', '/databases/spells');
	const read = async () => new TextEncoder().encode('Name\nLight\n');
	for (let run = 0; run < 2; run++) await installSpells(site.transport, read);
	expect(site.slugs()).toEqual([slug]);
});
