import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { hasFeature } from '../../../core/cards/features.ts';
import { __, localNumber } from '../../../core/shared/i18n.ts';
import type { BrowseChannel, BrowseState, ListView } from '../state.ts';
import { icon } from '../../shared/icons.ts';
import { wordingOf } from '../wording.ts';

/** The number of matches, the host's switch and the choice of view. */
export function toolbar(bus: BrowseChannel, shown: ListView): TemplateResult {
	const { narrowing, catalog } = bus.state;
	const views: [ListView, string][] = [
		['list', __('List')],
		['table', __('Table')],
		['grid', __('Image grid')],
	];
	const narrow = ({ target }: Event): void =>
		bus.emit({ type: 'narrow', on: (target as HTMLInputElement).checked });
	return html`<div class="toolbar muted">
		<p class="tally" role="status"><span>${tally(bus.state)}</span></p>
		${
			narrowing
				? html`<label>
					<input type="checkbox" .checked=${live(narrowing.on)} @change=${narrow} />
					${narrowing.label}
				</label>`
				: nothing
		}
		<div role="group" aria-label=${__('View')} ?hidden=${!hasFeature(catalog.settings, 'views')}>
			${views.map(
				([view, label]) =>
					html`<button
						class="quiet square"
						part="button"
						title=${label}
						aria-label=${label}
						aria-pressed=${view === shown}
						@click=${() => bus.emit({ type: 'view', view })}
					>
						${icon(view)}
					</button>`,
			)}
		</div>
	</div>`;
}

function tally(state: BrowseState): string {
	const { matches, catalog } = state;
	const say = wordingOf(state);
	if (!catalog.complete) return say.soFar(matches.length, catalog.manifest.count);
	const count = state.index.size;
	if (matches.length === count) return say.all(count);
	return say.some(count, localNumber(matches.length));
}
