import { hostPattern } from '../core/addresses.ts';
import { recall, remember } from '../shared/session-storage.ts';
import { loadSettings } from '../shared/store.ts';

const SCRIPT = 'content.js';

let queue = Promise.resolve();

/** Runs the content script on just the sites that are on, in tabs that are already open too. */
export function followSettings(): Promise<void> {
	queue = queue.then(register, register);
	return queue;
}

async function register(): Promise<void> {
	const matches: string[] = [];
	for (const { on, profile } of (await loadSettings()).sites) {
		const origins = [hostPattern(profile.origin)];
		if (on && (await chrome.permissions.contains({ origins }))) matches.push(...origins);
	}
	await chrome.scripting.unregisterContentScripts();
	if (matches.length) {
		await chrome.scripting.registerContentScripts([
			{
				id: 'hud',
				js: [SCRIPT],
				matches,
				runAt: 'document_end',
				allFrames: true,
				matchOriginAsFallback: true,
			},
		]);
	}
	const wanted = matches.length ? await chrome.tabs.query({ url: matches }) : [];
	// Not awaited, as a frozen tab answers only when it wakes.
	for (const { id } of await chrome.tabs.query({}))
		void refresh(
			id!,
			wanted.some((tab) => tab.id === id),
		);
}

/** Has a tab ask for its rules again. */
async function refresh(tabId: number, startIfAbsent: boolean): Promise<void> {
	try {
		await chrome.tabs.sendMessage(tabId, 'refresh');
	} catch {
		if (!startIfAbsent) return;
		// An error page, or a tab that has just closed, takes no script.
		const target = { tabId, allFrames: true };
		await chrome.scripting.executeScript({ target, files: [SCRIPT] }).catch(() => {});
	}
}

/** The tab that still shows a site in a frame, which Chrome's own search does not find. */
async function tabFraming(origin: string): Promise<chrome.tabs.Tab | undefined> {
	const seen = await recall('frame', origin);
	if (!seen) return undefined;
	return chrome.tabs.sendMessage(seen.tabId, 'refresh', { documentId: seen.documentId }).then(
		() => chrome.tabs.get(seen.tabId),
		() => undefined,
	);
}

/** Brings the site to the front, and starts "Pick a card" there. */
export async function startPicking(origin: string): Promise<void> {
	const open = await chrome.tabs.query({ url: hostPattern(origin) });
	const [latest] = open.sort((a, b) => (b.lastAccessed ?? 0) - (a.lastAccessed ?? 0));
	const { id, windowId } =
		latest ?? (await tabFraming(origin)) ?? (await chrome.tabs.create({ url: origin }));
	await remember('picking', origin, id!);
	await chrome.tabs.update(id!, { active: true });
	await chrome.windows.update(windowId, { focused: true });
	void refresh(id!, true);
}
