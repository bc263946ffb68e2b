import { cleanHandle } from '../core/handles.ts';
import { report } from '../core/metrics.ts';
import { readCardRules } from '../core/profile.ts';
import type { SiteProfile, CardReport } from '../core/types.ts';
import { __ } from '../../core/shared/i18n.ts';
import { Refusal } from '../../core/shared/refusal.ts';
import { useBrowserLanguage } from '../shared/language.ts';
import { type Answer, messageOf, type Requests } from '../shared/messages.ts';
import { forget, recall, remember, shownMetrics } from '../shared/session-storage.ts';
import { changeProfile, loadSettings } from '../shared/store.ts';
import { findingFor, forgetFindings } from './findings.ts';
import { followSettings, startPicking } from './tabs.ts';

type Message = { type: keyof Requests; detail: unknown };

useBrowserLanguage();

chrome.runtime.onInstalled.addListener(({ reason }) => {
	if (reason === 'install') void chrome.runtime.openOptionsPage();
	void followSettings();
});
chrome.runtime.onStartup.addListener(followSettings);
chrome.permissions.onAdded.addListener(settingsChanged);
chrome.permissions.onRemoved.addListener(settingsChanged);

chrome.runtime.onMessage.addListener(
	(message: Message, sender, respond: (answer: Answer) => void) => {
		const work = sender.origin === location.origin ? forOwnPage(message) : forSite(message, sender);
		work.then(
			(value) => respond({ value }),
			(error) => respond({ error: messageOf(error) }),
		);
		return true;
	},
);

async function settingsChanged(): Promise<void> {
	await forgetFindings();
	await followSettings();
}

function forOwnPage({ type, detail }: Message): Promise<unknown> {
	return type === 'pick' ? startPicking(String(detail)) : settingsChanged();
}

/** Chrome names the sender's site, and the site's profile names the sources. A page has no say. */
async function forSite({ type, detail }: Message, sender: chrome.runtime.MessageSender) {
	const { origin, tab, frameId, documentId } = sender;
	const { sites } = await loadSettings();
	const profile = sites.find((site) => site.on && site.profile.origin === origin)?.profile;
	if (!profile) {
		if (type === 'rules') return null;
		throw new Refusal('off', __('The HUD is off for this site.'));
	}
	if (type === 'look') return look(profile, detail);
	if (frameId && tab) await remember('frame', profile.origin, { tabId: tab.id!, documentId });
	const picking = tab !== undefined && (await recall('picking', profile.origin)) === tab.id;
	if (type === 'rules') return { card: profile.card, handle: profile.handle, picking };
	if (type === 'picked' && picking) {
		if (detail)
			await changeProfile(profile.origin, (own) => Object.assign(own, readCardRules(detail)));
		await forget('picking', profile.origin);
		await followSettings();
	}
}

async function look(profile: SiteProfile, given: unknown): Promise<CardReport> {
	const handle = cleanHandle(given);
	if (!handle) throw new Refusal('handle', __('No handle was found on this card.'));
	const finding = await findingFor(profile, handle);
	const fields = finding.answer?.stats.fields.map(({ path, label }) => ({
		kind: 'field' as const,
		path,
		label,
	}));
	if (fields) await remember('fields', profile.origin, fields);
	return report(handle, finding, await shownMetrics(profile), Date.now());
}
