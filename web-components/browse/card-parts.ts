import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Card, Settings } from '../../core/cards/types.ts';
import { findField, showValue } from '../../core/cards/values.ts';
import type { BrowseState, RowAction } from './state.ts';
import { icon } from '../shared/icons.ts';

/** Whether a value fits any coin or column. Each box that must clip its text is slower to paint. */
export const isShort = (value: unknown): boolean =>
	typeof value === 'string' && /^\d{0,3}$/.test(value);

/** A card's cost as a coin; nothing where the game has no cost. */
export function coin(card: Card, settings: Settings): TemplateResult | typeof nothing {
	const field = findField(settings, settings.costField);
	if (!field) return nothing;
	const cost = card[field.key] ?? null;
	const shown = showValue(cost, settings.nullLabel);
	return html`<span
		class="coin ${cost === null ? 'blank' : ''} ${isShort(shown) ? 'short' : ''}"
		role="img"
		title=${field.label}
		aria-label="${field.label} ${shown}"
		>${shown}</span
	>`;
}

/** How many of a card the host may come to hold. One that has left the game cannot be added. */
export function mostCopies(id: string, { catalog, limits }: BrowseState): number | undefined {
	if (catalog.complete && !catalog.get(id)) return 0;
	return limits ? (limits.get(id) ?? 0) : undefined;
}

/**
 * The row actions with the count before the main one. Inside a grid the buttons stay out of the
 * tab order, since the grid has a key for each. Their clicks are read from `data-action`.
 */
export function stepper(
	card: Card,
	state: BrowseState,
	{
		actions = state.actions,
		tabIndex = -1,
		name = state.catalog.label(card),
		count = state.counts.get(card.id) ?? 0,
	} = {},
): TemplateResult {
	const limit = state.limits ? (state.limits.get(card.id) ?? 0) : undefined;
	const button = (action: RowAction): TemplateResult =>
		html`<button
			class="step"
			part="button"
			tabindex=${tabIndex}
			data-action=${action.name}
			aria-label=${action.label(name)}
			aria-disabled=${!action.applies(state.counts.get(card.id) ?? 0, mostCopies(card.id, state))}
		>
			${icon(action.icon)}
		</button>`;
	return html`${actions.slice(0, -1).map(button)}<span class="count ${count || limit !== undefined ? '' : 'none'}"
			>${limit === undefined ? count : `${count}/${limit}`}</span
		>${actions.slice(-1).map(button)}`;
}
