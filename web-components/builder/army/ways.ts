import { html, type TemplateResult } from 'lit';
import { leaderWord } from '../../../core/builder/army/leader-word.ts';
import { __, __list } from '../../../core/shared/i18n.ts';
import { icon, type Icon } from '../../shared/icons.ts';
import type { BuildChannel, BuildState, PanelName } from '../state.ts';

/** A large button that says what it leads to. */
export const way = (name: Icon, label: string, hint: string, go: () => void): TemplateResult =>
	html`<button class="way" part="button" @click=${go}>
		${icon(name)}<span>${label} <small class="muted">${hint}</small></span>
	</button>`;

/** The ways to start an empty army that this game has. */
export function waysToStart(
	bus: BuildChannel,
	hasLeaders?: (state: BuildState) => boolean,
): TemplateResult[] {
	const { state } = bus;
	const { settings } = state.catalog;
	const leader = leaderWord(settings, state.situation.formatKey);
	const open = (name: PanelName) => () => bus.emit({ type: 'panel', name });
	return [
		leader &&
			(hasLeaders?.(state) ?? true) &&
			way(
				'crown',
				/* translators: %s: the game's word for a list's leader, such as "Hero". */
				__('Choose your %s', leader),
				__('Then build card by card'),
				open('leader'),
			),
		!state.kingdom &&
			settings.starters?.length &&
			way(
				'shield',
				__list(state, 'Open a starter army'),
				__('Ready-made, and yours to change'),
				open('starters'),
			),
	].filter((one) => typeof one === 'object');
}
