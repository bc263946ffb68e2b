import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type FrameLocator, type Page } from 'playwright-core';
import { expect } from 'vitest';
import { BROWSER_FLAGS, findBrowser } from '../../tools/browser.ts';
import { buildExtension } from '../../tools/extension/build.ts';
import { writeWhole } from '../../tools/write-file.ts';

/**
 * Chromium with the built extension, and the page that the extension opens on a first run.
 * `standIns` replaces origins that the extension ships with.
 */
export async function launchExtension(po = '', standIns: Record<string, string> = {}) {
	const folder = mkdtempSync(join(tmpdir(), 'kb-hud-'));
	const unpacked = join(folder, 'extension');
	if (po) writeWhole(join(folder, 'en.po'), po);
	const { files } = await buildExtension(folder);
	for (const [real, standIn] of Object.entries(standIns)) {
		const script = new TextDecoder().decode(files['options.js'] as Uint8Array);
		expect(script.includes(real), real).toBe(true);
		files['options.js'] = Buffer.from(script.replaceAll(real, standIn));
	}
	// Nothing can answer Chrome's permission prompt in a test, so loopback is allowed beforehand.
	const manifest = {
		...JSON.parse(String(files['manifest.json'])),
		host_permissions: ['http://127.0.0.1/*'],
	};
	files['manifest.json'] = JSON.stringify(manifest);
	for (const [name, content] of Object.entries(files)) writeWhole(join(unpacked, name), content);

	const context = await chromium.launchPersistentContext(join(folder, 'profile'), {
		executablePath: findBrowser(),
		args: [
			...BROWSER_FLAGS,
			'--disable-gpu',
			`--disable-extensions-except=${unpacked}`,
			`--load-extension=${unpacked}`,
		],
		env: { ...process.env, LANGUAGE: 'en_US' },
		hasTouch: true,
		viewport: { width: 1440, height: 900 },
	});
	context.setDefaultTimeout(15_000);
	let options: Page | undefined;
	while (!(options = context.pages().find((page) => page.url().endsWith('/options.html')))) {
		await new Promise((resolve) => setTimeout(resolve, 50));
	}
	const close = async () => {
		await context.close();
		rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
	};
	return { context, options, close };
}

type Place = Page | FrameLocator;

export const popupOf = (page: Place) => page.locator('kingdom-builder-hud .report[role=status]');

/** The popup's rows, by label. */
export function rowsOf(page: Page): Promise<Record<string, string>> {
	return popupOf(page)
		.locator('dl div')
		.evaluateAll((rows) =>
			Object.fromEntries(rows.map((row) => [...row.children].map((cell) => cell.textContent))),
		);
}

/** Leaves any card, hovers over `selector`, and waits for the popup to say `text`. */
export async function hover(
	page: Page,
	selector: string,
	text: string | RegExp,
	place: Place = page,
): Promise<void> {
	// A tab in the background draws slowly.
	await page.bringToFront();
	// A content script that has only just started misses the first move.
	const enter = async () => {
		await page.mouse.move(1, 1);
		await place.locator(selector).hover();
		return popupOf(place).isVisible();
	};
	await expect.poll(enter).toBe(true);
	await popupOf(place).getByText(text).waitFor();
}

/** Goes through "Pick a card" from the options page. */
export async function pickCard(options: Page, game: Place, selector: string, handle: string) {
	await options.bringToFront();
	await options.getByRole('button', { name: 'Pick a card' }).click();
	const picker = game.getByRole('dialog', { name: 'Pick a card' });
	await picker.waitFor();
	await game.locator(selector).click();
	await picker
		.getByRole('button')
		.filter({ has: game.getByText(handle, { exact: true }) })
		.click();
	await picker.waitFor({ state: 'detached' });
}
