import type { Browser } from 'playwright-core';
import { collectErrors } from './browser.ts';

export const PHONE = { width: 360, height: 700 };
export const TABLET = { width: 800, height: 1100 };

export const turned = ({ width, height }) => ({ width: height, height: width });

/** A logged-out reader of the sheet, on a touch screen. */
export async function newReader(browser: Browser, address: string, viewport = PHONE) {
	const context = await browser.newContext({
		viewport,
		hasTouch: true,
		isMobile: true,
		reducedMotion: 'reduce',
	});
	context.setDefaultTimeout(15_000);
	const page = await context.newPage();
	const sheet = page.locator('kb-reference');
	const loaded = () => sheet.locator('.paper[aria-busy="false"]').waitFor();
	const reader = {
		page,
		sheet,
		errors: collectErrors(page),
		/** One tap on each link or button in turn. */
		async tap(...names: (string | RegExp)[]) {
			for (const name of names) {
				const named = { name, exact: true };
				await sheet.getByRole('link', named).or(sheet.getByRole('button', named)).last().tap();
			}
		},
		title: () => sheet.locator('.heading h2').innerText(),
		texts: (selector: string) => sheet.locator(selector).allInnerTexts(),
		go: (fragment: string) => page.evaluate((hash) => void (location.hash = hash), fragment),
		reload: () => page.reload().then(loaded),
		/** Whatever sticks out of the screen sideways. */
		overflow: () =>
			sheet.evaluate(({ shadowRoot }) => {
				const { clientWidth } = document.documentElement;
				return [
					...shadowRoot.querySelectorAll(
						'nav, .paper, .paper :is(a, button, input, select, p, table), .slip',
					),
				]
					.filter((part) => {
						const { left, right } = part.getBoundingClientRect();
						return left < -1 || right > clientWidth + 1;
					})
					.map((part) => part.outerHTML.slice(0, 80));
			}),
	};
	await page.goto(address);
	await loaded();
	return reader;
}
