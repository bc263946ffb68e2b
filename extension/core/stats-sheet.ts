import { __ } from '../../core/shared/i18n.ts';
import { decimalMarkOf, isNumeric } from '../../core/intake/numbers.ts';
import { readSheet } from '../../core/intake/sheet.ts';
import { foldHeader } from '../../core/intake/vocabulary.ts';
import { Refusal } from '../../core/shared/refusal.ts';
import { handleKey } from './handles.ts';
import type { Stats } from './types.ts';
import { toNumber, toTime } from './values.ts';

/** What the column of handles may be called, the surest first. */
const HANDLE_HEADERS = [
	/^@?handles?$/,
	/^(hero|card|player|twitter|x)handle$/,
	/^(hero|username)$/,
];
const TOURNAMENT = /\d\)?$|^(tournament|main|week|round)\b|\b(tournament|cup|open)$/i;
/** A figure about tournaments, such as "Average 7" or "Main 85 rank", is not one itself. */
const FIGURE =
	/(?<![a-z])(avg|average|mean|median|ev|total|rank|last|top|best|stars?|price|floor|count|played|wins?|id|change|volume|supply|followers|views)(?![a-z])|%/i;

const dateIn = (text = '') => toTime(/\d{4}-\d\d-\d\d/.exec(text)?.[0]);

/** The table under the row that names the handles' column, and the cells just above that row. */
async function readTable(bytes: Uint8Array) {
	const whole = await readSheet(bytes, { headerRow: 0 });
	for (const name of HANDLE_HEADERS) {
		const placeIn = (cells: string[]) => cells.findIndex((cell) => name.test(foldHeader(cell)));
		// JSON comes with a header.
		if (placeIn(whole.header) >= 0) return { ...whole, handles: placeIn(whole.header), above: [] };
		const place = whole.rows.findIndex(({ cells }) => placeIn(cells) >= 0);
		if (place < 0) continue;
		const sheet = await readSheet(bytes, { headerRow: whole.rows[place].number });
		return { ...sheet, handles: placeIn(sheet.header), above: whole.rows[place - 1]?.cells ?? [] };
	}
	throw new Refusal(
		'no-handle',
		__('It has no Handle column. Write “Handle” above the column that identifies each card.'),
	);
}

/** Reads a sheet laid out as in docs/player/hud.md, and gives a way to look a handle up in it. */
export async function readStatsSheet(
	bytes: Uint8Array,
): Promise<(handle: string) => Stats | undefined> {
	const { header, rows, handles, above } = await readTable(bytes);
	const column = (...names: string[]) =>
		header.findIndex((cell) => names.includes(foldHeader(cell)));
	const [dates, points] = [column('date'), column('score', 'points')];
	const cells = rows.map((row) => row.cells);
	const mark = decimalMarkOf(cells.flat()) ?? '.';

	const numeric = header
		.map((label, place) => ({ label, place, time: dateIn(label) ?? dateIn(above[place]) }))
		.filter(({ label, place }) => label && place !== handles)
		.filter(({ place }) => cells.some((row) => isNumeric(row[place] ?? '')));
	const tournaments = numeric.filter(
		({ label }) => (dateIn(label) !== null || TOURNAMENT.test(label)) && !FIGURE.test(label),
	);
	const keys = cells.map((row) => handleKey(row[handles] ?? '')).filter(Boolean);
	const hasRowPerTournament = dates >= 0 || new Set(keys).size < keys.length;
	// In a card's only row, a Score beside several tournaments is their sum or the latest.
	const isWide =
		points < 0 ? tournaments.length > 0 : !hasRowPerTournament && tournaments.length > 1;

	return (handle) => {
		const key = handleKey(handle);
		const own = cells.filter((row) => handleKey(row[handles] ?? '') === key);
		if (!own.length) return undefined;
		const first = (place: number) => own.find((row) => row[place])?.[place] ?? '';
		const number = (...names: string[]) => toNumber(first(column(...names)), mark);
		const average = (days: number) => number(`${days}dayaverage`, `average${days}`);
		return {
			name: first(column('name')),
			scores: isWide
				? tournaments.map(({ place, time }) => ({ points: toNumber(first(place), mark), time }))
				: own.map((row) => ({ points: toNumber(row[points], mark), time: toTime(row[dates]) })),
			...(isWide && {
				tournamentColumns: tournaments.map(({ label }) => label),
				uncountedColumns: numeric
					.filter((one) => !tournaments.includes(one))
					.map(({ label }) => label),
			}),
			...(!isWide &&
				points < 0 && {
					whyNoScores: __(
						'The sheet has no scores. Call a column “Score”, or give each tournament a column such as “Tournament 1”.',
					),
				}),
			totalPoints: number('totalpoints'),
			averages: { 7: average(7), 14: average(14), 21: average(21) },
			fields: header.flatMap((label, place) =>
				label && !(isWide ? [handles] : [handles, dates, points]).includes(place)
					? { path: label, label, value: first(place) }
					: [],
			),
		};
	};
}
