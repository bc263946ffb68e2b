import { expect } from 'vitest';
import type { Driver } from './driver.ts';

/** Runs in the page: what matches in it or in a shadow root, has that text or label, and takes up room. */
const FIND = `function find(selector, name, root = document) {
	const isNamed = (one) => !name || [one.textContent.trim(), one.getAttribute('aria-label')].includes(name);
	return [...root.querySelectorAll('*')].flatMap((one) => [
		...(one.matches(selector) && isNamed(one) && one.getClientRects().length ? [one] : []),
		...(one.shadowRoot ? find(selector, name, one.shadowRoot) : []),
	]);
}`;

/** A player in a browser that Playwright cannot drive. */
export function tourist(driver: Driver) {
	/** `read` runs in the page, on the elements that match. */
	const look = (selector: string, read: (found: any[]) => unknown, name = '') =>
		driver.evaluate(`(${read})((${FIND})(${JSON.stringify(selector)}, ${JSON.stringify(name)}))`);

	const texts = (selector: string): Promise<string[]> =>
		look(selector, (found) => found.map((one) => (one.value || one.innerText).trim()));

	/** Waits until the element is there and nothing covers it. */
	async function click(selector: string, name?: string) {
		const middle = async (found) => {
			const one = found.find((any) => any.closest('dialog')) ?? found[0];
			if (!one) return [];
			// A click goes by what has been painted.
			for (let frames = 2; frames--;) await new Promise((done) => requestAnimationFrame(done));
			const { x, y, width, height } = one.getBoundingClientRect();
			const spot = [x + width / 2, y + height / 2].map(Math.round);
			if (one.contains(one.getRootNode().elementFromPoint(...spot))) return spot;
			one.scrollIntoView({ block: 'center' });
			return [];
		};
		let spot;
		await expect
			.poll(async () => (spot = await look(selector, middle, name)), { message: name ?? selector })
			.not.toEqual([]);
		await driver.click(spot[0], spot[1]);
	}

	return {
		look,
		texts,
		click,
		async press(...names: string[]) {
			for (const name of names) await click('button', name);
		},
		/** To follow with a matcher, which is tried until it holds. */
		sees: (selector: string) => expect.poll(() => texts(selector), { message: selector }),
	};
}
