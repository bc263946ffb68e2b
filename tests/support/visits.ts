import { afterAll, afterEach, expect } from 'vitest';
import { launchBrowser } from './browser.ts';

/**
 * A browser for one test file. After each test, whoever was passed to `watch` must have met no error
 * but those that match `expected`, and every profile is closed.
 */
export async function useBrowser(expected?: RegExp) {
	const browser = await launchBrowser();
	const visitors: { errors: string[] }[] = [];
	afterEach(async () => {
		const errors = visitors.splice(0).flatMap((visitor) => visitor.errors);
		await Promise.all(browser.contexts().map((context) => context.close()));
		expect(errors.filter((error) => !expected?.test(error))).toEqual([]);
	});
	afterAll(() => browser.close());
	const watch = <Visitor extends { errors: string[] }>(visitor: Visitor) => {
		visitors.push(visitor);
		return visitor;
	};
	return { browser, watch };
}
