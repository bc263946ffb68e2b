import { html, type TemplateResult } from 'lit';
import { __ } from '../../core/shared/i18n.ts';
import type { BuildState } from './state.ts';
import { totalWords } from './total.ts';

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
	const handleKey = (event: KeyboardEvent): void => {
		const other = open === 'cards' ? 'army' : 'cards';
		const keys = { ArrowLeft: other, ArrowRight: other, Home: 'cards', End: 'army' } as const;
		const next = keys[event.key as keyof typeof keys];
		if (!next) return;
		event.preventDefault();
		choose(next);
		(event.currentTarget as Element).querySelector<HTMLElement>(`#${next}-tab`)?.focus();
	};
	const tab = (name: BuilderTab, content: unknown): TemplateResult =>
		html`<button
			class="quiet"
			role="tab"
			id="${name}-tab"
			aria-controls=${name}
			aria-selected=${name === open}
			tabindex=${name === open ? 0 : -1}
			@click=${() => choose(name)}
		>
			${content}
		</button>`;
	return html`<div class="tab-bar" part="tabs">
		<div role="tablist" @keydown=${handleKey}>
			${tab('cards', __('Cards'))}
			${tab('army', html`${__('Army')} <span class="badge">${state.roster.size}</span>`)}
		</div>
		${total(state)}
	</div>`;
}
