import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import { encode } from 'uqr';
import { afterAll, expect, it } from 'vitest';
import { encodeShare } from '../../../core/builder/link/army.ts';
import { axeViolations } from '../../support/browser.ts';
import { CSV } from '../../support/cards.ts';
import { block, BLOCK, newPlayer, PHONE, publishCsv } from '../../support/player.ts';
import { IMAGE, startStaticSite } from '../../support/static/site.ts';
import { useBrowser } from '../../support/visits.ts';

const SETTINGS = {
	features: { proxies: true, tabletop: true },
	imagePattern: '/art/{name}.png',
	cardBack: '/art/back.png',
};
const MM = 25.4 / 72;

const { browser, watch } = await useBrowser(/ERR_INTERNET_DISCONNECTED.*\/art\//);
const site = await startStaticSite();
afterAll(site.stop);
await publishCsv(
	site,
	`${CSV}1,Sage,,Unit,,,,,,,${'Reads a long book. '.repeat(50)}`,
	'cards',
	SETTINGS,
);
site.images.add('/art/Grunt.png').add('/art/back.png');
const address = await site.createPage(BLOCK);

const visit = async (url = address, options = {}) =>
	watch(await newPlayer(browser, options)).open(url);

const linkTo = (entries, database = 'cards', page = address) =>
	`${page}#army=${encodeShare({ database, name: 'North', formatKey: 'army', entries })}`;
const entry = (quantity, name, gold) => ({
	id: name.toLowerCase(),
	name,
	quantity,
	values: { gold },
});
const dialogOf = ({ page }) => page.getByRole('dialog');
const panelOf = ({ page }, name) => page.locator(`kb-${name}-panel`);
const armyCount = ({ page }) =>
	page
		.locator('kb-builder')
		.evaluate(({ bus }) => bus.state.armies.filter(({ entries }) => entries.length).length);

async function withArmy(...entries) {
	const player = await visit(linkTo(entries));
	await player.button('Save as a new army').click();
	return player;
}

async function choose(player, item) {
	if (await dialogOf(player).count()) await player.button('Close', 'dialog').click();
	await player.button('More').click();
	await player.button(item, 'dialog').click();
}

async function downloaded(player, kind) {
	const [file] = await Promise.all([
		player.page.waitForEvent('download'),
		player.button(`Download: ${kind}`).click(),
	]);
	return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') };
}

async function expectAccessible({ page }) {
	for (const colours of ['color:#eee;background:#16181d', '']) {
		await page.locator('kb-builder').evaluate((builder, style) => {
			document.body.style.cssText = style;
			builder.dispatchEvent(new Event('pointerenter'));
		}, colours);
		expect(await axeViolations(page, 'kb-builder')).toEqual([]);
	}
}

/** The size of each page, and of each magenta rectangle, in millimetres. */
async function printed({ page }, options = { preferCSSPageSize: true }) {
	const pdf = (await page.pdf(options)).toString('latin1');
	const pages = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)].map(([, ...sides]) =>
		sides.map((side) => side * MM),
	);
	const cards = [];
	for (const [, stream] of pdf.matchAll(/FlateDecode[^>]*>> stream\n(.*?)\nendstream/gs)) {
		const drawing = inflateSync(Buffer.from(stream, 'latin1')).toString('latin1');
		const scales = [[MM, MM]];
		for (const step of drawing.split('\n')) {
			const [a, , , d] = step.split(' ').map((number) => Math.abs(+number));
			const [x, y] = scales.at(-1) ?? [];
			if (step === 'q') scales.push([x, y]);
			else if (step === 'Q') scales.pop();
			else if (step.endsWith(' cm')) scales.splice(-1, 1, [x * a, y * d]);
			else if (step === '0 0 63 88 re') cards.push([63 * x, 88 * y]);
		}
	}
	return { pages, cards };
}

it('shares an army that another player saves once, beside their own', async () => {
	const sender = await visit(address, { permissions: ['clipboard-read', 'clipboard-write'] });
	await sender.add('Grunt', 'Grunt', 'Élan Rider');
	await choose(sender, 'Share');
	await sender.button('Copy link').click();
	await dialogOf(sender).getByText('Link copied.').waitFor();
	const link = await sender.page.evaluate(() => navigator.clipboard.readText());
	const squares = await sender.page.locator('.qr path').getAttribute('d');
	const { data } = encode(link, { boostEcc: true, border: 4 });
	expect([...squares.matchAll(/M(\d+) (\d+)/g)].map(([, x, y]) => y * data.length + +x)).toEqual(
		data.flat().flatMap((dark, place) => (dark ? [place] : [])),
	);
	await expectAccessible(sender);

	const friend = await visit();
	await friend.add('Knight');
	await friend.page.goto(link);
	await friend.button('Save as a new army').click();
	await expect.poll(friend.army).toEqual(['2 Grunt', '1 Élan Rider']);
	await expect.poll(() => friend.page.url()).toBe(address);
	await friend.page.goto(link);
	await friend.button('Open your copy').click();
	await friend.reload();
	await expect.poll(() => armyCount(friend)).toBe(2);
});

it('does not claim to have copied, or to have a QR code, when it cannot', async () => {
	const many = Array.from({ length: 500 }, (_, n) => entry(1, Math.sin(n + 1).toString(36), 1));
	const player = await withArmy(...many);
	await player.page.evaluate(() => Object.defineProperty(navigator, 'clipboard', {}));
	await choose(player, 'Share');
	await player.button('Copy link').click();
	await dialogOf(player).getByText('would not copy the link').waitFor();
	await dialogOf(player).getByText('too large for a QR code').waitFor();
	const selected = await player.page
		.getByLabel('Link to the army')
		.evaluate((box) => box.matches(':focus') && box.selectionEnd - box.selectionStart);
	expect(selected).toBe(linkTo(many).length);
});

it('shows an old link against new cards, and forgets it when turned down', async () => {
	const publish = (rows) => publishCsv(site, `Name,Gold\n${rows}`, 'season');
	await publish('Knight,10\nScout,0\nWyrm,0');
	const page = await site.createPage(block({ database: 'season' }));
	const old = [entry(8, 'Knight', 10), { ...entry(1, 'Spy', 0), id: 'scout' }, entry(1, 'Wyrm', 0)];
	const link = linkTo(old, 'season', page);
	await publish('Knight,11\nScout,0');
	const player = await visit(link, PHONE);
	for (const words of [
		'88 / 80',
		'8 over',
		'Knight 10 → 11 gold',
		'Spy is now called Scout',
		'Wyrm has left the game',
	]) {
		await panelOf(player, 'shared').getByText(words).waitFor();
	}
	await expectAccessible(player);
	expect(await player.smallTargets()).toEqual([]);
	await player.button('Not now').click();
	await expect.poll(() => player.page.url()).toBe(page);
	expect(await armyCount(player)).toBe(0);
});

it('tells namesakes apart where a shared or printed army breaks a rule', async () => {
	const rules = [{ type: 'copies', amount: 1, where: [] }];
	await publishCsv(site, 'Name,Faction\nScout,Gath\nScout,Sylvan', 'twins', { rules });
	const player = await visit(await site.createPage(block({ database: 'twins' })));
	await player.add('Scout (Sylvan)', 'Scout (Sylvan)');
	await choose(player, 'Print');
	const warning = 'At most 1 copy of each card. Now 2: 1 too many. Scout (Sylvan)';
	expect(await player.page.locator('kb-printout .broken').textContent()).toBe(warning);
	await choose(player, 'Share');
	await player.page.goto(await player.page.getByLabel('Link to the army').inputValue());
	await panelOf(player, 'shared').getByText(warning).waitFor();
});

it('explains a link that is cut off or too new, and loses nothing', async () => {
	const player = await visit();
	await player.add('Archer');
	const link = linkTo([entry(2, 'Grunt', 2)]);
	await player.page.goto(link.slice(0, -9));
	await dialogOf(player).getByText('was cut off').waitFor();
	await expectAccessible(player);
	await player.page.goto(link.replace('cards.1.', 'cards.3.'));
	await dialogOf(player).getByText('newer version').waitFor();
	await player.button('Go to the builder').click();
	expect(await player.army()).toEqual(['1 Archer']);
});

it('imports, downloads, shares and prints with the network gone', async () => {
	const player = await visit(address, { permissions: [] });
	await player.page.route('**/art/Grunt.png*', (route) =>
		route.fulfill({ contentType: 'image/svg+xml', body: IMAGE }),
	);
	await player.goOffline();
	await player.paste('2 Grunt\n1 Knigth');
	await player.button(/1 line was not imported/).click();
	await player.button('Add 1 Knight').click();
	await choose(player, 'Download');
	expect((await downloaded(player, 'CSV')).name).toBe('Army.csv');
	await choose(player, 'Name and notes');
	await dialogOf(player).getByLabel('Name', { exact: true }).fill('North');
	await choose(player, 'Download');
	expect(await downloaded(player, 'Text')).toEqual({
		name: 'North.txt',
		text: '2 Grunt\n1 Knight\n',
	});
	expect((await downloaded(player, 'CSV')).text).toMatch(
		/^\ufeffQuantity,Name,Gold,.*\r\n2,Grunt,2,/,
	);
	await dialogOf(player).getByText('so they may be blank: Knight.').waitFor();
	const [deck] = JSON.parse((await downloaded(player, 'Tabletop Simulator')).text).ObjectStates;
	expect(deck.DeckIDs).toEqual([100, 100, 200]);
	expect(deck.CustomDeck[1].FaceURL).toContain(`${site.url}/art/Grunt.png`);
	expect(deck.CustomDeck[1].BackURL).toBe(`${site.url}/art/back.png`);
	await expectAccessible(player);
	await choose(player, 'Share');
	await player.page.getByRole('img', { name: 'QR code of the link' }).waitFor();
	await choose(player, 'Print');
	await player.button('Print the army sheet').click();
	await player.page.getByText('Card data of').first().waitFor({ state: 'attached' });
});

it('prints the sheet alone, and proxies at their true size on both papers', async () => {
	const player = await withArmy(entry(17, 'Grunt', 2), entry(1, 'Sage', 1));
	const { page } = player;
	await page.evaluate(() => (window.print = () => (window.prints = (window.prints ?? 0) + 1)));
	await choose(player, 'Print');
	await player.button('Print the army sheet').click();
	expect(await page.evaluate('prints')).toBe(1);
	await expectAccessible(player);
	await page.emulateMedia({ media: 'print' });
	const sheet = await page.locator('kb-printout .army-sheet').innerText();
	expect(sheet).toMatch(
		/North.*Army · 18 cards.*Card data of \w+ \d+, 20\d\d.*35 \/ 80.*17×\sGrunt/s,
	);
	expect(await page.locator('kb-builder').isVisible()).toBe(false);
	await page.emulateMedia({ media: null });
	expect((await printed(player)).pages).toHaveLength(1);

	await page.getByLabel('What to print').selectOption('Proxies');
	await dialogOf(player).getByText('drawn from their data: Sage.').waitFor();
	// Firefox prints as if there were no containers.
	await page.locator('kb-printout .face').evaluate((face) => (face.style.containerType = 'normal'));
	const hidden = (face) => face.scrollHeight - face.clientHeight;
	expect(await page.locator('kb-printout .face-frame').evaluate(hidden)).toBe(0);
	await expectAccessible(player);
	const near = (sides, digits) => sides.map((side) => expect.closeTo(side, digits));
	for (const [paper, size] of Object.entries({ A4: [210, 297], Letter: [215.9, 279.4] })) {
		await page.getByLabel('Paper').selectOption(paper);
		expect(await printed(player)).toEqual({
			pages: Array(2).fill(near(size, 0)),
			cards: Array(17).fill(near([63, 88], 0)),
		});
	}
	await player.button('Close', 'dialog').click();
	await page.locator('kb-printout').waitFor({ state: 'detached' });
	expect(await page.evaluate(() => document.adoptedStyleSheets.length)).toBe(0);
});

it('fits proxies on A4 where the browser keeps its own margins, and on Letter with those it names', async () => {
	const player = await withArmy(entry(18, 'Grunt', 2));
	const { page } = player;
	await choose(player, 'Print');
	await page.getByLabel('What to print').selectOption('Proxies');
	await dialogOf(player).getByText('in portrait, with margins of 5 mm or less').waitFor();
	for (const [format, side, end] of [
		['A4', '10mm', '15mm'],
		['Letter', '5mm', '5mm'],
	]) {
		await page.getByLabel('Paper').selectOption(format);
		await page.locator('kb-printout img').nth(17).waitFor({ state: 'attached' });
		await page.evaluate(() => {
			const [sheet] = document.adoptedStyleSheets;
			sheet.deleteRule([...sheet.cssRules].findIndex((rule) => rule instanceof CSSPageRule));
		});
		const margin = { left: side, right: side, top: end, bottom: end };
		const { pages, cards } = await printed(player, { format, margin });
		expect(pages).toHaveLength(2);
		expect(cards).toEqual(Array(18).fill([expect.closeTo(63, 0), expect.closeTo(88, 0)]));
	}
});

it('warns of images that Tabletop Simulator cannot read, whatever their addresses say', async () => {
	const settings = { ...SETTINGS, imagePattern: '/?art={name}', cardBack: '/?art=Back' };
	await publishCsv(site, CSV, 'art', settings);
	const player = watch(await newPlayer(browser));
	const jpeg = (colours) => Buffer.from(`ffd8ffc00011080058003f0${colours}`, 'hex');
	const files = { Grunt: IMAGE, Archer: jpeg(4), Knight: jpeg(3), Back: IMAGE };
	await player.page.route(/\?art=/, (route) => {
		const file = files[new URL(route.request().url()).searchParams.get('art')];
		// These JPEGs are only headers, which the page could not show.
		const body = route.request().resourceType() === 'image' ? IMAGE : file;
		return route.fulfill({ contentType: 'image/svg+xml', body });
	});
	await player.open(await site.createPage(block({ database: 'art' })));
	await player.add('Grunt', 'Archer', 'Knight');
	const cautions = () => player.page.locator('.cautions p').allInnerTexts();
	await choose(player, 'Download');
	await expect
		.poll(cautions)
		.toEqual([
			expect.stringMatching(/only PNG and JPG.*: Grunt\.$/),
			expect.stringMatching(/CMYK.*: Archer\.$/),
			expect.stringMatching(/card back is not a PNG or JPG/),
		]);
	Object.assign(files, { Grunt: jpeg(3), Archer: jpeg(1), Back: jpeg(4) });
	await choose(player, 'Download');
	await expect.poll(cautions).toEqual([expect.stringMatching(/card back is a CMYK image/)]);
});

it('offers only what the owner allows', async () => {
	await publishCsv(site, CSV, 'plain', { features: { csv: false } });
	const page = await site.createPage(block({ database: 'plain' }));
	const player = await visit(page);
	await player.add('Grunt');
	await choose(player, 'Download');
	await expect
		.poll(() => panelOf(player, 'files').locator('h3').allTextContents())
		.toEqual(['Text']);
	await choose(player, 'Print');
	await player.button('Print the army sheet').waitFor();
	expect(await dialogOf(player).getByRole('combobox').count()).toBe(0);
});
