import { html, nothing } from 'lit/html.js';
import { profileHosts } from '../core/addresses.ts';
import type { GameSite } from '../core/types.ts';
import { __ } from '../../core/shared/i18n.ts';
import { Refusal } from '../../core/shared/refusal.ts';
import { ask, messageOf } from '../shared/messages.ts';
import { loadKeys, loadSettings } from '../shared/store.ts';

export const state = {
	sites: [] as GameSite[],
	/** The site being set up. */
	origin: '',
	/** The origins that have a key. The keys themselves are never shown. */
	keyed: [] as string[],
	notice: { place: '', text: '', tone: '' },
};

export const changes = new EventTarget();

export const redraw = () => changes.dispatchEvent(new Event('change'));

export async function reload(): Promise<void> {
	const { sites } = await loadSettings();
	state.sites = sites;
	state.keyed = Object.keys(await loadKeys());
	if (!sites.some(({ profile }) => profile.origin === state.origin)) {
		state.origin = sites[0]?.profile.origin ?? '';
	}
}

/** Does what the user asked for, and says at `place` how it went. `work` starts within the click. */
export async function act(place: string, work: () => Promise<string | void>): Promise<void> {
	state.notice = { place, text: __('Working…'), tone: 'help' };
	redraw();
	try {
		const text = (await work()) ?? '';
		await reload();
		await ask('changed');
		state.notice = { place, text, tone: 'good' };
	} catch (error) {
		state.notice = { place, text: messageOf(error), tone: 'bad' };
	}
	redraw();
}

export function noticeAt(place: string) {
	const { text, tone } = state.notice;
	const isHere = state.notice.place === place && text;
	return html`<div role="status">${isHere ? html`<p class=${tone}>${text}</p>` : nothing}</div>`;
}

/** Chrome asks the user only during a click, so nothing may be awaited before this. */
export async function allow(origins: string[]): Promise<void> {
	if (await chrome.permissions.request({ origins })) return;
	throw new Refusal(
		'host',
		__('Chrome was not allowed to reach %s. Try again, and choose Allow.', origins.join(', ')),
	);
}

/** Gives back the hosts that no site which is on needs. */
export async function releaseHosts(): Promise<void> {
	const { sites } = await loadSettings();
	const needed = sites.flatMap(({ on, profile }) => (on ? profileHosts(profile) : []));
	const required: string[] = chrome.runtime.getManifest().host_permissions ?? [];
	const { origins = [] } = await chrome.permissions.getAll();
	const spare = origins.filter((origin) => ![...needed, ...required].includes(origin));
	// Chrome refuses to take back part of a wider grant.
	for (const origin of spare)
		await chrome.permissions.remove({ origins: [origin] }).catch(() => {});
}
