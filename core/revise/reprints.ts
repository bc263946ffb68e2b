import { fold } from '../cards/fold.ts';
import type { Card, Settings } from '../cards/types.ts';
import { isHeaderFor } from '../intake/vocabulary.ts';
import { valueOf } from './difference.ts';

/**
 * Tells whether an uploaded card is a live one's reprint in a further set. Only a game that already
 * has one name in two sets has reprints: in another, the card has moved.
 */
export function reprintTest(uploaded: Card[], live: Card[], { fields, idField }: Settings) {
	const field = fields.find(({ key }) => isHeaderFor('set', key));
	if (!field) return () => false;
	const setOf = (card: Card) => fold(String(valueOf(card, field.key) ?? ''));
	const printing = (card: Card) => JSON.stringify([fold(card.name), setOf(card)]);
	const inSets = live.filter(setOf);
	const [printed, sent] = [inSets, uploaded].map((cards) => new Set(cards.map(printing)));
	const hasReprints = printed.size > new Set(inSets.map(({ name }) => fold(name))).size;
	return (card: Card, old: Card) =>
		hasReprints &&
		!(idField && valueOf(card, idField) !== null) &&
		Boolean(setOf(card) && setOf(old)) &&
		!printed.has(printing(card)) &&
		!sent.has(printing(old));
}
