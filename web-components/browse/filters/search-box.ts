import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { __ } from '../../../core/shared/i18n.ts';
import type { BrowseChannel, BrowseState } from '../state.ts';
import { icon } from '../../shared/icons.ts';
import { wordingOf } from '../wording.ts';

/** Chips follow the box as it is typed in, and Enter leaves them standing on their own. */
export function searchBox(bus: BrowseChannel): TemplateResult {
	const { query, mistakes } = bus.state;
	const search = (event: Event, settle = false): void =>
		bus.emit({ type: 'search', query: (event.target as HTMLInputElement).value, settle });
	const handleKey = (event: KeyboardEvent): void => {
		if (event.key !== 'Enter' || event.isComposing) return;
		// The builder may stand inside a page's form.
		event.preventDefault();
		search(event, true);
	};
	return html`<div class="search">
		${icon('search')}
		<input
			type="search"
			part="search"
			dir=${query ? 'auto' : ''}
			autocomplete="off"
			autocapitalize="off"
			autocorrect="off"
			spellcheck="false"
			aria-label=${wordingOf(bus.state).search()}
			aria-describedby="mistakes"
			aria-invalid=${mistakes.length > 0}
			placeholder=${placeholder(bus.state)}
			.value=${live(query)}
			@focus=${() => setTimeout(() => bus.state.index.prepare())}
			@input=${search}
			@keydown=${handleKey}
		/>
	</div>`;
}

/** Shows the syntax by an example from this game. */
function placeholder({ offered, catalog }: BrowseState): string {
	const cost = offered.find(({ key }) => key === catalog.settings.costField);
	if (!cost) return __('Search');
	return __('Search, e.g. %s', `${cost.label.toLowerCase().replaceAll(' ', '')}<=3`);
}
