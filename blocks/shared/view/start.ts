import { isTooOld } from './browser.ts';
import { keepFullWidth } from './full-width.ts';

// eslint-disable-next-line @typescript-eslint/no-unused-vars -- Webpack reads it.
declare let __webpack_public_path__: string;

/** A cached page of an older version names the script as a module, which has no `currentScript`. */
const script = (document.currentScript ??
	document.querySelector('script[type=module][src*=kingdom-builder]')) as HTMLScriptElement;

const loadKeeper = async () => (await import('../../offline/keeper.ts')).keeper;

/**
 * Waits for the whole markup, and learns from it where the chunks are. An optimizing plugin may
 * have dropped the script's `defer`, or copied the script to a folder that has no chunks.
 */
export async function pageReady(): Promise<void> {
	if (document.readyState === 'loading') {
		await new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve));
	}
	// An author can give any other element this id.
	const stated = document.querySelector('script#kingdom_builder_build')?.textContent?.trim();
	__webpack_public_path__ = stated || new URL('.', script.src).href;
}

/**
 * Supplies each element once, when it announces itself with `event`. `define` comes last, since
 * the elements that are already in the page announce themselves as they are defined.
 *
 * @param ahead Selects elements to supply before that, so that their first render has the cards.
 */
export async function supplyOn<Host extends HTMLElement>(
	event: string,
	supply: (host: Host) => unknown,
	define: () => unknown,
	ahead?: string,
): Promise<void> {
	// The page says so by itself: see php/Delivery/Unstarted.php.
	if (isTooOld) return;
	const [supplied, placed] = [new WeakSet<Host>(), new WeakSet<Host>()];
	const supplyOnce = async (host: Host): Promise<void> => {
		if (supplied.has(host)) return;
		supplied.add(host);
		if (!host.hasAttribute('preview')) Object.assign(host, { keeper: loadKeeper });
		await supply(host);
	};
	document.addEventListener(event, ({ target }) => {
		const host = target as Host;
		host.parentElement?.querySelectorAll(':scope > .kb-unstarted').forEach((one) => one.remove());
		// No sooner, or a first screen would be seen to move.
		if (!placed.has(host) && !host.hasAttribute('preview')) keepFullWidth(host.parentElement);
		placed.add(host);
		void supplyOnce(host);
	});
	await pageReady();
	if (ahead) await Promise.allSettled([...document.querySelectorAll<Host>(ahead)].map(supplyOnce));
	define();
}
