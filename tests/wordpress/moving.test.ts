import { readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { attach } from '../../admin/images/attach.ts';
import { changedSinceArt } from '../../core/cards/art-values.ts';
import { getDatabase, loadCards } from '../../core/publish/index.ts';
import { listRevisions, rollBack } from '../../core/publish/history.ts';
import { LIMITS } from '../../core/shared/limits.ts';
import { PRESETS } from '../../presets/index.ts';
import { axeViolations, logIn } from '../support/browser.ts';
import { CSV } from '../support/cards.ts';
import { openTab } from '../support/owner.ts';
import { BLOCK, newPlayer, publishCsv, transportOf } from '../support/player.ts';
import { hasNative, startSite } from '../support/site.ts';
import { useBrowser } from '../support/visits.ts';

const PIXEL = Buffer.from('R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==', 'base64');
const { browser, watch } = await useBrowser();
let site, transport;
beforeEach(async () => {
	site = await startSite();
	transport = transportOf(site);
});
afterEach(async () => {
	const log = site.debugLog();
	await site.stop();
	expect(log).toBe('');
});

const live = () => getDatabase(transport, 'cards');
const grunt = async () => (await loadCards(await live())).find(({ id }) => id === 'grunt');

async function uploadImage(name, fingerprint) {
	const form = new FormData();
	form.set('file', new File([PIXEL], name));
	form.set('title', name);
	form.set('fingerprint', fingerprint.repeat(32));
	const encoded = new Response(form);
	const headers = Object.fromEntries(encoded.headers);
	const route = '/kingdom-builder/v1/images';
	return (await site.rest('POST', route, await encoded.bytes(), { headers })).body.image;
}

const giveImage = (id, image, back) =>
	attach(transport, 'cards', [{ match: { cards: [{ id }], back }, image }], LIMITS);

const moveTo = (path) =>
	site.php(`update_option( 'home', '${site.url}${path}' );
		update_option( 'siteurl', '${site.url}${path}' );`);

it.skipIf(!hasNative)('takes armies and images along from /blog to /', async () => {
	// PHP remembers a link for two minutes, which would break the next site that is really in /blog.
	await site.stop();
	site = await startSite({ env: {} });
	transport = transportOf(site);
	symlinkSync('.', join(site.dir, 'blog'));
	await moveTo('/blog');
	const places = readFileSync(new URL('../fixtures/places-v1.txt', import.meta.url), 'utf8');
	await site.php(`update_option( 'kingdom_builder_places', '${places.trim()}' );`);
	const image = '/blog/wp-content/uploads/icon.png';
	const cardBack = `${site.url}/blog/wp-content/uploads/back.png`;
	await publishCsv(site, CSV, 'cards', {
		cardBack,
		backPattern: '/blog/wp-content/backs/{name}.png',
		imagePattern: '/blog/art/{name}.jpg',
		symbols: [{ token: '{r}', word: 'resource', image }],
		fields: PRESETS['legacys-allure'].fields.map((field) =>
			field.key === 'faction' ? { ...field, looks: [{ value: 'Gath', image }] } : field,
		),
	});
	await giveImage('grunt', await uploadImage('grunt-back.gif', 'b'), true);
	const before = await giveImage('grunt', await uploadImage('grunt.gif', 'a'));
	expect((await grunt())._image[1]).toMatch(/^\/blog\/wp-content\/uploads\/.*grunt.gif$/);
	const page = await site.createPage(BLOCK);
	const player = await watch(await newPlayer(browser)).open(page);
	await player.add('Grunt', 'Grunt');
	await player.page.goto('about:blank');

	await moveTo('');
	rmSync(join(site.dir, 'blog'));
	await player.open(page.replace('/blog', ''));
	await expect.poll(player.army).toEqual(['2 Grunt']);
	await player.row('Grunt').click();
	const shown = player.page.locator('kb-preview img[part=image]');
	await expect.poll(() => shown.evaluate((image) => image.naturalWidth)).toBe(1);
	expect(await shown.getAttribute('src')).toMatch(/^\/wp-content\/uploads\/.*grunt.gif$/);
	expect((await live()).settings).toMatchObject({
		cardBack: `${site.url}/wp-content/uploads/back.png`,
		backPattern: '/wp-content/backs/{name}.png',
		imagePattern: '/blog/art/{name}.jpg',
		symbols: [{ image: '/wp-content/uploads/icon.png' }],
	});
	await player.button('Show the back').click();
	expect(await shown.getAttribute('src')).toMatch(/^\/wp-content\/uploads\/.*grunt-back.gif$/);
	expect((await live()).settings.fields.flatMap(({ looks = [] }) => looks)).toEqual([
		{ value: 'Gath', image: '/wp-content/uploads/icon.png' },
	]);

	await site.php(`do_action( 'kingdom_builder_cleanup' );`);
	const { total, revisions } = await listRevisions(transport, 'cards');
	expect([total, revisions[0].author]).toEqual([4, 'My WordPress Website']);
	const base = revisions[0].revision;
	await rollBack(transport, { slug: 'cards', base, revision: before.revision });
	expect((await grunt())._image[1]).toMatch(/^\/wp-content\//);
	expect((await grunt())._back[1]).toMatch(/^\/wp-content\//);
});

it('keeps a back and what the art shows through an edit and a rename, and drops either image', async () => {
	await publishCsv(site, CSV, 'cards');
	const back = await uploadImage('grunt-back.gif', 'b');
	await giveImage('grunt', back, true);
	const { settings } = await giveImage('grunt', await uploadImage('grunt.gif', 'a'));
	const patch = (values) => transport('PATCH', '/databases/cards/cards/grunt', values);
	await patch({ name: 'Brute', gold: 9, _back: back });
	expect((await grunt())._back).toEqual(back);
	expect(Object.fromEntries(changedSinceArt(await grunt(), settings))).toEqual({
		name: 'Grunt',
		gold: '2',
	});
	await expect(patch({ _back: ['1', '/other.png'] })).rejects.toThrow(
		'“_back” can only be removed',
	);
	await patch({ _image: null });
	expect(await grunt()).toMatchObject({ _image: null, _printed: null, _back: back });
	await patch({ _back: null });
	expect((await grunt())._back).toBe(null);
});

it('carries a whole database to another site in one file', async () => {
	await publishCsv(site, CSV, 'cards', { title: 'Skirmish' });
	await transport('PATCH', '/databases/cards/cards/grunt', { name: 'Grunt Élite' });
	await transport('DELETE', '/databases/cards/cards/scout');
	await giveImage('grunt', await uploadImage('grunt.gif', 'a'));
	const knight = await uploadImage('knight.gif', 'b');
	const { settings, ...summary } = await giveImage('knight', knight);
	const cards = await loadCards(summary);
	const owner = await (await browser.newContext()).newPage();
	await logIn(owner, site);
	const saved = owner.waitForEvent('download');
	const panel = await openTab(owner, site, 'cards', 'Settings');
	await panel.getByRole('button', { name: 'Export the whole database' }).click();
	const file = await (await saved).path();
	await owner.goto('about:blank');

	const oldUrl = site.url;
	await site.stop();
	site = await startSite();
	transport = transportOf(site);
	const copy = await uploadImage('copy-of-grunt.gif', 'a');
	await logIn(owner, site);
	await owner.goto(`${site.url}/wp-admin/admin.php?page=kingdom_builder`);
	await owner.getByLabel('Choose a spreadsheet').setInputFiles(file);
	await owner.getByText('The image of 1 card is in this site’s media library.').waitFor();
	expect(await axeViolations(owner, '#kingdom_builder_admin')).toEqual([]);
	await owner.getByRole('button', { name: 'Add as a new database' }).click();
	await owner.getByText('12 cards are live.').first().waitFor();

	const images = { grunt: copy, knight: ['0', oldUrl + knight[1]] };
	expect((await live()).settings).toEqual(settings);
	expect(await loadCards(await live())).toEqual(
		cards.map((card) => ({ ...card, _image: images[card.id] ?? null })),
	);
	expect([(await grunt())._aliases, settings.withdrawn]).toEqual([['Grunt'], ['scout']]);
});
