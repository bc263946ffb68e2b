import type { Card, Section } from '../../cards/types.ts';
import type { Layout } from '../../rules/layout.ts';
import { type Entry, toEntry } from './army.ts';
import type { Line } from './roster.ts';

/** Whether a card would lead from that section, or with none by the game's condition. */
export function canLead(card: Card, layout: Layout, section?: Section): boolean {
	if (!section) return layout.leads(card, layout.place(card));
	return layout.admits(section, card) && layout.place(card, section.key) === section;
}

export const leadingLines = (lines: Line[], layout: Layout): Line[] =>
	lines.filter(({ card, place }) => !place?.unseen && layout.leads(card, place));

/**
 * What a draft starts with: its kingdom's leaders. Where the kingdom has more than the draft has
 * room for, the player chooses, and it starts empty.
 *
 * @param fits Whether the draft's format has room for these.
 */
export function draftLeaders(
	kingdom: Line[],
	layout: Layout,
	fits: (lines: Line[]) => boolean,
): Entry[] {
	const leaders = leadingLines(kingdom, layout).filter(({ missing }) => !missing);
	if (!fits(leaders)) return [];
	return leaders.map(({ card, quantity, section }) => toEntry(card, quantity, section));
}
