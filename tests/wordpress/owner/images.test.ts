import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, beforeEach, expect, it, onTestFinished } from 'vitest';
import { card } from '../../../core/testing/cards.ts';
import { axeViolations } from '../../support/browser.ts';
import { openTab } from '../../support/owner.ts';
import { startSite } from '../../support/site.ts';
import { ownerFixture, SCREEN } from './fixture.ts';

const owner = ownerFixture({ subdirectory: true });
const UPLOAD = /(\/|%2F)v1(\/|%2F)images(&|\?|$)/;
const MEGABYTE = 1024 * 1024;
let seed = 1;

/** As on a cheap host, with a plugin that converts uploads. */
const makeCheap = ({ dir }) =>
	writeFileSync(
		join(dir, 'wp-content/mu-plugins/webp.php'),
		`<?php add_filter( 'image_editor_output_format', fn() => array( 'image/jpeg' => 'image/webp', 'image/png' => 'image/webp' ) );
		add_filter( 'upload_size_limit', fn() => ${MEGABYTE} );`,
	);
beforeAll(() => makeCheap(owner.site));

// An upload is a dozen requests, and the embedded WordPress takes seconds over each.
beforeEach(() => owner.page.setDefaultTimeout(120_000));

/** Writes a folder of pictures that all differ. Each is given by its width, or as text. */
async function makeFolder(name, files) {
	const folder = join(owner.site.dir, 'folders', name);
	for (const [path, width] of Object.entries(files)) {
		const type = /\.jpg$/i.test(path) ? 'image/jpeg' : 'image/png';
		const bytes =
			typeof width === 'string'
				? width
				: Buffer.from(await owner.page.evaluate(noise, [width, type, seed++]), 'base64');
		mkdirSync(dirname(join(folder, path)), { recursive: true });
		writeFileSync(join(folder, path), bytes);
	}
	return folder;
}

/** Noise does not compress, so a PNG of 600 by 840 has over a megabyte. */
function noise([width, type, state]) {
	const canvas = Object.assign(document.createElement('canvas'), { width, height: width * 1.4 });
	const image = new ImageData(canvas.width, canvas.height);
	for (let place = 0; place < image.data.length; place++) {
		state = (state * 48271) % 2147483647;
		image.data[place] = place % 4 === 3 ? 255 : state % 256;
	}
	canvas.getContext('2d').putImageData(image, 0, 0);
	return canvas.toDataURL(type).split(',')[1];
}

async function dropFolder(tab, folder) {
	const { x, y } = await tab.getByText('Drop a folder').boundingBox();
	const input = await owner.page.context().newCDPSession(owner.page);
	const data = { items: [], files: [folder], dragOperationsMask: 1 };
	for (const type of ['dragEnter', 'dragOver', 'drop']) {
		await input.send('Input.dispatchDragEvent', { type, x, y, data });
	}
}

/** What a site serves at an address. */
async function served(address, site = owner.site) {
	const response = await fetch(new URL(address, site.url));
	const bytes = Buffer.from(await response.arrayBuffer());
	const size = await owner.page.evaluate(async (base64) => {
		const data = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
		const { width, height } = await createImageBitmap(new Blob([data]));
		return [width, height];
	}, bytes.toString('base64'));
	return { type: response.headers.get('Content-Type'), bytes, size };
}

/** Sends a file as the screen does. */
async function post(site, { as, bytes, name, fingerprint = 'a'.repeat(32) }) {
	const form = new FormData();
	form.set('file', new Blob([bytes]), name);
	form.set('title', 'A');
	form.set('fingerprint', fingerprint);
	const encoded = new Response(form);
	const headers = { 'Content-Type': encoded.headers.get('Content-Type') };
	return site.rest('POST', '/kingdom-builder/v1/images', await encoded.bytes(), { as, headers });
}

const attachments = async () =>
	Number(await owner.site.php("echo wp_count_posts( 'attachment' )->inherit;"));
const images = async () =>
	Object.fromEntries((await owner.cards()).map(({ id, _image }) => [id, _image]));
const press = (tab, name) => tab.getByRole('button', { name, exact: true }).click();
const rowsOf = (table) =>
	table
		.locator('tbody tr')
		.evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.innerText)));

it('matches a dropped folder to cards, and scales what the host would refuse', async () => {
	const { page, site } = owner;
	await owner.seed([
		card('Ogre’s Club', { id: 'club' }),
		card('Snatch', { id: 'red', faction: 'Red' }),
		card('Snatch', { id: 'blue', faction: 'Blue' }),
		card('Titan'),
		card('Wisp'),
	]);
	const folder = await makeFolder('art', {
		"items/Ogre's_Club.jpg": 400,
		'snatch-red.png': 100,
		'Snatch.png': 100,
		'TITAN.png': 700,
		'Wisp.png': 'Not a picture',
		'Nobody.png': 100,
		'.DS_Store': 'x',
	});
	const before = await attachments();
	const tab = await openTab(page, site, 'cards', 'Images');
	await tab.getByText('Drop a folder').waitFor();
	await dropFolder(tab, folder);
	await tab.getByText('4 files match a card.').waitFor();
	expect(await rowsOf(tab.getByRole('table', { name: '2 files are left out' }))).toEqual([
		['art/Nobody.png', 'No card has this name.'],
		['art/Snatch.png', expect.stringContaining('Snatch (Blue), Snatch (Red)')],
	]);
	expect(await axeViolations(page, SCREEN)).toEqual([]);
	await tab.getByRole('button', { name: 'Upload 4 images' }).dblclick();
	await tab.getByText('3 images are live. 1 was scaled down to fit.').waitFor();
	expect(await rowsOf(tab.getByRole('table', { name: '1 file failed' }))).toEqual([
		['art/Wisp.png', expect.stringContaining('damaged')],
	]);
	expect(await attachments()).toBe(before + 3);

	const { club, red, blue, titan, wisp } = await images();
	expect([blue, wisp, red.length]).toEqual([null, null, 2]);
	expect(club[1]).toMatch(/^\/blog\/wp-content\/uploads\/.*\.jpg$/);
	expect(
		(await served(club[1])).bytes.equals(readFileSync(join(folder, "items/Ogre's_Club.jpg"))),
	).toBe(true);
	const { type, bytes, size } = await served(titan[1]);
	expect([type, bytes.length < MEGABYTE, size[0] > 400]).toEqual(['image/png', true, true]);
	expect(size[1] / size[0]).toBeCloseTo(1.4, 1);
});

it('uploads nothing twice through a stop, a reload, a lost answer, a 413 and a 409', async () => {
	const { page, site } = owner;
	const cards = [...'ABCDE'].map((name) => card(name));
	await owner.seed(cards);
	const folder = await makeFolder('set', {
		'A.png': 50,
		'B.png': 50,
		'C.png': 50,
		'D.png': 50,
		'E.png': 400,
	});
	const before = await attachments();
	let tab = await openTab(page, site, 'cards', 'Images');
	let requests = 0;
	const troubles = {
		1: (route) => press(tab, 'Stop').then(() => route.continue()),
		// The site keeps C, but its answer never reaches the screen.
		3: async (route) => {
			await page.evaluate(() => (window.loseAnswer = true));
			await route.continue();
		},
		5: (route) => route.fulfill({ status: 413, contentType: 'text/html', body: '<h1>413</h1>' }),
	};
	await page.route(UPLOAD, (route) => (troubles[++requests] ?? (() => route.continue()))(route));
	await page.evaluate(() => {
		const { fetch } = window;
		window.fetch = async (...request) => {
			const response = await fetch(...request);
			if (window.loseAnswer) throw new TypeError('Failed to fetch');
			return response;
		};
	});

	await tab.getByLabel('Choose a folder').setInputFiles(folder);
	await press(tab, 'Upload 5 images');
	await tab.getByText('1 image is live. 4 files are still to go.').waitFor();
	await press(tab, 'Continue');
	await tab.getByText('The site could not be reached').waitFor();
	expect(Object.values(await images()).map(Boolean)).toEqual([true, false, false, false, false]);
	expect(await attachments()).toBe(before + 3);

	tab = await openTab(page, site, 'cards', 'Images');
	const rival = async (route) => {
		const theirs = (await owner.cards()).map((one) => ({ ...one, gold: 9 }));
		await owner.seed(theirs, { base: (await owner.summary()).revision });
		await route.continue();
	};
	await page.route(/revisions/, rival, { times: 1 });
	await tab.getByLabel('Choose a folder').setInputFiles(folder);
	await press(tab, 'Upload 5 images');
	await tab
		.getByText('5 images are live. 3 were in the media library already. 1 was scaled')
		.waitFor();
	owner.expectFailedRequests(413, 409);
	expect([requests, await attachments()]).toEqual([6, before + 5]);
	expect(
		(await owner.cards()).map(({ gold, _image }) => [gold, _image[1].split('/').at(-1)]),
	).toEqual([...'ABCDE'].map((name) => [9, `${name}.png`]));
});

it('saves the address and the column, and reports the cards with no image', async () => {
	const { page, site } = owner;
	const { origin } = new URL(site.url);
	await owner.seed([
		card('=Sum', { id: 'sum', faction: 'Gath', text: 'lost one.png' }),
		card('Bare'),
		card('King’s Guard', { id: 'guard', faction: 'Arengard' }),
		card('Signed', { text: `${origin}/art/signed?key=a%2Bb` }),
	]);
	const picture = {
		contentType: 'image/svg+xml',
		body: '<svg xmlns="http://www.w3.org/2000/svg"/>',
	};
	await page.route(/:\d+\/(art|images|files)\//, async (route) => {
		const url = route.request().url();
		const there = /\/art\/(Arengard\/King(%27|')s%20Guard\.svg|signed\?key=a%2Bb$)/.test(url);
		await route.fulfill(there ? picture : { status: 404 });
	});
	const tab = await openTab(page, site, 'cards', 'Images');
	await tab.getByLabel('Image address').fill('/art/');
	await press(tab, '{faction}');
	await page.keyboard.type('/{name}.svg');
	await tab.getByText('The image is there.').waitFor();
	await tab.getByLabel('Image column').selectOption('Text');
	await tab.getByLabel('Folder for its file names').fill('/files');
	await press(tab, 'Save settings');
	await tab.getByText('Settings saved.').waitFor();
	const { revision, settings } = await owner.summary();
	expect(settings).toMatchObject({
		imagePattern: '/art/{faction}/{name}.svg',
		imageField: 'text',
		imageFolder: '/files',
	});
	await tab.getByText(`?v=${revision}`).waitFor();

	await press(tab, 'Check every card');
	await tab.getByText('2 cards have no image.', { exact: true }).waitFor();
	const tried = `${origin}/files/lost%20one.png?v=${revision}\n${origin}/art/Gath/%3DSum.svg?v=${revision}`;
	expect(await rowsOf(tab.getByRole('table'))).toEqual([
		['=Sum', tried],
		['Bare', 'It has no address.'],
	]);
	expect(await axeViolations(page, SCREEN)).toEqual([]);
	const saved = page.waitForEvent('download');
	await press(tab, 'Download as CSV');
	expect(readFileSync(await (await saved).path(), 'utf8')).toBe(
		`\ufeff"Card","Address tried"\r\n"'=Sum","${tried}"\r\n"Bare",""\r\n`,
	);
});

it('takes only images, and only from a writer who may upload files', async () => {
	const { site } = owner;
	const png = readFileSync(join(await makeFolder('one', { 'a.png': 20 }), 'a.png'));
	const upload = async (as, file) =>
		(await post(site, { as, bytes: png, name: 'a.png', ...file })).status;
	const lookUp = async (as) =>
		(
			await site.rest(
				'POST',
				'/kingdom-builder/v1/images/lookup',
				{ fingerprints: ['a'.repeat(32)] },
				{ as },
			)
		).status;
	const before = await attachments();
	for (const [as, status] of Object.entries({ anonymous: 401, subscriber: 403, editor: 403 })) {
		expect([await upload(as), await lookUp(as)]).toEqual([status, status]);
	}
	await site.php("get_role( 'subscriber' )->add_cap( 'manage_options' );");
	expect([await upload('subscriber'), await lookUp('subscriber')]).toEqual([403, 403]);
	expect(await upload('admin', { bytes: 'Only text, whatever the name says' })).toBe(400);
	expect(await upload('admin', { name: 'a.txt' })).toBe(400);
	expect(await upload('admin', { fingerprint: 'a' })).toBe(400);
	expect(await upload('admin', { bytes: Buffer.alloc(MEGABYTE + 1) })).toBe(413);
	expect(await attachments()).toBe(before);
	expect([await upload('admin'), await upload('admin')]).toEqual([201, 200]);
	expect(await attachments()).toBe(before + 1);
});

// A native PHP may lack GD, and WordPress then makes no copies. The embedded one always has it.
it('makes a small copy of the same type, whatever another plugin prefers', async () => {
	const site = await startSite({ kind: 'embedded' });
	onTestFinished(site.stop);
	makeCheap(site);
	const bytes = readFileSync(join(await makeFolder('large', { 'a.jpg': 400 }), 'a.jpg'));
	const [, whole, small] = (await post(site, { bytes, name: 'a.jpg' })).body.image;
	expect((await served(whole, site)).bytes.equals(bytes)).toBe(true);
	expect(await served(small, site)).toMatchObject({ type: 'image/jpeg', size: [320, 448] });
});
