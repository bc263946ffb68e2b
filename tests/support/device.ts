import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type BrowserContext, chromium, type Page } from 'playwright-core';
import { BROWSER_FLAGS, findLightBrowser } from '../../tools/browser.ts';

/** A browser whose profile outlasts it, as a player's does. */
export class Device {
	private readonly profile = mkdtempSync(join(tmpdir(), 'kb-device-'));
	private browser?: BrowserContext;

	/** Starts the browser, after closing it if it is open. Gives its one tab. */
	async restart(): Promise<Page> {
		await this.close();
		this.browser = await chromium.launchPersistentContext(this.profile, {
			executablePath: findLightBrowser(),
			args: [...BROWSER_FLAGS, '--disable-gpu'],
			viewport: { width: 1440, height: 900 },
			permissions: ['clipboard-read', 'clipboard-write'],
		});
		this.browser.setDefaultTimeout(30_000);
		const { page } = this;
		// A browser may empty its HTTP cache at any time, so nothing may depend on it.
		await (await this.browser.newCDPSession(page)).send('Network.clearBrowserCache');
		return page;
	}

	get page(): Page {
		return this.browser!.pages()[0];
	}

	async close(): Promise<void> {
		await this.browser?.close();
		this.browser = undefined;
	}

	async discard(): Promise<void> {
		await this.close();
		rmSync(this.profile, { recursive: true, force: true, maxRetries: 5 });
	}
}

/** Keeps the page, once "Keep on this device" has been chosen. */
export async function keepPage(page: Page, { withArt = false } = {}): Promise<void> {
	const controls = page.locator('kb-keep');
	if (withArt) await controls.getByRole('checkbox').check();
	await controls.getByRole('button', { name: /^Keep \(.*\d/ }).click();
	await controls.getByRole('button', { name: 'Remove from this device' }).waitFor();
}

export async function keepBuilder(page: Page, options?: { withArt: boolean }): Promise<void> {
	for (const name of [/^More$/, /^Keep on this device/]) {
		await page.locator('kb-builder').getByRole('button', { name }).click();
	}
	await keepPage(page, options);
}
