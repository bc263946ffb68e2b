import type { Settings } from '../../core/cards/types.ts';
import { loadMarkup } from '../card-face/field-text.ts';
import { loadTransfer } from './load-transfer.ts';
import { loadPanels } from './panel-dialog.ts';

/** Long enough for the cards and the first images to go first. */
const DELAY_MS = 1000;

/** Fetches the on-demand code once the page is idle, so that all works when the network has gone. */
export function fetchAhead(settings: Settings): void {
	const load = (): void =>
		void Promise.all([
			loadPanels(),
			loadTransfer().then((code) => code.loadListReader()),
			loadMarkup(settings),
			import('../../core/search/near.ts'),
		]).catch(() => window.addEventListener('online', load, { once: true }));
	// Safari has no idle callback.
	setTimeout(
		() =>
			'requestIdleCallback' in window ? requestIdleCallback(load, { timeout: DELAY_MS }) : load(),
		DELAY_MS,
	);
}
