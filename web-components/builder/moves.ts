import { copiesIn } from '../../core/cards/values.ts';
import { type Line, playedLines } from '../../core/builder/army/roster.ts';
import type { Card, Section } from '../../core/cards/types.ts';
import { type Layout, layoutOf } from '../../core/rules/layout.ts';
import { __ } from '../../core/shared/i18n.ts';
import type { BuildIntent, BuildState } from './state.ts';

export const layoutIn = ({ situation }: BuildState): Layout =>
	layoutOf(situation.settings, situation.formatKey);

/** What an entry stores to be in a place. */
export const choiceOf = (place: Section | null): string | undefined =>
	place?.byChoice ? place.key : undefined;

export const placeName = (place: Section | null): string => place?.label ?? __('Main list');

/** Where else a line's copies may be, beginning with where Add puts them. */
export function destinations({ card, place }: Line, state: BuildState): (Section | null)[] {
	const layout = layoutIn(state);
	return [layout.place(card), ...layout.choices(card)].filter((other) => other !== place);
}

/** Moves one copy if it has only one place to go, and otherwise asks. */
export function moveFrom(line: Line, state: BuildState): BuildIntent | undefined {
	const places = destinations(line, state);
	if (places.length > 1) return { type: 'panel', name: 'move', subject: line.key };
	if (places.length) return { type: 'move', line: line.key, to: choiceOf(places[0]), quantity: 1 };
}

/** The section of a draft's next copy of a card: one in which its kingdom has a copy left. */
export function draftSection(card: Card, kingdom: Line[], state: BuildState): string | undefined {
	const choices = layoutIn(state)
		.choices(card)
		.map(({ key }) => key);
	const spare = (section?: string): boolean => {
		const [held, taken] = [playedLines(kingdom), state.roster.lines].map((lines) =>
			copiesIn(lines.filter((line) => line.card.id === card.id && line.section === section)),
		);
		return held > taken;
	};
	return [undefined, ...choices].find(spare);
}
