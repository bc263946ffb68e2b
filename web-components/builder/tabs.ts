import { html, type TemplateResult } from 'lit';
import { __, __list } from '../../core/shared/i18n.ts';
import { tabList } from '../shared/tab-list.ts';
import type { BuildState } from './state.ts';
import { totalIsSize, totalWords } from './total.ts';

export type BuilderTab = 'cards' | 'army';

export function total(state: BuildState): TemplateResult {
	const { unit, figure, over } = totalWords(state);
	return html`<p class="total ${over ? 'danger' : ''}" part="counter">
		<span>${unit}</span> <b dir="ltr">${figure}</b>
	</p>`;
}

/** The narrow layout's bar: cards or army, with the total in view from both. */
export function tabBar(
	state: BuildState,
	open: BuilderTab,
	choose: (tab: BuilderTab) => void,
): TemplateResult {
	const tabs = {
		cards: __('Cards'),
		army: html`${__list(state, 'Army')} <span class="badge" ?hidden=${totalIsSize(state)}>${state.roster.size}</span>`,
	};
	return html`<div class="tab-bar" part="tabs">${tabList({ tabs, open, choose, look: 'quiet' })}${total(state)}</div>`;
}
