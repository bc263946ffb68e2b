import { expect, it } from 'vitest';
import { axeViolations } from '../../support/browser.ts';
import { addArmies, galleryBlock } from '../../support/published-armies.ts';
import { editDraft, openBlockSettings } from './editing.ts';
import { ownerFixture } from './fixture.ts';

const owner = ownerFixture();
const BLOCK = '.wp-block-kingdom-builder-gallery';
const CARDS = ['King', 'Queen'].map((name) => ({ id: name.toLowerCase(), name, type: 'Hero' }));
const ARMIES = ['Ants', 'Bees', 'Cats', 'Dogs', 'Eels'].map((title, n) => ({
	title,
	cards: [CARDS[n % 2].id],
	date: `2024-05-0${n + 1} 12:00:00`,
}));

it('features an army, previews the gallery, and filters two of them without scripts', async () => {
	const { page, site } = owner;
	await owner.seed(CARDS, { features: { publishing: true }, imagePattern: '' });
	const [ants] = await addArmies(site, 'cards', ARMIES);

	await page.goto(`${site.url}/wp-admin/edit.php?post_type=kingdom_builder_army`);
	await page.locator(`#post-${ants}`).hover();
	await page.locator(`#post-${ants}`).getByRole('link', { name: 'Feature in the' }).click();
	await page.getByText('Featured in the gallery.').waitFor();

	const block = galleryBlock({ database: 'cards', perPage: 2 });
	const canvas = await editDraft(page, site, block);
	await canvas.getByText('5 armies').waitFor();
	await canvas.locator(BLOCK).first().click();
	await (await openBlockSettings(page)).getByLabel('Featured only').check();
	await canvas.getByText('1 army').waitFor();

	const address = await site.createPage(block + block);
	const visitor = await owner.context.browser().newPage({ javaScriptEnabled: false });
	const [first, second] = [0, 1].map((place) => visitor.locator(BLOCK).nth(place));
	const titles = (gallery) => gallery.locator('h3').allTextContents();
	const go = (control) => Promise.all([visitor.waitForEvent('load'), control.press('Enter')]);
	async function filterBoth(start) {
		await visitor.goto(start);
		expect(await titles(first)).toEqual(['Ants', 'Eels', 'Dogs']);
		await second.getByLabel('Leader').selectOption('King');
		await go(second.getByRole('button', { name: 'Apply' }));
		await go(second.getByRole('link', { name: 'Next' }));
		await first.getByLabel('Card').fill('queen');
		await go(first.getByLabel('Card'));
		expect([await titles(first), await titles(second)]).toEqual([['Dogs', 'Bees'], ['Ants']]);
	}
	await filterBoth(address);
	await site.php(`update_option( 'show_on_front', 'page' );
		update_option( 'page_on_front', ${new URL(address).searchParams.get('page_id')} );`);
	await filterBoth(site.url);
	await visitor.close();

	await page.goto(`${site.url}/?kb-cards-order=oldest&kb-cards_2-page=2`);
	expect(await axeViolations(page, BLOCK)).toEqual([]);
});
