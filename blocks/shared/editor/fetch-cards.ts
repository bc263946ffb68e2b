import type { Card } from '../../../core/cards/types.ts';
import { loadCards } from '../../../core/publish/index.ts';

/** An article may hold a dozen armies and many card links, which share one download. */
const downloads = new Map<string, Promise<Card[]>>();

export function download(cardsUrl: string): Promise<Card[]> {
	const cards = downloads.get(cardsUrl) ?? loadCards({ cardsUrl });
	downloads.set(cardsUrl, cards);
	cards.catch(() => downloads.delete(cardsUrl));
	return cards;
}
