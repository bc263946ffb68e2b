import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { __ } from '../../../core/shared/i18n.ts';
import { LIMITS } from '../../../core/shared/limits.ts';
import { holds, type Item, type PersonalList } from '../../../core/reference/bookmarks.ts';
import type { ReferenceContext } from '../context.ts';
import { icon } from './drawings.ts';
import { lineForm, listWarnings } from './frame.ts';

export function addToListButton(
	{ lists, viewState, setViewState }: ReferenceContext,
	item: Item,
): TemplateResult {
	const isOpen = viewState.panel === 'add-to-list';
	const isKept = lists.all().some((list) => holds(list, item));
	return html`<button class=${isKept ? 'kept' : ''} aria-expanded=${isOpen} @click=${() => setViewState({ panel: isOpen ? undefined : 'add-to-list' })}>
		${icon('star')}${isKept ? __('In a list') : __('Add to a list')}
	</button>`;
}

/** A tick for each list that holds the item, and a way to start another. */
export function addToListPanel({ lists, viewState }: ReferenceContext, item: Item): unknown {
	if (viewState.panel !== 'add-to-list') return nothing;
	const choice = (list: PersonalList) =>
		html`<label>
			<input
				type="checkbox"
				.checked=${live(holds(list, item))}
				@change=${() => lists.change(list.id, { type: holds(list, item) ? 'remove' : 'add', item })}
			/>${list.name}
		</label>`;
	return html`<div class="panel" role="group" aria-label=${__('My lists')}>
		${lists.all().map(choice)}
		${lineForm({ label: __('Name of a new list'), action: __('Add'), longest: LIMITS.armyName, submit: (name) => lists.create({ name, items: [item] }) })}
		${listWarnings(lists)}
	</div>`;
}
