import { createStore, get, update } from 'idb-keyval';
import { keyOrigins } from '../../core/hud/addresses.ts';
import { readSettings } from '../../core/hud/profile.ts';
import type { Profile, Settings } from '../../core/hud/types.ts';
import { __ } from '../../core/i18n.ts';
import { Refusal } from '../../core/refusal.ts';

/** A shorter key could be in an address by chance. */
const SHORTEST_TELLING_KEY = 8;

/** The extension's own IndexedDB. Unlike `chrome.storage.local`, no content script can open it. */
const store = createStore('kingdom-builder-hud', 'records');
const changes = new BroadcastChannel('settings');

type StoredKeys = { format: 1; byOrigin: Record<string, string> };

export const loadSettings = async () => readSettings(await get('settings', store));

export const loadKeys = async () => (await get<StoredKeys>('keys', store))?.byOrigin ?? {};

/** Calls back when another page or the worker has changed the settings. */
export const onSettingsChange = (listener: () => void) =>
	changes.addEventListener('message', listener);

/** Applies `change` in one transaction, and forgets the keys that no source needs any more. */
export async function changeSettings(change: (settings: Settings) => void): Promise<void> {
	const keys = Object.values(await loadKeys());
	let needed: string[] = [];
	const apply = (stored: unknown) => {
		const settings = readSettings(stored);
		change(settings);
		refuseKeysIn(settings, keys);
		needed = keyOrigins(settings.sites.flatMap(({ profile }) => profile.sources));
		return readSettings(settings);
	};
	await update('settings', apply, store);
	await changeKeys((all) => all.filter(([origin]) => needed.includes(origin)));
	changes.postMessage(null);
}

export function changeProfile(origin: string, change: (profile: Profile) => void): Promise<void> {
	return changeSettings(({ sites }) => {
		const site = sites.find(({ profile }) => profile.origin === origin);
		if (!site) throw new Refusal('gone', __('This site has been removed. Add it again.'));
		change(site.profile);
	});
}

export async function saveKey(origin: string, key: string): Promise<void> {
	if (!/^[ -~]+$/.test(key)) {
		throw new Refusal('key', __('A key has only plain letters, digits and signs. Copy it again.'));
	}
	refuseKeysIn(await loadSettings(), [key]);
	await changeKeys((all) => [...all, [origin, key]]);
}

export const forgetKey = (origin: string) =>
	changeKeys((all) => all.filter(([own]) => own !== origin));

function changeKeys(change: (all: [string, string][]) => [string, string][]): Promise<void> {
	const apply = (stored?: StoredKeys): StoredKeys => ({
		format: 1,
		byOrigin: Object.fromEntries(change(Object.entries(stored?.byOrigin ?? {}))),
	});
	return update('keys', apply, store);
}

/** A profile is made to be shared. */
function refuseKeysIn(settings: Settings, keys: string[]): void {
	const text = JSON.stringify(settings);
	if (keys.some((key) => key.length >= SHORTEST_TELLING_KEY && text.includes(key))) {
		throw new Refusal(
			'key',
			__(
				'The key must not be part of a source’s address or body. Take it out, and choose there how it is sent.',
			),
		);
	}
}
