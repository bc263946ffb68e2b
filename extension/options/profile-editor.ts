import { keyed } from 'lit/directives/keyed.js';
import { html, nothing } from 'lit/html.js';
import { exportProfile, importProfile } from '../core/profile.ts';
import type { SiteProfile } from '../core/types.ts';
import { __ } from '../../core/shared/i18n.ts';
import { Refusal } from '../../core/shared/refusal.ts';
import { download } from '../../web-components/shared/download.ts';
import { fileButton } from '../../web-components/shared/file-button.ts';
import { onSubmit } from '../shared/page.ts';
import { forget } from '../shared/session-storage.ts';
import { putSite } from './site-step.ts';
import { act, noticeAt } from './state.ts';

function requireSelector(selector: string): void {
	try {
		document.createDocumentFragment().querySelector(selector);
	} catch {
		throw new Refusal(
			'selector',
			__('“%s” is not a CSS selector. Correct it, or use “Pick a card”.', selector),
		);
	}
}

async function save(json: string): Promise<string> {
	const profile = importProfile(json);
	[profile.card, ...profile.handle.flatMap(({ selector }) => selector ?? [])].forEach(
		requireSelector,
	);
	await putSite(profile, true);
	await forget('metrics', profile.origin);
	return __('The profile for %s is saved.', profile.origin);
}

/** A file is only put in the box, so that its hosts can be read before they are allowed. */
function openFile(file: File): Promise<void> {
	return act('profile', async () => {
		document.querySelector<HTMLTextAreaElement>('[name=json]')!.value = await file.text();
		return __('Look it over, then choose “Save profile”.');
	});
}

export function profileEditor(profile?: SiteProfile) {
	const json = profile ? exportProfile(profile) : '';
	const saveFile = ({ origin }: SiteProfile): void =>
		download(`${new URL(origin).hostname}.hud.json`, json, 'application/json');
	return html`
		<section>
			<details>
				<summary>${__('Edit, import or export a profile')}</summary>
				<form @submit=${onSubmit((values) => act('profile', () => save(values.json)))}>
					<label>
						${__('A profile is all of one site’s settings, as JSON. It never holds a key.')}
						${keyed(json, html`<textarea name="json" rows="18" required spellcheck="false" .value=${json}></textarea>`)}
					</label>
					<div class="row">
						<button class="primary">${__('Save profile')}</button>
						${fileButton(__('Import…'), openFile)}
						${profile ? html`<button type="button" @click=${() => saveFile(profile)}>${__('Export')}</button>` : nothing}
					</div>
					${noticeAt('profile')}
				</form>
			</details>
		</section>
	`;
}
