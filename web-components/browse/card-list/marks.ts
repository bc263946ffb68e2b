import { fold } from '../../../core/cards/fold.ts';
import { readable } from '../../../core/cards/plain-text.ts';
import type { Card, Field } from '../../../core/cards/types.ts';
import { excerpt, soughtIn } from '../../../core/search/highlight.ts';
import { withTokens } from '../../../core/search/symbol-words.ts';
import { highlight } from '../highlight.ts';
import { rowText } from '../looks.ts';
import type { BrowseState } from '../state.ts';

export const markedName = (card: Card, { filters, words }: BrowseState): unknown =>
	highlight(card.name, soughtIn('name', filters, words));

/** Why a card matches, where its name does not say. */
export function foundText(card: Card, fields: Field[], state: BrowseState): unknown {
	const { settings } = state.catalog;
	const name = fold(card.name);
	const words = state.words.filter((word) => !name.includes(fold(word)));
	for (const field of fields) {
		const parts = soughtIn(field.key, state.filters, words);
		const pieces =
			parts.length && excerpt(readable(card, field, ''), withTokens(parts, settings.symbols));
		if (pieces) return rowText(pieces, settings);
	}
	return undefined;
}
