import { createStore, get, update } from 'idb-keyval';
import { keyOrigins } from '../core/addresses.ts';
import { refuseKeysIn } from '../core/keys.ts';
import { readSettings } from '../core/profile.ts';
import type { SiteProfile, HudSettings } from '../core/types.ts';
import { __ } from '../../core/shared/i18n.ts';
import { Refusal } from '../../core/shared/refusal.ts';

/** The extension's own IndexedDB. Unlike `chrome.storage.local`, no content script can open it. */
const store = createStore('kingdom-builder-hud', 'records');
const changes = new BroadcastChannel('settings');

type StoredKeys = { format: 1; byOrigin: Record<string, string> };

const profilesOf = ({ sites }: HudSettings) => sites.map(({ profile }) => profile);

export const loadSettings = async () => readSettings(await get('settings', store));

export const loadKeys = async () => (await get<StoredKeys>('keys', store))?.byOrigin ?? {};

/** Calls back when another page or the worker has changed the settings. */
export const onSettingsChange = (listener: () => void) =>
	changes.addEventListener('message', listener);

/** Applies `change` in one transaction, and forgets the keys that no source needs any more. */
export async function changeSettings(change: (settings: HudSettings) => void): Promise<void> {
	const keys = Object.values(await loadKeys());
	let needed: string[] = [];
	const apply = (stored: unknown) => {
		const settings = readSettings(stored);
		change(settings);
		const checked = readSettings(settings);
		refuseKeysIn(profilesOf(checked), keys);
		needed = keyOrigins(profilesOf(checked).flatMap(({ sources }) => sources));
		return checked;
	};
	await update('settings', apply, store);
	await changeKeys((all) => all.filter(([origin]) => needed.includes(origin)));
	changes.postMessage(null);
}

export function changeProfile(
	origin: string,
	change: (profile: SiteProfile) => void,
): Promise<void> {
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
	refuseKeysIn(profilesOf(await loadSettings()), [key]);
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
