import { html, nothing, type TemplateResult } from 'lit';
import { __, __list, _nList } from '../../../../core/shared/i18n.ts';
import type { AccountView } from '../../account/view.ts';
import type { BuildState } from '../../state.ts';

const MOST_NAMED = 5;

/** What needs the player's attention, above the list. */
export function accountQuestions(state: BuildState): unknown {
	const { account } = state;
	if (!account?.player) return nothing;
	const titles = account.outside.slice(0, MOST_NAMED);
	if (account.outside.length > MOST_NAMED) titles.push('…');
	const question = html`<div class="question" role="group" aria-labelledby="join">
		<p id="join"><strong>${_nList(state, 'Add %s army from this browser to your account?', 'Add %s armies from this browser to your account?', account.outside.length)}</strong></p>
		<ul>${titles.map((title) => html`<li><bdi>${title}</bdi></li>`)}</ul>
		<p>${__('What you add is on all your devices, and is hidden here when you log out. What you leave shows only while you are logged out.')}</p>
		<div class="buttons">
			<button class="primary" @click=${() => account.answer(true)}>${__('Add to my account')}</button>
			<button @click=${() => account.answer(false)}>${__('Leave in this browser')}</button>
		</div>
	</div>`;
	const news = html`<div class="question">
		${account.news.map((text) => html`<p>${text}</p>`)}
		<div class="buttons"><button @click=${() => account.acknowledge()}>${__('OK')}</button></div>
	</div>`;
	return html`${account.asking && account.outside.length ? question : nothing}${account.news.length ? news : nothing}`;
}

const progressText = ({ progress }: AccountView): string =>
	({
		saved: __('All changes are saved to your account.'),
		saving: __('Saving to your account…'),
		unreachable: __(
			'Your changes are saved in this browser, and will be sent when the site can be reached.',
		),
		refused: __('Some changes are not in your account yet.'),
	})[progress];

/** Where the armies are kept, below the list. */
export function whereKept(state: BuildState): TemplateResult {
	const { account } = state;
	if (!account?.player) {
		return html`<p class="muted">
			${__list(state, 'Armies live only in this browser, which may erase them.')}
			${account?.url ? html`<a href=${account.url}>${__('Log in to have them on all your devices')}</a>` : nothing}
		</p>`;
	}
	const { player, url, outside } = account;
	return html`<div class="account">
		<p class="who">
			<strong>${__('Logged in as %s', player.name)}</strong>
			${url ? html`<a href=${url} @click=${() => account.leave()}>${__('Log out')}</a>` : nothing}
		</p>
		<p class="muted progress" role="status">${progressText(account)}</p>
		${account.refusals.map((text) => html`<p>${text}</p>`)}
		${
			outside.length && !account.asking
				? html`<div class="buttons"><button @click=${() => account.answer(true)}>${_nList(state, 'Add %s army from this browser', 'Add %s armies from this browser', outside.length)}</button></div>`
				: nothing
		}
	</div>`;
}
