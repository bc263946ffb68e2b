import { LIMITS } from '../shared/limits.ts';
import type { Card, Settings } from './types.ts';

/** Notes the order of a roll table's rows, since cards are stored by name. */
export function withRowOrder(settings: Settings, cards: Card[]): Settings {
	const { rowOrder, ...rest } = settings;
	const isNoted = settings.purpose === 'table' && cards.length <= LIMITS.orderedRows;
	return isNoted ? { ...rest, rowOrder: cards.map(({ id }) => id) } : rest;
}

/** The cards as noted. Any others follow as they are given. */
export function inRowOrder(cards: Card[], { rowOrder }: Settings): Card[] {
	if (!rowOrder) return cards;
	const places = new Map(rowOrder.map((id, place) => [id, place]));
	const placeOf = ({ id }: Card) => places.get(id) ?? rowOrder.length;
	return cards.toSorted((a, b) => placeOf(a) - placeOf(b));
}
