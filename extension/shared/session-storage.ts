import type { Metric, SiteProfile } from '../core/types.ts';

/** What outlives a stopped worker, but not the browser. Content scripts cannot read it. */
interface Session {
	/** By site: the metrics chosen in the toolbar menu, and the fields of the last answer. */
	metrics: Metric[];
	fields: Metric[];
	/** By source's origin: the end of its `Retry-After`. */
	pause: number;
	/** By site: the tab in which a card is being picked. */
	picking: number;
	/** By site: where it was last seen inside another page. */
	frame: { tabId: number; documentId?: string };
}

export async function recall<K extends keyof Session>(kind: K, origin: string) {
	const name = `${kind} ${origin}`;
	return (await chrome.storage.session.get(name))[name] as Session[K] | undefined;
}

export function remember<K extends keyof Session>(kind: K, origin: string, value: Session[K]) {
	return chrome.storage.session.set({ [`${kind} ${origin}`]: value });
}

export const forget = (kind: keyof Session, origin: string) =>
	chrome.storage.session.remove(`${kind} ${origin}`);

export const shownMetrics = async ({ origin, metrics }: SiteProfile) =>
	(await recall('metrics', origin)) ?? metrics;
