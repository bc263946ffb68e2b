import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { hasFeature } from '../../../core/cards/features.ts';
import { formatsOf } from '../../../core/cards/formats.ts';
import { __, __list } from '../../../core/shared/i18n.ts';
import type { BuildChannel } from '../state.ts';
import { icon, iconButton } from '../../shared/icons.ts';

/** The army's name, which leads to the other armies, and undo and redo. */
export function heading(bus: BuildChannel): TemplateResult {
	const { title, army, armies, catalog } = bus.state;
	// Armies from before the owner switched lists off, or from a shared link, must stay in reach.
	const hasOthers = armies.some(({ id, deleted }) => id !== army.id && !deleted);
	const travel = (type: 'undo' | 'redo', label: string, steps: unknown[]): TemplateResult =>
		iconButton(type, label, () => bus.emit({ type }), steps.length > 0);
	const name = html`<bdi class="cut">${title}</bdi>`;
	return html`<div class="top">
		<h2>
			${
				hasOthers || hasFeature(catalog.settings, 'armies')
					? html`<button
							class="quiet"
							part="button"
							title=${__list(bus.state, 'Your armies')}
							aria-haspopup="dialog"
							@click=${() => bus.emit({ type: 'panel', name: 'library' })}
						>
							${name}${icon('open')}
						</button>`
					: name
			}
		</h2>
		${
			hasFeature(catalog.settings, 'undo')
				? [
						travel('undo', __('Undo the last change'), army.past),
						travel('redo', __('Redo the change'), army.future),
					]
				: nothing
		}
	</div>`;
}

export function formatMenu(bus: BuildChannel): TemplateResult | typeof nothing {
	const { state } = bus;
	const formats = formatsOf(state.catalog.settings);
	// The army's title already names a game's one format.
	const isOnly =
		formats.length === 1 && !!state.defaultFormat && !!state.catalog.settings.startFormat;
	if (!formats.length || isOnly) return nothing;
	const own = { key: '', label: __('This page'), budget: state.defaultBudget };
	const choose = ({ target }: Event): void =>
		bus.emit({ type: 'set', details: { formatKey: (target as HTMLSelectElement).value || null } });
	return html`<select aria-label=${__('Format')} @change=${choose}>
		${(state.defaultFormat ? formats : [own, ...formats]).map(
			({ key, label, budget }) =>
				html`<option value=${key} .selected=${live(key === (state.format?.key ?? ''))}>
					${budget === null ? label : `${label} · ${budget}`}
				</option>`,
		)}
	</select>`;
}
