import { readFileSync } from 'node:fs';
import { afterAll, expect, it } from 'vitest';
import { installReference } from '../../../presets/reference/install.ts';
import { builtContent } from '../../../tools/content/build.ts';
import { axeViolations, launchBrowser } from '../../support/browser.ts';
import { transportOf } from '../../support/player.ts';
import { newReader, PHONE, TABLET, turned } from '../../support/reader.ts';
import { startStaticSite } from '../../support/static/site.ts';

const [site, browser] = await Promise.all([startStaticSite(), launchBrowser()]);
afterAll(() => Promise.all([browser.close(), site.stop()]));
const { link: address } = await installReference(transportOf(site), builtContent);
const reader = await newReader(browser, address);

const surges = new TextDecoder()
	.decode(await builtContent('wild-magic.csv'))
	.split('\n')
	.slice(1);
const axe = () => axeViolations(reader.page, 'kb-reference');

async function tellStories(check) {
	const { tap, texts, go } = reader;
	await go('sheet=home');
	await check();
	await tap(/^Spells \d/, /^Cantrip/, /^Acid Splash/);
	await expect
		.poll(() => texts('dd'))
		.toEqual([
			'Cantrip',
			'Conjuration',
			'Sorcerer, Wizard',
			'1 action',
			'60 feet',
			'V, S',
			'Instantaneous',
			'No',
			'No',
		]);
	await check();

	await go('sheet=home');
	await tap(/^Dice d/, 'd20');
	expect((await texts('.latest .total'))[0]).toMatch(/^([1-9]|1\d|20)$/);
	await check();

	await go('sheet=home');
	await tap(/^Wild Magic/, /^House Rules/);
	const [rolled, name] = await texts('.latest :is(.total, .outcome-name)');
	expect(name).toBe(surges[Math.ceil(rolled / 2) - 1].split(',')[1]);
	await check();
}

// The page is laid out for a new size a frame after it has turned.
const fits = () => expect.poll(reader.overflow).toEqual([]);

it('reaches a spell, a d20 and a wild magic roll in three taps, and axe finds nothing', async () => {
	await tellStories(async () => expect([await reader.overflow(), await axe()]).toEqual([[], []]));
});

it.each([
	['phone', PHONE, 1],
	['tablet', TABLET, 2],
])('survives spam taps on a turning %s, and works both ways up', async (_, size, seed) => {
	const { page, sheet } = reader;
	const random = () => (seed = (seed * 48_271 + 11) % 2_147_483_647) / 2_147_483_647;
	for (const [turn, start] of [
		'group/0',
		'entry/teleport',
		'dice',
		'table/wild-magic',
		'home',
		'dice',
	].entries()) {
		await reader.go(`sheet=${start}`);
		const turning = page.setViewportSize(turn % 2 ? size : turned(size));
		// In the page, where taps can come faster than frames, and land only on the sheet.
		await sheet.evaluate(
			async ({ shadowRoot }, draws) => {
				for (const draw of draws) {
					const within = shadowRoot.querySelector('dialog[open]') ?? shadowRoot;
					const targets = within.querySelectorAll('a, button, summary');
					const target = targets[Math.floor(draw * targets.length)];
					for (let taps = 0; taps <= (draw * 1000) % 2; taps++) target?.click();
					await new Promise((resolve) => setTimeout(resolve));
				}
			},
			Array.from({ length: 15 }, random),
		);
		await turning;
		await fits();
		await page.keyboard.press('Escape');
	}
	for (const viewport of size === PHONE ? [turned(size)] : [size, turned(size)]) {
		await page.setViewportSize(viewport);
		await tellStories(fits);
	}
	await page.setViewportSize(PHONE);
	expect(reader.errors).toEqual([]);
});

it('searches, rolls and hands over a note offline, and Back retraces it', async () => {
	const { page, sheet, tap, texts, title } = reader;
	await reader.go('sheet=browse');
	await reader.reload();
	await page.context().setOffline(true);
	await sheet.getByLabel('Classes').selectOption('Druid');
	await sheet.getByLabel('School').selectOption('Conjuration');
	await sheet.getByLabel('Search').fill('thorns');
	await tap(/^Wall of Thorns/, 'Roll 7d8');
	const faces = (await texts('.slip .face')).map(Number);
	expect([faces.length, await texts('.slip .total')]).toEqual([
		7,
		[`${faces.reduce((a, b) => a + b)}`],
	]);
	await tap('Open the roll as a note');
	expect(await sheet.getByRole('dialog').boundingBox()).toEqual({ x: 0, y: 0, ...PHONE });
	expect(await axe()).toEqual([]);
	await page.goBack();
	await sheet.getByRole('dialog').waitFor({ state: 'hidden' });
	expect(await title()).toBe('Wall of Thorns');
	await page.goBack();
	expect(await sheet.getByLabel('Search').inputValue()).toBe('thorns');

	await tap('Home', /^Magic Items/, 'Roll d400');
	expect(await texts('.latest .outcome-name')).not.toEqual([]);
	await tap('Dice');
	await sheet.getByLabel('Type a roll').fill('4d1kh3');
	await page.keyboard.press('Enter');
	expect(await texts('.latest :is(.total, .serial)')).toEqual(['3', 'Roll no. 3']);
	await page.context().setOffline(false);
	expect(reader.errors).toEqual([]);
});

it('keeps a list, shares it and restores it', async () => {
	const { page, sheet, tap, texts } = reader;
	await reader.go('sheet=entry/fireball');
	await tap('Add to a list');
	await sheet.getByLabel('Name of a new list').fill('<b>Tonight');
	await tap('Add', 'Home', /^Wild Magic/, 'Add to a list');
	await sheet.getByLabel('<b>Tonight').check();
	await reader.reload();
	const saving = page.waitForEvent('download');
	await tap('Lists', 'Back up all', /^<b>Tonight/, 'Share');
	const link = await sheet.getByLabel('Link to the list').inputValue();
	expect(await axe()).toEqual([]);
	await tap('Delete');
	const buffer = readFileSync(await (await saving).path());
	await sheet
		.locator('[type=file]')
		.setInputFiles({ name: 'lists.json', mimeType: 'application/json', buffer });
	await expect.poll(() => texts('.names small')).toEqual(['2 entries']);

	const friend = await newReader(browser, link);
	await friend.tap('Save a copy');
	await friend.sheet.getByRole('button', { name: 'Rename' }).waitFor();
	expect(await friend.texts('.names span')).toEqual(['Fireball', 'Wild Magic']);
	expect([...reader.errors, ...friend.errors]).toEqual([]);
});
