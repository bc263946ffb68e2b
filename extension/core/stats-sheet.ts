import { __ } from '../../core/shared/i18n.ts';
import { decimalMarkOf } from '../../core/intake/numbers.ts';
import { readSheet } from '../../core/intake/sheet.ts';
import { foldHeader } from '../../core/intake/vocabulary.ts';
import { Refusal } from '../../core/shared/refusal.ts';
import { handleKey } from './handles.ts';
import type { Stats } from './types.ts';
import { toNumber, toTime } from './values.ts';

/** Reads a sheet laid out as in docs/player/hud.md, and gives a way to look a handle up in it. */
export async function readStatsSheet(
	bytes: Uint8Array,
): Promise<(handle: string) => Stats | undefined> {
	const { header, rows } = await readSheet(bytes, { headerRow: 1 });
	const column = (...names: string[]) =>
		header.findIndex((cell) => names.includes(foldHeader(cell)));
	const [handles, dates, points] = [column('handle'), column('date'), column('score', 'points')];
	if (handles < 0)
		throw new Refusal('no-handle', __('It has no Handle column. Name one in row 1.'));
	const cells = rows.map((row) => row.cells);
	const mark = decimalMarkOf(cells.flat()) ?? '.';

	return (handle) => {
		const key = handleKey(handle);
		const own = cells.filter((row) => handleKey(row[handles] ?? '') === key);
		if (!own.length) return undefined;
		const first = (place: number) => own.find((row) => row[place])?.[place] ?? '';
		const number = (...names: string[]) => toNumber(first(column(...names)), mark);
		const average = (days: number) => number(`${days}dayaverage`, `average${days}`);
		return {
			name: first(column('name')),
			scores: own.map((row) => ({ points: toNumber(row[points], mark), time: toTime(row[dates]) })),
			totalPoints: number('totalpoints'),
			averages: { 7: average(7), 14: average(14), 21: average(21) },
			fields: header.flatMap((label, place) =>
				label && ![handles, dates, points].includes(place)
					? { path: label, label, value: first(place) }
					: [],
			),
		};
	};
}
