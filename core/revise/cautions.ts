import { _n, locale } from '../shared/i18n.ts';
import { isSame, valueOf } from './difference.ts';
import type { Caution, Contents, Difference, Upload } from './types.ts';

/** `retyped` is the live revision as the new field types read it, since that undoes no edit. */
export function cautionsFor(retyped: Contents, difference: Difference): Caution[] {
	return [removesMost(retyped, difference), undoesEdits(retyped, difference)].filter(
		({ cards }) => cards.length,
	);
}

/** The recipe could not be followed, so something private may be about to go public. */
export function recipeCautions({ unmet = [] }: Upload['reading']): Caution[] {
	return unmet.map(({ message }) => ({ code: 'recipe_unmet', message, cards: [] }));
}

function removesMost({ cards }: Contents, { removed }: Difference): Caution {
	return {
		code: 'removes_most',
		message: _n(
			'This upload removes %1$s card of %2$s. To add an expansion, update the cards instead of replacing them.',
			'This upload removes %1$s cards of %2$s. To add an expansion, update the cards instead of replacing them.',
			removed.length,
			cards.length.toLocaleString(locale()),
		),
		cards: removed.length > cards.length / 2 ? removed : [],
	};
}

function undoesEdits(live: Contents, { added, removed, changed }: Difference): Caution {
	const withdrawn = new Set(live.settings.withdrawn);
	const edited = new Map(live.cards.filter((card) => card._edited).map((card) => [card.id, card]));
	const overwritten = changed.filter(({ after, cells }) => {
		const old = edited.get(after.id);
		return cells.some(
			({ key, to }) => old?._edited?.includes(key) && !isSame(valueOf(old, key), to),
		);
	});
	const cards = [
		...overwritten.map(({ before }) => before),
		...removed.filter((card) => card._edited?.includes('id')),
		...added.filter((card) => withdrawn.has(card.id)),
	];
	return {
		code: 'undoes_edits',
		message: _n(
			'This upload undoes what was edited, added or deleted on the site for %s card. To keep that, make the same change in the sheet.',
			'This upload undoes what was edited, added or deleted on the site for %s cards. To keep that, make the same changes in the sheet.',
			cards.length,
		),
		cards,
	};
}
