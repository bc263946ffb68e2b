import type { Card, Settings } from '../../cards/types.ts';
import type { Placed } from '../../rules/evaluate.ts';
import { layoutOf } from '../../rules/layout.ts';

export interface ChosenLine {
	card: Card;
	quantity: number;
	/** The key of the section that the player chose. Without one, the card goes where Add puts it. */
	section?: string | null;
}

/** All that decides whether a list is legal, and what may join it. */
export interface Situation {
	settings: Settings;
	/** Rules and sections that are limited to some formats do not hold where this is null. */
	formatKey: string | null;
	budget: number | null;
	lines: ChosenLine[];
	/** In a draft, how many of each card its kingdom holds, by id. */
	limits: ReadonlyMap<string, number> | null;
}

export interface PlacedLine extends Placed {
	/** Whether rules see it. */
	seen: boolean;
	/** Whether it is in the total and the size. */
	counted: boolean;
}

export function placeLine(
	{ settings, formatKey }: Pick<Situation, 'settings' | 'formatKey'>,
	{ card, quantity, section: chosen }: ChosenLine,
): PlacedLine {
	const layout = layoutOf(settings, formatKey);
	const section = layout.place(card, chosen);
	return {
		card,
		quantity,
		section: section?.key ?? null,
		leads: layout.leads(card, section),
		seen: !section?.unseen,
		counted: !section?.uncounted,
	};
}
