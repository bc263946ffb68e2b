import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Locator, Page } from 'playwright-core';
import { launchBrowser, logIn } from '../../tests/support/browser.ts';
import * as owner from '../../tests/support/owner.ts';
import { type Site, startSite } from '../../tests/support/site.ts';
import { build } from '../build/build.ts';
import { ROOT } from '../paths.ts';
import { runTool } from '../problem.ts';
import { setUpSite } from '../start/first-run.ts';

const DESKTOP = { viewport: { width: 1440, height: 860 } };
const PHONE = { viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true };
const ARMY = `Anwyn
2 Blade Dancer
Briar Guard
3 Centaur Outrider
Dryad
2 Elder Bear
Emerald Drake`;

/** WordPress takes the direction from its own language pack, which this site lacks. */
const ARABIC = `<?php add_filter( 'locale', fn() => 'ar' ); $GLOBALS['text_direction'] = 'rtl';`;

const press = (within: Page | Locator, name: string | RegExp) =>
	within.getByRole('button', { name, exact: true }).first().click();

async function shoot(name: string, subject: Page | Locator): Promise<void> {
	const page = 'page' in subject ? subject.page() : subject;
	await page.mouse.move(-1, -1);
	// Card art and panels load on demand, with nothing to announce that they have all arrived.
	await page.waitForTimeout(2000);
	const path = join(ROOT, `docs/images/${name}.webp`);
	await subject.screenshot({ path, quality: 80, animations: 'disabled' });
	console.log(path);
}

async function buildArmy(page: Page, url: string): Promise<Locator> {
	await page.goto(url);
	const builder = page.locator('kb-builder');
	await builder.locator('kb-card-list [data-id]').first().waitFor();
	await page.evaluate(`navigator.clipboard.readText = async () => ${JSON.stringify(ARMY)}`);
	await press(builder, 'Import');
	await builder.locator('kb-army [data-id]').first().waitFor();
	await page.reload(); // Puts the notices away.
	await builder.locator('kb-card-list [data-id="anwyn"] bdi').click();
	return builder;
}

async function playerPages(browser: Browser, { url }: Site): Promise<Page> {
	const page = await browser.newPage(DESKTOP);
	const builder = await buildArmy(page, url);
	await shoot('builder', builder);
	await press(builder, 'Share');
	await shoot('sharing', page.getByRole('dialog', { name: 'Share the army' }));

	await page.goto(`${url}/?kingdom_builder_card=demo/grunt`);
	await shoot('card-page', page);

	await page.goto(`${url}/?pagename=spellbook-35`);
	await page.getByRole('tab', { name: 'Prepared' }).click();
	await page.locator('kb-card-list').getByText('Cinder Fan').click();
	await shoot('spellbook', page.locator('kb-spellbook'));

	const storageState = await page.context().storageState({ indexedDB: true });
	const phone = await browser.newPage({ ...PHONE, storageState });
	await phone.goto(url);
	await shoot('phone', phone.locator('kb-builder'));
	await phone.goto(`${url}/?pagename=game-masters-sheet#sheet=entry/fireball`);
	await phone.locator('kb-reference').evaluate((sheet) => sheet.scrollIntoView());
	await shoot('sheet', phone);
	return page;
}

async function ownerPages(browser: Browser, site: Site): Promise<void> {
	const page = await browser.newPage(DESKTOP);
	await logIn(page, site);
	const canvas = await owner.openEditor(page, site);
	await canvas.getByRole('textbox', { name: 'Add title' }).fill('Your first army');
	await owner.insertBlock(page);
	await page.getByRole('tab', { name: 'Block', exact: true }).click();
	await page.getByLabel('Budget', { exact: true }).fill('50');
	await shoot('block-editor', page);

	const first = readFileSync(join(ROOT, 'demo/cards.csv'), 'utf8');
	const second = first
		.replace(/^(Grunt,.*?,Unit),2/m, '$1,3')
		.replace(/^Archer,/m, 'Longbowman,')
		.concat('Stone Giant,Armor 2.,Unit,13,5,1,2,11,,Gath,,\n');
	const screen = await owner.openScreen(page, site);
	await owner.chooseFile(page, { name: 'season-1.csv', buffer: Buffer.from(first) });
	await screen.getByLabel('Title', { exact: true }).fill('My game');
	await owner.publishReview(page);
	await owner.openTab(page, site, 'cards', 'Upload');
	await owner.chooseFile(page, { name: 'season-2.csv', buffer: Buffer.from(second) });
	await shoot('upload-review', page);
	await owner.publishReview(page);

	await owner.openTab(page, site, 'cards', 'Fields');
	await shoot('fields', page);

	const rules = await owner.openTab(page, site, 'cards', 'Rules');
	await press(rules, 'Copies of a card');
	const rule = rules.locator('.kb-row-details');
	await press(rule, 'Add a condition');
	await press(rule, /^Values/);
	await page.getByRole('checkbox', { name: 'Unit', exact: true }).check();
	await page.keyboard.press('Escape');
	await rule.evaluate((editor) => editor.scrollIntoView({ block: 'center' }));
	await shoot('rules', page);
	await press(rules, 'Save changes');
	await rules.getByText('Changes saved.').waitFor();

	await owner.openTab(page, site, 'cards', 'History');
	await shoot('history', page);
}

await runTool(async () => {
	await build();
	const site = await startSite();
	const browser = await launchBrowser();
	try {
		await setUpSite({ ...site, constants: {} });
		const player = await playerPages(browser, site);

		const plugins = join(site.dir, 'wp-content/mu-plugins');
		mkdirSync(plugins, { recursive: true });
		writeFileSync(join(plugins, 'arabic.php'), ARABIC);
		await player.goto(site.url);
		await player.locator('kb-card-list [data-id="anwyn"] bdi').click();
		await shoot('right-to-left', player.locator('kb-builder'));
		writeFileSync(join(plugins, 'arabic.php'), '');

		await ownerPages(browser, site);
	} finally {
		await Promise.all([browser.close(), site.stop()]);
	}
});
