import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Card, Settings } from '../../core/cards/types.ts';
import { findField, showValue } from '../../core/cards/values.ts';
import type { RowAction } from './state.ts';
import { icon } from '../shared/icons.ts';

/** A card's cost as a coin; nothing where the game has no cost. */
export function coin(card: Card, settings: Settings): TemplateResult | typeof nothing {
	const field = findField(settings, settings.costField);
	if (!field) return nothing;
	const cost = card[field.key] ?? null;
	const shown = showValue(cost, settings.nullLabel);
	return html`<span
		class="coin ${cost === null ? 'blank' : ''}"
		role="img"
		title=${field.label}
		aria-label="${field.label} ${shown}"
		>${shown}</span
	>`;
}

/**
 * The row actions with the count before the main one. Inside a grid the buttons stay out of the
 * tab order, since the grid has a key for each. Their clicks are read from `data-action`.
 */
export function stepper(
	actions: RowAction[],
	name: string,
	count: number,
	limit?: number,
	tabIndex: 0 | -1 = -1,
): TemplateResult {
	const button = (action: RowAction): TemplateResult =>
		html`<button
			class="step"
			part="button"
			tabindex=${tabIndex}
			data-action=${action.name}
			aria-label=${action.label(name)}
			aria-disabled=${!action.applies(count, limit)}
		>
			${icon(action.icon)}
		</button>`;
	return html`${actions.slice(0, -1).map(button)}<span class="count ${count || limit !== undefined ? '' : 'none'}"
			>${limit === undefined ? count : `${count}/${limit}`}</span
		>${actions.slice(-1).map(button)}`;
}
