import { nothing, type TemplateResult } from 'lit';
import { canLead, leadingLines } from '../../../core/builder/army/leaders.ts';
import type { Section } from '../../../core/cards/types.ts';
import { __ } from '../../../core/shared/i18n.ts';
import { layoutIn } from '../moves.ts';
import type { BuildChannel, BuildState } from '../state.ts';
import { vacancy } from './parts.ts';
import { way } from './ways.ts';

/** The leader's section of that key, or else the first. None where a condition says who leads. */
export const leadSection = (state: BuildState, key?: string): Section | undefined =>
	layoutIn(state).sections.find((section) => section.leads && section.key === (key ?? section.key));

/** False for a game whose preset speaks of leaders that its cards lack. */
export function hasLeaders(state: BuildState): boolean {
	const { catalog, limits } = state;
	const [layout, section] = [layoutIn(state), leadSection(state)];
	return (
		!catalog.complete ||
		catalog.cards.some((card) => (!limits || limits.has(card.id)) && canLead(card, layout, section))
	);
}

/** While an army is only its leader, offers to hide the cards that the leader cannot take. */
export function leaderOffer(bus: BuildChannel): TemplateResult | typeof nothing {
	const { roster, narrowing, kingdom } = bus.state;
	const { lines } = roster;
	if (!narrowing || narrowing.on || kingdom) return nothing;
	if (leadingLines(lines, layoutIn(bus.state)).length < lines.length) return nothing;
	return vacancy(
		way(
			'search',
			/* translators: %s: the name of a hero. */
			__('Show only cards that %s can take', lines[0].card.name),
			__('You can switch this off above the cards'),
			() => bus.emit({ type: 'narrow', on: true }),
		),
	);
}
