import { recall, remember } from './local.ts';

const REMINDED = 'reminded';

/**
 * Asks the browser not to erase saved work. Firefox puts the question to the player, so this waits
 * for their first change and is done once.
 *
 * @returns Whether the player has yet to hear that their work lives only in this browser.
 */
export function askToKeep(): boolean {
	if (recall(REMINDED)) return false;
	navigator.storage?.persist?.().catch(() => {});
	return true;
}

export function noteReminded(): void {
	remember(REMINDED, true);
}
