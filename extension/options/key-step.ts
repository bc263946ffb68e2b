import { repeat } from 'lit/directives/repeat.js';
import { html, nothing } from 'lit/html.js';
import { keyOrigins } from '../core/addresses.ts';
import type { GameSite } from '../core/types.ts';
import { __ } from '../../core/shared/i18n.ts';
import { onSubmit } from '../shared/page.ts';
import { forgetKey, saveKey } from '../shared/store.ts';
import { act, noticeAt, state } from './state.ts';

function keyForm(origin: string) {
	const place = `key ${origin}`;
	const hasKey = state.keyed.includes(origin);
	const save = onSubmit(({ key }, form) =>
		act(place, async () => {
			await saveKey(origin, key);
			form.reset();
			return __('The key is saved.');
		}),
	);
	const forget = () => act(place, () => forgetKey(origin).then(() => __('The key is forgotten.')));
	return html`
		<form class="row" @submit=${save}>
			<label>
				${__('Key for %s', origin)}
				<input name="key" type="password" required autocomplete="off" placeholder=${hasKey ? __('Saved, and not shown') : ''} />
			</label>
			<button class=${hasKey ? '' : 'primary'}>${__('Save key')}</button>
			${hasKey ? html`<button type="button" @click=${forget}>${__('Forget key')}</button>` : nothing}
		</form>
		${noticeAt(place)}
	`;
}

export function keyStep({ profile }: GameSite) {
	const origins = keyOrigins(profile.sources);
	if (!origins.length) return html`<p class="help">${__('None of your sources needs a key.')}</p>`;
	return html`
		<p class="help">${__('Enter the API key that the source gave you. It stays in this browser, and is sent only to that source.')}</p>
		${repeat(origins, (origin) => origin, keyForm)}
	`;
}
