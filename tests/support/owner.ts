import type { FrameLocator, Page } from 'playwright-core';
import type { Site } from './site.ts';

/** Steps that an owner takes in the browser. The page must be logged in: see `logIn`. */

type Address = Pick<Site, 'url'>;

export interface Upload {
	name: string;
	buffer: Buffer;
}

/** A bound on hangs. The embedded WordPress on a busy machine takes many seconds a page. */
const SLOW = { timeout: 120_000 };

const visit = (page: Page, site: Address, path: string) =>
	page.goto(`${site.url}/wp-admin/${path}`, SLOW);

const fileInput = (page: Page) => page.getByLabel('Choose a spreadsheet').filter({ visible: true });

export async function installZip(page: Page, site: Address, zipPath: string): Promise<void> {
	await visit(page, site, 'plugin-install.php?tab=upload');
	await page.getByLabel('Plugin zip file').setInputFiles(zipPath, SLOW);
	await page.getByRole('button', { name: 'Install Now' }).click(SLOW);
	await page.getByRole('link', { name: 'Activate Plugin' }).click(SLOW);
	await page.getByText('Plugin activated.').waitFor(SLOW);
}

/** Opens the owner's screen and returns its root, once it has loaded. */
export async function openScreen(page: Page, site: Address) {
	await visit(page, site, 'admin.php?page=kingdom_builder');
	const screen = page.locator('#kingdom_builder_admin');
	await fileInput(page).waitFor(SLOW);
	return screen;
}

/** Opens a database's tab, such as `Rules`, and returns its panel. */
export async function openTab(page: Page, site: Address, slug: string, tabName: string) {
	const place = `database=${slug}&tab=${tabName.toLowerCase()}`;
	await visit(page, site, `admin.php?page=kingdom_builder&${place}`);
	const panel = page.getByRole('tabpanel', { name: new RegExp(`^${tabName}$`, 'i') });
	await panel.waitFor(SLOW);
	return panel;
}

/** On the owner's screen, chooses a file and waits for its review. */
export async function chooseFile(page: Page, file: Upload): Promise<void> {
	await fileInput(page).setInputFiles({ ...file, mimeType: 'text/csv' });
	await reviewed(page);
}

/** Waits until the open review has taken in the last choice. */
export async function reviewed(page: Page): Promise<void> {
	await page.locator('.kb-review[aria-busy="false"]:visible').waitFor(SLOW);
}

/** In a review, confirms any cautions and publishes. Throws what the screen says if the cards do not go live. */
export async function publishReview(page: Page): Promise<void> {
	const screen = page.locator('#kingdom_builder_admin');
	const publish = screen.getByRole('button', { name: /^Publish/ });
	const refusal = screen.locator(
		'.kb-review .is-error:visible, .kb-publish-bar .is-warning:visible',
	);
	await reviewed(page);
	for (const caution of await screen.locator('.kb-caution input:visible').all())
		await caution.check();
	if (await publish.count()) await publish.click();
	await screen.locator('.is-success:visible').or(refusal).first().waitFor(SLOW);
	if (await refusal.count()) throw new Error(await refusal.first().innerText());
}

export async function uploadCards(page: Page, site: Address, file: Upload): Promise<void> {
	await openScreen(page, site);
	await chooseFile(page, file);
	await publishReview(page);
}

/** Opens the editor on a new page, or on the page `id`, and returns its canvas. */
export async function openEditor(page: Page, site: Address, id?: number) {
	await visit(page, site, id ? `post.php?action=edit&post=${id}` : 'post-new.php?post_type=page');
	if (!id) {
		// Block themes greet a new page with a dialog of patterns, at a moment of their own choosing.
		const greeting = page.getByRole('dialog', { name: /Choose a pattern|Welcome to the/ });
		await page.addLocatorHandler(greeting, () =>
			greeting.getByRole('button', { name: 'Close', exact: true }).click(),
		);
	}
	const frame = 'iframe[name="editor-canvas"]';
	await page.locator(`${frame}, .editor-post-title`).first().waitFor(SLOW);
	const canvas: Page | FrameLocator = (await page.locator(frame).count())
		? page.frameLocator(frame)
		: page;
	await canvas.getByRole('textbox', { name: 'Add title' }).waitFor(SLOW);
	return canvas;
}

/** In the editor, adds the block with the inserter. */
export async function insertBlock(page: Page): Promise<void> {
	await page.getByRole('button', { name: /^(Toggle )?block inserter$/i }).click(SLOW);
	const library = page.getByRole('region', { name: 'Block Library' });
	await library.getByRole('searchbox').fill('Kingdom', SLOW);
	await library.getByRole('option', { name: 'Kingdom Builder', exact: true }).click(SLOW);
	await library.getByRole('button', { name: /^Close/i }).click(SLOW);
}

/** In the editor, publishes a new page and returns its address. */
export async function publishPage(page: Page): Promise<string> {
	const publish = { name: 'Publish', exact: true };
	await page
		.getByRole('region', { name: 'Editor top bar' })
		.getByRole('button', publish)
		.click(SLOW);
	const panel = page.getByRole('region', { name: 'Editor publish' });
	await panel.getByRole('button', publish).click(SLOW);
	return panel.getByLabel('Page address').inputValue(SLOW);
}

/** The site needs cards, since this waits for the block's preview. */
export async function publishBuilderPage(page: Page, site: Address, title: string) {
	const canvas = await openEditor(page, site);
	await canvas.getByRole('textbox', { name: 'Add title' }).fill(title, SLOW);
	await insertBlock(page);
	await canvas.locator('kb-builder').waitFor({ state: 'attached', ...SLOW });
	return publishPage(page);
}
