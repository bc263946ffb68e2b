import { html, nothing, type TemplateResult } from 'lit';
import { leaderWord } from '../../../core/builder/army/leader-word.ts';
import { __, __list } from '../../../core/shared/i18n.ts';
import { icon } from '../../shared/icons.ts';
import { rulesCode } from '../load-rules.ts';
import type { BuildChannel, PanelName } from '../state.ts';
import { vacancy, way } from './parts.ts';

/** The ways to start an empty army that this game has. */
export function waysToStart(bus: BuildChannel): TemplateResult[] {
	const { state } = bus;
	const { settings } = state.catalog;
	const leader = leaderWord(settings, state.situation.formatKey);
	const open = (name: PanelName) => () => bus.emit({ type: 'panel', name });
	return [
		leader &&
			(rulesCode?.hasLeaders(state) ?? true) &&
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

export const start = ({ state }: BuildChannel, ways: TemplateResult[]): TemplateResult =>
	vacancy(
		html`${ways.length ? nothing : icon('grid')}
			<p class="name">${__list(state, 'Start your army')}</p>
			${ways}
			<p class="muted">${ways.length ? __('Or press + on any card.') : __('Press + on a card, or double-click it, to add it.')}</p>`,
	);
