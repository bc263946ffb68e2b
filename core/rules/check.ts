import type { Card, Settings } from '../cards/types.ts';

/** All that decides whether an army is legal, and what may join it. */
export interface Situation {
	settings: Settings;
	/** Rules that are limited to some formats do not hold where this is null. */
	formatKey: string | null;
	budget: number | null;
	lines: { card: Card; quantity: number }[];
	/** In a draft, how many of each card its kingdom holds, by id. */
	limits: ReadonlyMap<string, number> | null;
}

/** A broken rule. */
export interface Warning {
	text: string;
	/** The cards that break it; none where the fault is that cards are lacking. */
	cards: Card[];
}
