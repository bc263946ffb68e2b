import type { Limits } from '../shared/limits.ts';
import { groupBy } from './tally.ts';
import { unpacksTooBig } from './too-big.ts';
import type { Merge, SheetRow } from './types.ts';

/**
 * Gives a merged cell's value to each filled row that it spans. One that starts in or above the
 * header ends there, or a header two rows high would make a card.
 */
export function fillMerges(
	rows: SheetRow[],
	merges: Merge[],
	headerRow: number,
	limits: Limits,
): void {
	const starts = groupBy(merges, ({ index, top }) => (index < limits.columns ? [top] : []));
	const open = new Map<number, { from: SheetRow; bottom: number }>();
	let lettersLeft = limits.unpackedBytes;
	for (const row of rows) {
		for (const [index, { from, bottom }] of open) {
			if (row.number > bottom) {
				open.delete(index);
				continue;
			}
			if ((lettersLeft -= from.cells[index].length) < 0) throw unpacksTooBig(limits);
			while (row.cells.length < index) row.cells.push('');
			row.cells[index] = from.cells[index];
			if (from.typed || row.typed) (row.typed ??= [])[index] = from.typed?.[index];
		}
		for (const { index, top, bottom } of starts.get(row.number) ?? []) {
			if (!row.cells[index]) continue;
			open.set(index, {
				from: row,
				bottom: top > headerRow ? bottom : Math.min(bottom, headerRow),
			});
		}
		starts.delete(row.number);
	}
}
