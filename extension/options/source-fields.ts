import { live } from 'lit/directives/live.js';
import { html, nothing } from 'lit/html.js';
import { type ApiSource, type Role, ROLES, type StatsSource } from '../core/types.ts';
import { __ } from '../../core/shared/i18n.ts';
import { valueOf } from '../shared/page.ts';
import { redraw } from './state.ts';

export const roleNames = (): Record<Role, string> => ({
	handle: __('Handle'),
	name: __('Name'),
	scores: __('Tournament scores'),
	dates: __('Tournament dates'),
	totalPoints: __('Total points'),
	average7: __('%s-day average', 7),
	average14: __('%s-day average', 14),
	average21: __('%s-day average', 21),
});

function input<K extends string>(
	label: string,
	owner: { [key in K]?: string },
	key: K,
	example = '',
) {
	const type = (event: Event) => (owner[key] = valueOf(event));
	return html`<label>${label}<input spellcheck="false" ?required=${key === 'url'} placeholder=${example} .value=${live(owner[key] ?? '')} @input=${type} /></label>`;
}

function select<K extends string>(
	label: string,
	owner: Record<K, string>,
	key: K,
	choices: Record<string, string>,
) {
	const choose = (event: Event) => {
		owner[key] = valueOf(event);
		redraw();
	};
	const options = Object.entries(choices).map(
		([value, text]) =>
			html`<option value=${value} .selected=${live(owner[key] === value)}>${text}</option>`,
	);
	return html`<label>${label}<select @change=${choose}>${options}</select></label>`;
}

function apiFields(draft: ApiSource) {
	const ways = {
		none: __('No key'),
		header: __('A header'),
		bearer: __('A bearer token'),
		query: __('A query parameter'),
		body: __('A body field'),
	};
	const isNamed = !['none', 'bearer'].includes(draft.key.via);
	return html`
		${input(__('Address, with {handle} where the handle goes'), draft, 'url', 'https://api.example.com/heroes/{handle}')}
		<div class="row">
			${select(__('Method'), draft, 'method', { GET: 'GET', POST: 'POST' })}
			${select(__('The key is sent as'), draft.key, 'via', ways)}
			${isNamed ? input(__('The key’s name'), draft.key, 'name') : nothing}
		</div>
		${draft.method === 'POST' ? input(__('Body, as JSON'), draft, 'body', '{ "handle": "{handle}" }') : nothing}
		<details>
			<summary>${__('Where the values are in a reply')}</summary>
			<p class="help">${__('“Test connection” below lets you pick these from a reply.')}</p>
			<div class="row">${ROLES.map((role) => input(roleNames()[role], draft.paths, role))}</div>
		</details>
	`;
}

/** The inputs for a source. They write to `draft`. */
export function sourceFields(draft: StatsSource) {
	if (draft.kind === 'api') return apiFields(draft);
	if (draft.kind === 'sheet') {
		return html`
			${input(__('The published sheet’s link'), draft, 'url')}
			<p class="help">${__('The sheet needs a Handle column. Give each tournament a column of its own, such as “Tournament 1”, or a row with a Date and a Score.')}</p>
		`;
	}
	return html`<div class="row">
		${input(__('The site’s address'), draft, 'url', 'https://cards.example.com')}
		${input(__('Database, if not the default'), draft, 'database')}
	</div>`;
}
