import { __, _n } from '../shared/i18n.ts';
import type { Limits } from '../shared/limits.ts';
import { Refusal } from '../shared/refusal.ts';
import { settleWidth, tidyTable } from './body.ts';
import { ID_HEADER, unpackExport } from './exported.ts';
import { findHeader } from './header.ts';
import { fillMerges } from './merges.ts';
import { excerpt, Problems } from './problems.ts';
import { findTableHeading } from './table-heading.ts';
import type { Grid, Sheet, SheetOptions, SheetRow } from './types.ts';
import { headerTest } from './vocabulary.ts';

/** Parts a grid that has rows into its header and its cards. */
export function toSheet(
	{ merges = [], ...given }: Grid,
	options: SheetOptions,
	limits: Limits,
	fileName?: string,
): Sheet {
	const grid = { encoding: 'utf-8', delimiter: ',', quotes: true, doubts: [], ...given };
	const { header, rows } = grid;
	if (header) return { ...grid, header, headerRow: 0 };

	const chosen = rows[0].cells.includes(ID_HEADER) ? rows[0].number : options.headerRow;
	const { headerRow, doubts } =
		chosen === undefined ? guessHeader(rows, options, fileName) : { headerRow: chosen, doubts: [] };
	fillMerges(rows, merges, headerRow, limits);
	const problems = new Problems(limits.problemsOfAKind);
	const table = splitAtHeader(rows, headerRow, problems);
	const exported = unpackExport(table);
	return {
		...grid,
		headerRow,
		// In an export every row is a card, even one that looks like the header or a total.
		...(exported
			? { ...settleWidth(exported, limits, problems), exported: exported.hints }
			: tidyTable(table, limits, problems)),
		doubts: [...grid.doubts, ...doubts],
		problems: [...grid.problems, ...problems.list()],
	};
}

function guessHeader(rows: SheetRow[], { settings }: SheetOptions, fileName?: string) {
	const found = findHeader(rows, headerTest(settings));
	return settings?.purpose === 'table' ? findTableHeading(rows, found, settings, fileName) : found;
}

function splitAtHeader(rows: SheetRow[], headerRow: number, problems: Problems) {
	if (headerRow === 0) return { header: [], rows };
	const place = rows.findIndex((row) => row.number === headerRow);
	if (place < 0) {
		throw new Refusal(
			'header-row',
			__(
				'Row %s is empty, so it cannot be the header. Choose the row that names the columns.',
				headerRow,
			),
		);
	}
	if (place > 0) {
		problems.add(
			'title',
			rows[0].number,
			null,
			_n(
				'%1$s row above the header was skipped: “%2$s”.',
				'%1$s rows above the header were skipped, starting with “%2$s”.',
				place,
				excerpt(rows[0].cells.find(Boolean)!),
			),
		);
	}
	return {
		header: rows[place].cells.map((cell) => cell.replace(/\s+/g, ' ')),
		rows: rows.slice(place + 1),
	};
}
