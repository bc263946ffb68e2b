import { afterAll, expect, it } from 'vitest';
import { listDatabases, loadCards } from '../../../core/publish/index.ts';
import { axeViolations } from '../../support/browser.ts';
import { CSV } from '../../support/cards.ts';
import { BLOCK, newPlayer, PHONE, publishCsv, transportOf } from '../../support/player.ts';
import { startStaticSite } from '../../support/static/site.ts';
import { useBrowser } from '../../support/visits.ts';

const { browser, watch } = await useBrowser();
const site = await startStaticSite();
afterAll(site.stop);
await publishCsv(site, CSV);
const cards = await loadCards((await listDatabases(transportOf(site)))[0]);
const entries = Object.entries({ 'Kaar’thul': 1, Grunt: 4 }).map(([name, quantity]) => ({
	id: cards.find((card) => card.name === name).id,
	name,
	quantity,
}));
await publishCsv(site, CSV, 'cards', {
	starters: [{ name: 'Horde', description: 'Many cheap bodies.', entries }],
});
const url = await site.createPage(BLOCK);

const visit = async (options = {}) => watch(await newPlayer(browser, options)).open(url);
const isLegal = ({ page }) =>
	page.locator('kb-builder').evaluate(({ bus }) => bus.state.verdict.legal);

it('gives a mouse a legal army with a hero, and its cards, in three presses', async () => {
	const player = await visit();
	expect(await axeViolations(player.page)).toEqual([]);
	await player.button(/^Choose your Hero/).click();
	await player.page.locator('kb-leader-panel li').click();
	await player.button(/^Show only cards that Kaar’thul can take/).click();
	expect([await player.army(), await isLegal(player)]).toEqual([['1 Kaar’thul'], true]);
	await expect.poll(player.cards).not.toContain('Archer');
	expect(await player.cards()).toContain('Grunt');
});

it('gives a finger a legal starter army in three presses', async () => {
	const player = await visit(PHONE);
	const { page } = player;
	await page.getByRole('tab', { name: 'Army' }).tap();
	await player.button(/^Open a starter army/).tap();
	await player.button(/^Horde Many cheap bodies/).waitFor();
	expect([await player.smallTargets(), await axeViolations(page)]).toEqual([[], []]);
	await player.button(/^Horde/).tap();
	await expect.poll(player.army).toEqual(['1 Kaar’thul', '4 Grunt']);
	expect([await isLegal(player), await axeViolations(page)]).toEqual([true, []]);
});

it('gives a keyboard a legal army in three presses, and never drops the focus', async () => {
	const player = await visit({ viewport: PHONE.viewport });
	const { page } = player;
	const focused = (selector) => page.locator(`${selector}:focus`).waitFor();
	const tabTo = async (selector) => {
		for (let stops = 0; stops < 8 && !(await page.locator(`${selector}:focus`).count()); stops++)
			await page.keyboard.press('Tab');
	};
	await tabTo('[role=tab]');
	await page.keyboard.press('ArrowRight');
	await tabTo('.way');
	await page.keyboard.press('Enter');
	await focused('kb-leader-panel li button');
	await page.keyboard.press('Enter');
	await focused('kb-army [role=grid]');
	expect([await player.army(), await isLegal(player)]).toEqual([['1 Kaar’thul'], true]);
	await tabTo('.way');
	await page.keyboard.press('Enter');
	await focused('#cards-tab[aria-selected=true]');
});

/** The rows in full view, and the controls and lines that are covered, cut or more than a line. */
const measure = ({ page }) =>
	page.locator('kb-army').evaluate(({ shadowRoot: root }) => {
		const all = (selector) =>
			[...root.querySelectorAll(selector)].filter((one) => one.checkVisibility());
		const isClear = (element) => {
			const { top, bottom, left, width } = element.getBoundingClientRect();
			return [top + 2, bottom - 2].every((y) =>
				element.contains(root.elementFromPoint(left + width / 2, y)),
			);
		};
		const format = root.querySelector('[aria-label=Format]');
		const whole = root.querySelector('.options').appendChild(format.cloneNode(true));
		whole.style.position = 'fixed';
		const isCut = format.offsetWidth < whole.offsetWidth;
		whole.remove();
		return {
			rows: all('.row').filter(isClear).length,
			lines: all('.message').length,
			faults: [
				...all('.top button, select, .foot button, .message').filter((one) => !isClear(one)),
				...all('.message:not(:has([open]))').filter((one) => one.offsetHeight > 44),
				...all('h2 .cut').filter((one) => one.scrollWidth > one.clientWidth),
				...(isCut ? [format] : []),
			].map((one) => one.textContent.trim()),
		};
	});

it('keeps five rows and every control in view, under warnings and a notice', async () => {
	for (const [hasTouch, ...sizes] of [
		[false, [1440, 900, 0], [1280, 800, 120], [1280, 600, 0], [800, 720, 0]],
		[true, [375, 700, 0], [844, 390, 0], [768, 1024, 0]],
	]) {
		const player = await visit({ hasTouch, isMobile: hasTouch, permissions: [] });
		const { page } = player;
		await page.getByLabel('Format').selectOption('kingdom');
		await player.paste('2 Kaar’thul\nGrunt\nArcher\nKnight\nScout\nPikeman\nHit/Run\n1 Wyvern');
		await player.button(/1 line was not imported/).waitFor();
		for (const [width, height, belowFold] of sizes) {
			await page.setViewportSize({ width, height });
			if (width === 375) await page.getByRole('tab', { name: 'Army' }).tap();
			const look = async () => {
				await page.locator('kb-builder').evaluate((builder) => builder.scrollIntoView());
				await page.evaluate((by) => scrollBy(0, -by), belowFold);
				const { rows, ...rest } = await measure(player);
				return { size: `${width} × ${height}`, rows: Math.min(rows, 5), ...rest };
			};
			const sound = { size: `${width} × ${height}`, rows: 5, lines: 2, faults: [] };
			await expect.poll(look).toEqual(sound);
			const warnings = page.locator('kb-army .broken summary').first();
			await warnings.click();
			await expect.poll(look).toEqual({ ...sound, lines: expect.any(Number) });
			await warnings.click();
		}
	}
});
