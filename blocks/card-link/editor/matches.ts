import { fold } from '../../../core/cards/fold.ts';
import type { Card, Settings } from '../../../core/cards/types.ts';
import { nameIndex } from '../../../core/lists/names.ts';
import { nearNames } from '../../../core/search/near.ts';

const MOST_PARTIAL = 8;

export interface CardChoice {
	card: Card;
	/** The name, with what tells it from its namesakes. */
	label: string;
}

export interface Matches {
	/** Cards that have this name, or had it. */
	named: CardChoice[];
	/** Cards whose names contain it, or failing any, are nearly it. */
	others: CardChoice[];
}

export function matcher(cards: Card[], settings: Settings): (typed: string) => Matches {
	const index = nameIndex(cards, settings);
	const names = cards.map(({ name }) => fold(name));
	const near = nearNames(cards);
	const labelled = (found: Card[]) => found.map((card) => ({ card, label: index.label(card) }));

	return (typed) => {
		const text = fold(typed);
		if (!text) return { named: [], others: [] };
		const named = index.find(typed);
		const starting = cards.filter((_, place) => names[place].startsWith(text));
		const containing = cards.filter((_, place) => names[place].indexOf(text) > 0);
		const partial = [...starting, ...containing].filter((card) => !named.includes(card));
		const others =
			named.length || partial.length
				? partial.slice(0, MOST_PARTIAL)
				: near(typed).flatMap(({ name }) => index.find(name));
		return { named: labelled(named), others: labelled(others) };
	};
}
