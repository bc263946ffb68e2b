import type { Card } from '../../../core/cards/types.ts';
import { loadCards } from '../../../core/publish/index.ts';
import { __ } from '../../../core/shared/i18n.ts';

/** An article may hold a dozen armies and many card links, which share one download. */
const downloads = new Map<string, Promise<Card[]>>();

function download(cardsUrl: string): Promise<Card[]> {
	const cards = downloads.get(cardsUrl) ?? loadCards({ cardsUrl });
	downloads.set(cardsUrl, cards);
	cards.catch(() => downloads.delete(cardsUrl));
	return cards;
}

/** The cards, and the `import()` of what searches them, which a post without cards never needs. */
export function downloadWith<Code>(cardsUrl: string, code: Promise<Code>): Promise<[Card[], Code]> {
	const failed = (): never => {
		throw new Error(
			__('Not all the cards could be loaded. Check your connection and reload the page.'),
		);
	};
	return Promise.all([download(cardsUrl), code.catch(failed)]);
}
