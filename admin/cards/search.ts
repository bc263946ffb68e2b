import type { Catalog } from '../../core/cards/catalog.ts';
import { fold } from '../../core/cards/fold.ts';
import type { Card } from '../../core/cards/types.ts';
import { showValue } from '../../core/cards/values.ts';

/** Finds the cards that have every word of a query in some value, an alias or their id. */
export function searcher({ cards, settings }: Catalog): (query: string) => Card[] {
	const keys = ['id', '_aliases', ...settings.fields.map(({ key }) => key)];
	let texts: string[] | undefined;
	return (query) => {
		const words = fold(query).split(' ').filter(Boolean);
		if (!words.length) return cards;
		texts ??= cards.map((card) => fold(keys.map((key) => showValue(card[key], '')).join(' ')));
		return cards.filter((_, place) => words.every((word) => texts![place].includes(word)));
	};
}
