import { expect, it } from 'vitest';
import { file, screenFixture } from '../testing/screen.tsx';

const { site, screen } = screenFixture();

async function upload(csv) {
	await screen.open();
	await screen.review(file(csv));
	await screen.sees('This looks like a spell list.');
	await screen.publish();
	await screen.sees('Create a spellbook page');
}

it.each([
	'Name,Level,School\nEmber Lance,Wizard 2,Evocation\nGlass Coat,Bard 1,Abjuration\n',
	'Name,Level\nEmber Lance,"Sor/Wiz 2, Fire 2"\nGlass Coat,Brd 1\n',
	'Name,Level,Classes\nSpark,Cantrip,"Sorcerer, Wizard"\nSoothe,1,Cleric\n',
])('offers a spellbook and no builder after %j', async (csv) => {
	await upload(csv);
	expect(screen.text()).not.toMatch(/builder|armies|shortcode/i);
	site.once(/^POST .*\/page$/, () => ({ link: 'https://example.org/spells', editLink: null }));
	await screen.press('Create a spellbook page');
	await screen.sees('A page of your site shows a spellbook');
	expect(screen.button('View the page').pathname).toBe('/spells');
});

it('makes no spellbook of spells that name no class', async () => {
	await upload(
		'Name,Level,School,Duration,Components\nSpark,1,Evocation,1 hour,V\nWard,2,Abjuration,1 day,S\n',
	);
	await screen.press('Create a spellbook page');
	await screen.sees('a Level and a Classes column');
});
