import type { Settings } from '../../core/cards/types.ts';
import { __ } from '../../core/shared/i18n.ts';
import { loadRules } from './load-rules.ts';

/** Import, export and their text box, once they are here. */
export let importExportCode: typeof import('./import-export.ts') | undefined;

export const loadImportExport = async () =>
	(importExportCode ??= (await Promise.all([import('./import-export.ts'), loadRules()]))[0]);

/** No dialog may show or export an army without its sections and its verdict. */
export const loadPanels = async () =>
	(await Promise.all([import('./panels/index.ts'), loadRules()]))[0];

/** The preview has nothing to show until a card is selected. */
export const loadPreview = () => import('../browse/preview/preview.ts');

export const loadFailure = (): string =>
	__(
		'This part of the builder could not be loaded. Check your connection and try again. If that fails, reload the page.',
	);

/** Long enough for the cards and the first images to go first. */
const DELAY_MS = 1000;

/** Fetches the on-demand code once the page is idle, so that all works when the network has gone. */
export function fetchAhead(settings: Settings, onRules: () => void): void {
	const load = (): void =>
		void Promise.all([
			loadRules().then(onRules),
			loadPanels(),
			loadImportExport().then((code) =>
				Promise.all([code.loadListReader(), code.loadFileReader()]),
			),
			loadPreview(),
			import('../browse/card-face/field-text.ts').then((code) => code.loadMarkup(settings)),
			import('../../core/search/near.ts'),
		]).catch(() => window.addEventListener('online', load, { once: true }));
	let timer: number;
	const wait = (): void => {
		clearTimeout(timer);
		timer = window.setTimeout(() => {
			document.removeEventListener('input', wait);
			// Safari has no idle callback.
			if ('requestIdleCallback' in window) requestIdleCallback(load, { timeout: DELAY_MS });
			else load();
		}, DELAY_MS);
	};
	// Running the chunks would hold up the keys of a first search.
	document.addEventListener('input', wait);
	wait();
}
