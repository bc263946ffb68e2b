import type { Settings } from '../../core/cards/types.ts';
import { loadTransfer } from './load-transfer.ts';
import { loadPanels } from './panel-dialog.ts';

/** The preview has nothing to show until a card is selected. */
export const loadPreview = () => import('../browse/preview/preview.ts');

/** Long enough for the cards and the first images to go first. */
const DELAY_MS = 1000;

/** Fetches the on-demand code once the page is idle, so that all works when the network has gone. */
export function fetchAhead(settings: Settings): void {
	const load = (): void =>
		void Promise.all([
			loadPanels(),
			loadTransfer().then((code) => code.loadListReader()),
			loadPreview(),
			import('../browse/card-face/field-text.ts').then((code) => code.loadMarkup(settings)),
			import('../../core/search/near.ts'),
		]).catch(() => window.addEventListener('online', load, { once: true }));
	// Safari has no idle callback.
	setTimeout(
		() =>
			'requestIdleCallback' in window ? requestIdleCallback(load, { timeout: DELAY_MS }) : load(),
		DELAY_MS,
	);
}
