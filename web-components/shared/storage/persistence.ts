import { recall, remember } from './local.ts';

const ASKED = 'asked-to-persist';

/** Asks the browser not to erase saved work. Firefox puts the question to the player, so only once. */
export function askToPersist(): void {
	if (recall(ASKED)) return;
	remember(ASKED, true);
	navigator.storage?.persist?.().catch(() => {});
}
