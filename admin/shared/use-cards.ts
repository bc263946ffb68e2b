import { useCallback, useMemo } from '@wordpress/element';
import type { Card } from '../../core/cards/types.ts';
import { loadCards, type Summary } from '../../core/publish/index.ts';
import { conversionsOf, describeLosses } from '../../core/settings/index.ts';
import { type Settled, useOutcome } from './hooks.ts';
import type { Draft } from './use-draft.ts';

/** The live cards, fetched only once they are wanted. */
export function useCards({ cardsUrl }: Summary, wanted: boolean): Settled<Card[] | undefined> {
	return useOutcome(
		useCallback(async () => (wanted ? loadCards({ cardsUrl }) : undefined), [cardsUrl, wanted]),
	);
}

export interface Losses {
	/** While true, the lines are incomplete. */
	pending: boolean;
	lines: string[];
}

/** What saving would do to the cards' values. */
export function useLosses(summary: Summary, { live, result }: Draft): Losses {
	// As text, so that typing a label does not convert 50,000 cards again.
	const conversions = JSON.stringify(conversionsOf(live, result));
	const wanted = conversions !== '[]';
	const { value: cards, error, pending } = useCards(summary, wanted);
	const lines = useMemo(
		() => (cards && !pending ? describeLosses(cards, JSON.parse(conversions), live) : []),
		[cards, pending, conversions, live],
	);
	return { pending: wanted && pending, lines: error && wanted ? [error.message] : lines };
}
