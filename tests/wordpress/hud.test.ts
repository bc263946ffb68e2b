import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { publishCsv } from '../support/player.ts';
import { startSite } from '../support/site.ts';
import { hover, launchExtension, pickCard, popupOf, rowsOf } from '../support/extension.ts';

const CARDS = readFileSync(new URL('../../demo/cards.csv', import.meta.url), 'utf8');
const GALLERY = ['Grunt', 'Chain-Lightning-3', 'Grun', 'Archer']
	.map(
		(name) =>
			`<figure class="tile" id="${name}"><img src="/${name}.png" alt="" style="display:block;width:90px;height:120px"></figure>`,
	)
	.join('');
/** Worded so that it shows the translation is used, with its places in another order. */
const PO = `msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"

msgid "From %1$s at %2$s"
msgstr "At %2$s by %1$s"
`;

let site, hud;

beforeAll(async () => {
	[site, hud] = await Promise.all([startSite(), launchExtension(PO)]);
	await publishCsv(site, CARDS);
});
afterAll(() => Promise.all([hud?.close(), site?.stop()]));

it('shows Legacy’s Allure cards from WordPress, with either kind of permalink', async () => {
	const { options, context } = hud;
	await options.getByLabel('The game’s address').fill(site.url);
	await options.getByRole('button', { name: 'Turn on' }).click();
	await options.getByRole('button', { name: 'Add a Kingdom Builder site' }).click();
	await options.getByLabel('The site’s address').fill(site.url);
	await options.getByRole('button', { name: 'Save source' }).click();
	await options.getByText('Saved.').waitFor();

	const page = await context.newPage();
	await page.goto(await site.createPage(`<!-- wp:html -->${GALLERY}<!-- /wp:html -->`));
	await pickCard(options, page, '#Grunt img', 'Grunt');
	await hover(page, '#Grunt img', /^At \d.* by Kingdom Builder site/);
	expect(await rowsOf(page)).toMatchObject({
		Text: 'Has +1 power while another Grunt is next to its target.',
		Type: 'Unit',
		Gold: '2',
		Faction: 'Gath',
		Mana: 'N',
	});
	expect(await popupOf(page).innerText()).not.toContain('Average EV');
	await site.php(`$GLOBALS['wp_rewrite']->set_permalink_structure( '/%postname%/' );`);
	await hover(page, '#Chain-Lightning-3 img', 'Chain Lightning 3');
	await hover(page, '#Grun img', 'No card is known as “Grun”.');
	await site.rest('PATCH', '/kingdom-builder/v1/databases/cards/cards/archer', { name: 'Bowman' });
	await hover(page, '#Archer img', 'Bowman');
	expect(site.debugLog()).toBe('');
});
