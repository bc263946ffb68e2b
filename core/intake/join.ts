import { __, _n } from '../shared/i18n.ts';
import type { Limits } from '../shared/limits.ts';
import { Refusal } from '../shared/refusal.ts';
import { moveCells } from './body.ts';
import type { Part } from './parts.ts';
import { columnName, inPart, namesInBrief } from './problems.ts';
import { findNameColumn } from './roles.ts';
import { type SheetColumn, sourcesOf } from './sheet-columns.ts';
import { tooManyColumns } from './too-big.ts';
import type { Problem, Sheet, SheetOptions } from './types.ts';
import { foldHeader, isHeaderFor } from './vocabulary.ts';

/** Heads the names of the tabs or files. Recipes and presets refer to it, so it is not translated. */
export const PART_HEADER = 'Sheet';

/** A part that has rows. */
interface Table {
	part: Part;
	sheet: Sheet;
	columns: SheetColumn[];
	names?: SheetColumn;
	/** How sure it is that `names` is that: from 0, a guess, to 3, the owner's choice. */
	certainty: number;
}

/** Stacks the parts that hold cards into one sheet, matching their columns by header. */
export function joinParts(parts: Part[], options: SheetOptions, limits: Limits): Sheet {
	const exported = parts.find(({ sheet }) => sheet?.exported);
	if (exported) return aloneAsExport(exported, parts);
	// With no name to give, a column of them would only empty the live cards' values.
	if (parts.length === 1 && !parts[0].name && parts[0].sheet) return parts[0].sheet;

	const all = parts.flatMap((part) =>
		part.sheet?.rows.length ? survey(part, options, limits) : [],
	);
	const [main] = all.toSorted(
		(a, b) => b.certainty - a.certainty || b.sheet.rows.length - a.sheet.rows.length,
	);
	if (!main) {
		throw new Refusal(
			'no-cards',
			__('No sheet has any cards. Add a row of headers, and one row for each card below it.'),
		);
	}
	const tables = all.flatMap((table) => (table === main ? main : asCards(table, main)));
	const joined = stack(tables, main, limits);
	const read = new Set(tables.map(({ part }) => part));
	const left = parts.filter((part) => !read.has(part)).map(({ name }) => name);
	return { ...joined, left, problems: [...leftOut(left), ...joined.problems] };
}

/** An export has its own column for the sheets, and ids that other cards lack. */
function aloneAsExport(exported: Part, parts: Part[]): Sheet {
	if (parts.every((part) => part === exported || !part.sheet)) return exported.sheet!;
	throw new Refusal(
		'export-among-others',
		__(
			'“%s” is an export of a whole database, so it cannot be joined to other sheets. Read it by itself.',
			exported.name,
		),
	);
}

function withHeader(columns: SheetColumn[], wanted: (string | undefined)[]) {
	const folded = new Set(wanted.flatMap((header) => (header ? foldHeader(header) : [])));
	return columns.find(({ header }) => folded.has(foldHeader(header)));
}

function survey(part: Part, { nameColumn, settings }: SheetOptions, limits: Limits): Table {
	const sheet = part.sheet!;
	const columns = sourcesOf(sheet, limits.columns);
	const found = (names: SheetColumn | undefined, certainty: number) => ({
		part,
		sheet,
		columns,
		names,
		certainty,
	});
	const headed = columns.filter(({ index }) => sheet.header[index]);
	const chosen = withHeader(headed, [nameColumn]);
	if (chosen) return found(chosen, 3);
	const field = settings?.fields.find(({ key }) => key === 'name');
	const known = withHeader(headed, [field?.label]) ?? withHeader(headed, field?.aliases ?? []);
	if (known) return found(known, 2);
	const guess = findNameColumn(columns, sheet.rows.length);
	const isPlain = guess && isHeaderFor('name', guess.source.header);
	return found(guess?.source, isPlain ? 2 : Number(guess?.sure ?? 0));
}

/** Cards have a column headed Name, or one like the main table's and another in common with it. */
function asCards(table: Table, main: Table): Table | [] {
	const { columns, certainty } = table;
	if (certainty > 1 && isHeaderFor('name', table.names!.header)) return table;
	const likeMain = withHeader(columns, [main.names?.header]);
	const names = certainty > 1 ? table.names : (likeMain ?? (certainty ? table.names : undefined));
	const others = columns.filter((column) => column !== names);
	const headers = main.columns
		.filter((column) => column !== main.names)
		.map(({ header }) => header);
	return names && withHeader(others, headers) ? { ...table, names } : [];
}

function stack(tables: Table[], main: Table, limits: Limits): Sheet {
	const header: string[] = [];
	const placesByHeader = new Map<string, number>();
	const placesOf = ({ sheet, columns, names }: Table): number[] => {
		const places: number[] = [];
		const seen = new Map<string, number>();
		for (const column of columns) {
			const isName = column === names;
			const folded = isName ? '' : foldHeader(columnName(sheet.header, column.index));
			seen.set(folded, (seen.get(folded) ?? 0) + 1);
			const key = isName ? 'names' : `${seen.get(folded)} ${folded}`;
			const text = isName ? main.sheet.header[main.names!.index] : sheet.header[column.index];
			if (!placesByHeader.has(key)) placesByHeader.set(key, header.push(text) - 1);
			places[column.index] = placesByHeader.get(key)!;
		}
		if (header.length >= limits.columns) throw tooManyColumns(limits);
		return places;
	};
	const places = tables.map(placesOf);
	const last = header.push(PART_HEADER) - 1;

	const { encoding, delimiter, quotes, headerRow } = main.sheet;
	const how = { encoding, delimiter, quotes, headerRow };
	const joined: Sheet = { ...how, header, rows: [], doubts: [], problems: [] };
	let offset = 0;
	joined.parts = tables.map(({ part: { name }, sheet }, place) => {
		const part = { name, offset };
		for (const row of sheet.rows) {
			const moved = moveCells(row, places[place], header);
			while (moved.cells.length <= last) moved.cells.push('');
			moved.cells[last] = name;
			joined.rows.push({ ...moved, number: part.offset + row.number });
			offset = Math.max(offset, part.offset + row.number);
		}
		for (const problem of sheet.problems) {
			const row = problem.row && part.offset + problem.row;
			joined.problems.push({
				...problem,
				row,
				...(!row && { message: inPart(name, problem.message) }),
			});
			offset = Math.max(offset, row ?? 0);
		}
		for (const doubt of sheet.doubts)
			joined.doubts.push({ ...doubt, why: inPart(name, doubt.why) });
		return part;
	});
	return joined;
}

function leftOut(names: string[]): Problem[] {
	if (!names.length) return [];
	const message = _n(
		'%1$s sheet was left out: %2$s. To be read, a sheet must be visible and have cards under a header such as “Name”.',
		'%1$s sheets were left out: %2$s. To be read, a sheet must be visible and have cards under a header such as “Name”.',
		names.length,
		namesInBrief(names),
	);
	return [{ row: null, column: null, message }];
}
