import { readFileSync } from 'node:fs';
import type axe from 'axe-core';
import { type Browser, chromium, type Page } from 'playwright-core';
import { BROWSER_FLAGS, findLightBrowser } from '../../tools/browser.ts';
import { LOGIN } from '../../tools/wordpress/server.ts';
import type { Role, Site } from './site.ts';

const AXE_SOURCE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** Headless Chromium that reaches only this machine. Any `*.test` host is this machine too. */
export function launchBrowser(flags: string[] = []): Promise<Browser> {
	return chromium.launch({
		executablePath: findLightBrowser(),
		args: [...BROWSER_FLAGS, '--disable-gpu', ...flags],
		// Scrollbars that take up room are what makes a full-width layout scroll sideways.
		ignoreDefaultArgs: ['--hide-scrollbars'],
	});
}

/** Logs the page's browser context in, without moving the page. */
export async function logIn(page: Page, site: Pick<Site, 'url'>, as: Role = 'admin') {
	const response = await page.request.post(`${site.url}/wp-login.php`, {
		form: { log: as, pwd: LOGIN.password },
		maxRedirects: 0,
	});
	if (response.status() !== 302) throw new Error(`WordPress did not let ${as} log in.`);
}

/** A list that fills with the page's console errors and uncaught exceptions, but for a missing image's 404. */
export function collectErrors(page: Page): string[] {
	const errors: string[] = [];
	const images = new Set<string>();
	page.on('request', (request) => {
		if (request.resourceType() === 'image') images.add(request.url());
	});
	page.on('pageerror', (error) => errors.push(error.stack || error.message));
	page.on('console', (message) => {
		if (message.type() !== 'error') return;
		const { url } = message.location();
		// No request is reported for the site's icon, nor always for an image of a page that is being left.
		const isImage = images.has(url) || /\.(ico|jpe?g|png|svg|webp)(\?|$)/.test(url);
		if (isImage && message.text().includes('status of 404')) return;
		errors.push(`${message.text()} (${url})`);
	});
	return errors;
}

/** What axe finds wrong on the page, or within `selector`: one line for each rule and element. */
export async function axeViolations(page: Page, selector = 'html'): Promise<string[]> {
	if (!(await page.evaluate('!!window.axe'))) await page.evaluate(AXE_SOURCE);
	const { violations } = await page.evaluate<axe.AxeResults>(
		`axe.run(${JSON.stringify(selector)}, { resultTypes: ['violations'] })`,
	);
	return violations.flatMap(({ id, nodes }) =>
		nodes.map((node) => `${id} at ${node.target.flat().join(' > ')}: ${node.failureSummary}`),
	);
}
