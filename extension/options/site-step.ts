import { live } from 'lit/directives/live.js';
import { html, nothing } from 'lit/html.js';
import { profileHosts, webAddress } from '../core/addresses.ts';
import type { SiteProfile, GameSite } from '../core/types.ts';
import { __ } from '../../core/shared/i18n.ts';
import {
	isGuessing,
	SHIPPED_PROFILE,
	startingProfile,
	withShippedSettings,
} from '../profiles/index.ts';
import { ask } from '../shared/messages.ts';
import { onSubmit } from '../shared/page.ts';
import { forget } from '../shared/session-storage.ts';
import { changeSettings } from '../shared/store.ts';
import { act, allow, noticeAt, redraw, releaseHosts, state } from './state.ts';

/** Stores a profile in place of any for the same site, and makes it the one being set up. */
export async function putSite(profile: SiteProfile, on: boolean): Promise<void> {
	if (on) await allow(profileHosts(profile));
	await changeSettings(({ sites }) => {
		const place = sites.findIndex((site) => site.profile.origin === profile.origin);
		sites[place < 0 ? sites.length : place] = { on, profile };
	});
	state.origin = profile.origin;
	await releaseHosts();
}

const add = onSubmit(({ address }, form) =>
	act('site', async () => {
		const { origin, host } = webAddress(address);
		const known = state.sites.find(({ profile }) => profile.origin === origin);
		await putSite(known?.profile ?? startingProfile(origin), true);
		form.querySelector('input')!.value = '';
		return __('The HUD is on for %s.', host);
	}),
);

async function remove({ origin }: SiteProfile): Promise<void> {
	if (!confirm(__('Remove %s, with its settings and its key?', origin))) return;
	await changeSettings((settings) => {
		settings.sites = settings.sites.filter(({ profile }) => profile.origin !== origin);
	});
	await forget('metrics', origin);
	await releaseHosts();
}

function siteRow({ on, profile }: GameSite) {
	const { host } = new URL(profile.origin);
	const isCurrent = profile.origin === state.origin;
	const select = () => {
		state.origin = profile.origin;
		redraw();
	};
	return html`
		<div class="row inset site" role="group" aria-label=${host} aria-current=${isCurrent}>
			<label class="check">
				<input type="checkbox" .checked=${live(on)} @change=${() => act('site', () => putSite(profile, !on))} />
				${__('Show the HUD on %s', host)}
			</label>
			${isCurrent ? nothing : html`<button @click=${select}>${__('Set up')}</button>`}
			<button @click=${() => act('site', () => remove(profile))}>${__('Remove')}</button>
		</div>
	`;
}

export function siteStep() {
	const isFirst = !state.sites.length;
	return html`
		<p class="help">${__('Where do you play? Chrome will ask you to allow that site, and any source of its figures.')}</p>
		${state.sites.map(siteRow)}
		<form class="row" @submit=${add}>
			<label>
				${isFirst ? __('The game’s address') : __('Another game’s address')}
				<input name="address" required inputmode="url" .value=${isFirst ? SHIPPED_PROFILE.origin : ''} />
			</label>
			<button class=${isFirst ? 'primary' : ''}>${__('Turn on')}</button>
		</form>
		${noticeAt('site')}
	`;
}

export function cardStep({ on, profile }: GameSite) {
	const isGuess = isGuessing(profile);
	const shipped = withShippedSettings(profile);
	const help =
		profile.card === SHIPPED_PROFILE.card
			? __(
					'The HUD comes set up for this site’s cards, but has been tried only on an imitation of it. Pick a card if no popup appears.',
				)
			: __(
					'Click one card on the game’s site, and the HUD learns to find the others. It knows each by its handle: the name that identifies it.',
				);
	const pick = async () => {
		if (!on) await putSite(profile, true);
		await ask('pick', profile.origin);
		return __(
			'If no prompt appeared on the site, check that its address starts with %s.',
			profile.origin,
		);
	};
	return html`
		<p class="help">${help}</p>
		<p>${isGuess ? __('Until you do, the HUD guesses what a card looks like.') : html`${__('Cards are found by:')} <code>${profile.card}</code>`}</p>
		<div><button class=${isGuess ? 'primary' : ''} @click=${() => act('card', pick)}>${__('Pick a card')}</button></div>
		${
			shipped
				? html`<p><b>${__('That guess may find no card here. The HUD now comes with settings for this site.')}</b></p>
					<div><button @click=${() => act('card', () => putSite(shipped, true))}>${__('Use those settings')}</button></div>`
				: nothing
		}
		${noticeAt('card')}
	`;
}
