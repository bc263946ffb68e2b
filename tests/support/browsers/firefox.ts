import puppeteer from 'puppeteer-core';
import { findProgram } from '../../../tools/paths.ts';
import { type OtherBrowser, WINDOW } from './driver.ts';

const executablePath = findProgram(
	['firefox-esr', 'firefox'],
	['/Applications/Firefox.app/Contents/MacOS'],
);

/** Through Puppeteer, since Playwright drives only its own build. */
export const firefox: OtherBrowser = {
	name: 'Firefox',
	missing: executablePath ? undefined : 'firefox-esr',
	async start() {
		const browser = await puppeteer.launch({
			browser: 'firefox',
			executablePath,
			timeout: 120_000,
			// Without host names it stays on this machine.
			extraPrefsFirefox: { 'network.dns.disabled': true },
		});
		const [page] = await browser.pages();
		await page.setViewport(WINDOW);
		const modifier = process.platform === 'darwin' ? 'Meta' : 'Control';
		return {
			goto: (address) => page.goto(address),
			evaluate: (expression) => page.evaluate(expression),
			click: (x, y) => page.mouse.click(x, y),
			type: (text) => page.keyboard.type(text),
			async paste() {
				await page.keyboard.down(modifier);
				await page.keyboard.press('v');
				await page.keyboard.up(modifier);
			},
			screenshot: () => page.screenshot(),
			stop: () => browser.close(),
		};
	},
};
