import type { Words } from '../../../../core/builder/community/published.ts';
import { forget, recall, remember } from '../../../shared/storage/local.ts';

/** For a browser that stores nothing, they at least outlast the dialog. */
const unstored = new Map<string, Partial<Words>>();

const key = (army: string): string => `publishing:${army}`;

/** What the player has typed to publish an army with, and the site has not yet taken. */
export function typedFor(army: string): Partial<Words> {
	const stored = unstored.get(army) ?? recall(key(army)) ?? {};
	return Object.fromEntries(Object.entries(stored).filter(([, text]) => typeof text === 'string'));
}

export function keepTyped(army: string, more: Partial<Words>): void {
	const typed = { ...typedFor(army), ...more };
	if (remember(key(army), typed)) unstored.delete(army);
	else unstored.set(army, typed);
}

export function forgetTyped(army: string): void {
	unstored.delete(army);
	forget(key(army));
}
