import { fold } from '../cards/fold.ts';
import type { Settings } from '../cards/types.ts';
import { __ } from '../shared/i18n.ts';
import { excerpt } from './problems.ts';
import { share } from './tally.ts';
import type { Doubt, SheetRow } from './types.ts';
import { foldHeader, headerTest, isHeaderFor } from './vocabulary.ts';

interface Finding {
	headerRow: number;
	doubts: Doubt[];
}

const SAMPLE = 130;
const RANGE = /^'?(?:[<>]=|[≤≥])? ?\d+(?: ?[-–—] ?\d*|\+| (?:to \d+|or \w+|and \w+))?$/;
const LEADING_RANGE = /^\d+(?: ?[-–—] ?\d+|\+)?[.:),]?\s+\S/;
/** “2 wolves” begins no table's ranges. */
const FIRST_LEADING_RANGE = /^(?:0*1+|\d+ ?[-–—] ?\d+)[.:),]?\s+\S/;
/** What a spreadsheet makes of `1-2`. */
const DATE = /^(?:\d+[-/.]\d+(?:[-/.]\d+)?|\d+-\p{L}{3}|\p{L}{3}-\d+)$/u;
const DICE = /^(?:roll )?\(?\d*d[\d%]+\)?$|^1?d[\d%]+\b|\(\d*d[\d%]+\)$/i;
/** The last word of many a heading. */
const TOPIC =
	/\b(?:table|(?:outcome|result|effect|event|encounter|name|rumou?r|trinket|complication|quirk|trait|hook|mishap|surge|location|npc)s?|weather|loot|treasures|items|monsters)$/i;
const USUAL_LENGTHS = [4, 6, 8, 10, 12, 20, 30, 36, 50, 100];

/**
 * A roll table's header, given what was found by the rules for cards. Those expect one, and know it
 * by words such as Gold, which here may well be an outcome.
 */
export function findTableHeading(
	rows: SheetRow[],
	found: Finding,
	settings: Settings,
	fileName = '',
): Finding {
	const top = rows.slice(0, SAMPLE);
	const sure = (row?: SheetRow) => ({ headerRow: row?.number ?? 0, doubts: [] });
	const own = new Set(
		settings.fields.flatMap(({ label, aliases = [] }) => [label, ...aliases]).map(foldHeader),
	);
	const isLabel = (cell: string) =>
		own.has(foldHeader(cell)) || isHeaderFor('name', cell) || isHeaderFor('text', cell);

	const ranged = firstRanged(top);
	if (ranged >= 0) {
		const above = top.slice(0, ranged);
		if (!found.doubts.length && above.some(({ number }) => number === found.headerRow))
			return found;
		const heading = above.findLast(({ cells }) => cells.length > 1) ?? above.at(-1);
		if (!heading || heading.cells.some((cell) => isLabel(cell) || DICE.test(cell)))
			return sure(heading);
		// It may be a row whose range was mistyped.
		return { headerRow: heading.number, doubts: [headingDoubt(heading, true)] };
	}
	const header = top.find(({ number }) => number === found.headerRow);
	if (header && !isOneColumn(top) && !header.cells.some(isSentence) && !found.doubts.length)
		return found;

	const titles = [settings.title.replace(/\(.*\)/, ''), fileName.replace(/\.\w+$/, '')];
	const looksLikeHeading = (place: number): boolean => {
		const cells = top[place].cells.filter(Boolean);
		const rest = top.slice(place + 1);
		const others = rest.flatMap((row) => row.cells.filter(Boolean));
		if (!rest.length || cells.some(isSentence)) return false;
		return (
			cells.every(isLabel) ||
			titles.some((title) => foldHeader(title) === foldHeader(cells[0])) ||
			(cells.length > 1 && cells.every(headerTest(settings))) ||
			SIGNS.some((sign) => cells.some(sign) && share(others, sign) < 0.2) ||
			(cells.every(isShort) && share(rest, (row) => row.cells.every(isShort)) < 0.1) ||
			(!place && USUAL_LENGTHS.includes(rows.length - 1) && !USUAL_LENGTHS.includes(rows.length))
		);
	};
	const named = top.slice(0, 4).find(({ cells }) => /^(?:outcome|result)s?$/i.test(cells.join('')));
	if (named || top[0].cells.filter(Boolean).every(isLabel)) return sure(named ?? top[0]);
	const place = [afterTitle(top), 0].find(looksLikeHeading);
	const [row, isHeading] = [top[place ?? 0], place !== undefined];
	return { headerRow: isHeading ? row.number : 0, doubts: [headingDoubt(row, isHeading)] };
}

/** The place of the first row below any `#` comments, or below a title and an empty row. */
function afterTitle(rows: SheetRow[]): number {
	const comments = rows.findIndex(({ cells }) => !cells[0]?.startsWith('#'));
	const gaps = [...rows.keys()].filter((at) => at && rows[at].number > rows[at - 1].number + 1);
	return Math.max(0, comments, gaps.length === 1 && gaps[0] < 4 ? gaps[0] : 0);
}

const isOneColumn = (rows: SheetRow[]) =>
	share(rows, ({ cells }) => cells.filter(Boolean).length === 1) > 0.75;
const isSentence = (cell: string) => cell.length > 60 || /[.!。]$/.test(cell);
const isShort = (cell: string) => !isSentence(cell) && cell.split(' ').length <= 2;

/** What marks a cell as a heading, if the rows below are otherwise. */
const SIGNS: ((cell: string) => boolean)[] = [
	(cell) => DICE.test(cell),
	(cell) => /[:?]$/.test(cell),
	(cell) => TOPIC.test(fold(cell)) && !/^(?:an?|the|no|some|\d\S*) /i.test(cell),
	(cell) => /\p{Lu}{3}/u.test(cell) && !/\p{Ll}/u.test(cell),
];

/** The place of the first row with a range or a weight, where most rows have one, or else -1. */
function firstRanged(rows: SheetRow[]): number {
	const width = Math.min(10, Math.max(...rows.map(({ cells }) => cells.length)));
	const columns = Array.from({ length: width }, (_, at) =>
		rows.map(({ cells }) => cells[at] ?? ''),
	);
	const places = columns.flatMap((cells) => {
		const isAlone = (cell: string) => RANGE.test(cell) || DATE.test(cell);
		const first = cells.findIndex((cell) => isAlone(cell) || FIRST_LEADING_RANGE.test(cell));
		const rest = cells.slice(first);
		const ranges = share(rest, (cell) => isAlone(cell) || LEADING_RANGE.test(cell));
		return first >= 0 && rest.length >= cells.length / 2 && ranges >= 0.75 ? first : [];
	});
	return places.length ? Math.min(...places) : -1;
}

function headingDoubt({ number, cells }: SheetRow, isHeading: boolean): Doubt {
	const start = excerpt(cells.filter(Boolean).join(', '));
	const choices = [
		{ value: number, label: __('Row %s is the heading', number) },
		{ value: 0, label: __('There is no heading: every row can be rolled') },
	];
	return {
		what: 'headerRow',
		row: number,
		why: isHeading
			? __(
					'“%s” was read as the heading, so it is never rolled. If it is an outcome, choose “no heading”.',
					start,
				)
			: __(
					'“%s” was read as an outcome, so it can be rolled. If it is the heading, choose its row.',
					start,
				),
		choices: isHeading ? choices : choices.reverse(),
	};
}
