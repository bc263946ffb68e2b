import { fold } from '../../cards/fold.ts';
import type { Card } from '../../cards/types.ts';
import { showValue } from '../../cards/values.ts';
import type { Formula } from '../dice/formula.ts';
import { asFormula } from '../dice/notation.ts';
import type { RollTable } from './table.ts';

/** Splitting by it leaves what stood between the brackets at the odd places. */
export const LINK = /\[\[([^[\]]{1,200})\]\]/;

/** An outcome's name, then each of its details that is filled in. */
export function textsOf({ details, rangeField }: RollTable, card: Card): string[] {
	const filled = details.filter(({ key }) => (card[key] ?? null) !== null);
	return [
		// The ranges may have been taken for names, as under the header "Result".
		...(rangeField?.key === 'name' && filled.length ? [] : [card.name]),
		...filled.map(
			({ key, label, type }) => `${type === 'text' ? '' : `${label}: `}${showValue(card[key], '')}`,
		),
	];
}

export function linksIn(table: RollTable, card: Card): string[] {
	return textsOf(table, card).flatMap((text) => text.split(LINK).filter((_, place) => place % 2));
}

/** What `[[…]]` in one of `from`'s outcomes means. A bare table name prefers the same variant. */
export function resolveLink(
	link: string,
	from: RollTable,
	tables: RollTable[],
): Formula | RollTable | undefined {
	const wanted = fold(link);
	const usable = tables.filter(({ rows }) => rows.length);
	const named = usable.filter(({ name }) => fold(name) === wanted);
	return (
		usable.find(({ title, slug }) => fold(title) === wanted || slug === wanted) ??
		named.find(({ variant }) => variant === from.variant) ??
		named[0] ??
		asFormula(link) ??
		undefined
	);
}
