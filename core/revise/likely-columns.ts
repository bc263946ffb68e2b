import { fold } from '../cards/fold.ts';
import type { Card, Field } from '../cards/types.ts';
import { findField } from '../cards/values.ts';
import { share } from '../intake/tally.ts';
import type { Column, Reading } from '../intake/types.ts';
import { mentions } from '../intake/vocabulary.ts';
import { valueOf } from './difference.ts';
import { nameLikeness } from './renames.ts';
import type { Contents } from './types.ts';

/** Cards enough to compare two columns by. */
const SAMPLE = 300;
/** Any one sign of this strength is worth an offer. */
const LIKELY = 0.5;

export interface LikelyColumn {
	/** A live field that the file leaves empty. */
	field: Field;
	/** The new column that seems to be that field under another header. */
	column: Column;
}

/** Finds the headers that were renamed, by their words and by their cells. */
export function findLikelyColumns(live: Contents, reading: Reading): LikelyColumn[] {
	const { settings, cards, columns } = reading;
	const isUsed = (all: Card[], key: string) => all.some((card) => valueOf(card, key) !== null);
	const fresh = columns.filter(({ key, known }) => key && !known && isUsed(cards, key));
	const vacant = live.settings.fields.filter(
		({ key }) => findField(settings, key) && !isUsed(cards, key) && isUsed(live.cards, key),
	);
	if (!fresh.length || !vacant.length) return [];

	const olds = new Map(live.cards.map((card) => [card.id, card]));
	const both = sample(cards.filter(({ id }) => olds.has(id)));
	const formerly = both.map(({ id }) => olds.get(id)!);
	const [liveSample, ownSample] = [sample(live.cards), sample(cards)];
	const news = fresh.map((column) => ({
		column,
		isNumber: findField(settings, column.key)!.type === 'number',
		cells: cellsOf(both, column.key!),
		values: cellsOf(ownSample, column.key!).filter(Boolean),
	}));
	const scored = vacant.flatMap((field) => {
		const before = cellsOf(formerly, field.key);
		const known = new Set(cellsOf(liveSample, field.key));
		return news.map(({ column, isNumber, cells, values }) => {
			const filled = [...cells.keys()].filter((row) => cells[row] || before[row]);
			const agreement = filled.length && share(filled, (row) => cells[row] === before[row]);
			if (isNumber !== (field.type === 'number')) return { field, column, signs: [agreement] };
			const isCost = field.key === live.settings.costField;
			const signs = [
				agreement,
				// Any two columns of small numbers have values in common.
				isNumber || !values.length ? 0 : share(values, (value) => known.has(value)),
				nameLikeness(fold(field.label), fold(column.header)),
				isCost && (mentions('cost', column.header) || mentions('price', column.header)) ? 1 : 0,
				vacant.length === 1 && fresh.length === 1 ? LIKELY : 0,
			];
			return { field, column, signs };
		});
	});

	const sum = (signs: number[]) => signs.reduce((all, sign) => all + sign);
	const taken = new Set<Field | Column>();
	return scored
		.filter(({ signs }) => Math.max(...signs) >= LIKELY)
		.sort((a, b) => sum(b.signs) - sum(a.signs))
		.filter(
			({ field, column }) =>
				!taken.has(field) && !taken.has(column) && taken.add(field).add(column),
		)
		.map(({ field, column }) => ({ field, column }));
}

const sample = (cards: Card[]) =>
	cards.filter((_, place) => place % Math.ceil(cards.length / SAMPLE) === 0);

const cellsOf = (cards: Card[], key: string) =>
	cards.map((card) => fold([valueOf(card, key) ?? []].flat().join(', ')));
