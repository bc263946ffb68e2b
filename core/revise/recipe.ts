import { fold } from '../cards/fold.ts';
import { __ } from '../shared/i18n.ts';
import { readCards } from '../intake/cards.ts';
import { columnName } from '../intake/problems.ts';
import { groupBy } from '../intake/tally.ts';
import type { ColumnMapping, Problem, Reading, Sheet, SheetOptions } from '../intake/types.ts';
import { foldHeader } from '../intake/vocabulary.ts';
import { databaseRoute } from '../publish/databases.ts';
import type { Transport } from '../publish/types.ts';
import { Refusal } from '../shared/refusal.ts';
import { withoutField } from '../settings/index.ts';
import type { Recipe, RecipeOptions } from './types.ts';

/** The options with which `readSheet` does as the recipe says. */
export function sheetOptionsOf({
	sheetOptions,
	sheet,
	allSheets,
	nameColumn,
}: Recipe): SheetOptions {
	return { ...sheetOptions, sheet, allSheets, nameColumn };
}

/** Reads a sheet's cards as the recipe says, or throws a `Refusal`. `skipped` counts the rows left out. `unmet` are those of the problems that could make something private public. */
export function readWithRecipe(
	sheet: Sheet,
	recipe: Recipe,
	options: RecipeOptions = {},
): Reading & { skipped: number; unmet: Problem[] } {
	const { rows, problems } = keptRows(sheet, recipe);
	const reading = readCards(
		{ ...sheet, rows },
		{
			...options,
			// An export says itself which column holds the names.
			nameColumn: sheet.exported ? undefined : recipe.nameColumn,
			mapping: mappingOf(sheet, recipe),
			partial: recipe.mode === 'update' && Boolean(options.live?.length),
		},
	);
	for (const { formerKey } of reading.columns) {
		if (!formerKey) continue;
		reading.settings = withoutField(reading.settings, formerKey);
		reading.cards = reading.cards.map(({ [formerKey]: _, ...card }) => card as never);
	}
	const unmet = [...problems, ...lostColumns(sheet, recipe, reading)];
	return {
		...reading,
		unmet,
		problems: [...unmet, ...reading.problems],
		skipped: sheet.rows.length - rows.length,
	};
}

function placesByHeader({ header }: Sheet): Map<string, number[]> {
	return groupBy(header.keys(), (index) => [foldHeader(columnName(header, index))]);
}

function mappingOf(sheet: Sheet, { columns = [] }: Recipe): Record<number, ColumnMapping> {
	const places = placesByHeader(sheet);
	const mapping: Record<number, ColumnMapping> = {};
	for (const { header, key, ...choices } of columns) {
		const index = places.get(foldHeader(header))?.shift();
		if (index === undefined) continue;
		// An export's headers are labels, which the sheet's own may have used for other fields.
		mapping[index] = sheet.exported?.[index] && !choices.leaveOut ? choices : { key, ...choices };
	}
	return mapping;
}

/** A private column that has gone while a new one has come may only have been renamed. */
function lostColumns(sheet: Sheet, { columns = [] }: Recipe, reading: Reading): Problem[] {
	const places = placesByHeader(sheet);
	const listed = new Set(columns.map(({ header }) => foldHeader(header)));
	const fresh = reading.columns.filter(
		({ key, known, header }) => key && key !== 'name' && !known && !listed.has(foldHeader(header)),
	);
	if (!fresh.length) return [];
	return columns
		.filter(({ header, leaveOut }) => leaveOut && !places.has(foldHeader(header)))
		.map(({ header }) => ({
			row: null,
			column: header,
			message: __(
				'The column “%1$s” is to be left out, but the sheet no longer has it. If it is now one of these new columns, leave that out or it will be public: %2$s.',
				header,
				fresh.map((column) => column.header).join(', '),
			),
		}));
}

function keptRows(sheet: Sheet, { skipRows = [] }: Recipe) {
	const places = placesByHeader(sheet);
	const problems: Problem[] = [];
	let { rows } = sheet;
	for (const { header, values } of skipRows) {
		const [index] = places.get(foldHeader(header)) ?? [];
		const unwanted = new Set(values.map(fold));
		if (index !== undefined) {
			rows = rows.filter(({ cells }) => !unwanted.has(fold(cells[index] ?? '')));
		} else if (values.length && !sheet.exported) {
			const message = __(
				'Rows are to be left out by the column “%s”, but the sheet has no such column, so all are included.',
				header,
			);
			problems.push({ row: null, column: header, message });
		}
	}
	if (sheet.rows.length && !rows.length) {
		throw new Refusal(
			'all-skipped',
			__(
				'Your choices under “Leave out rows” leave out every row, so there are no cards. Untick some of those values.',
			),
		);
	}
	return { rows, problems };
}

/** A recipe for all sheets is stored as format 2, which 0.1.0 refuses. It would read one sheet, and remove the others' cards. */
type Stored = Omit<Recipe, 'format'> & { format: number };

const recipeRoute = (slug: string) => `${databaseRoute(slug)}/recipe`;

/** Null if the database has none. */
export async function loadRecipe(transport: Transport, slug: string): Promise<Recipe | null> {
	const { recipe } = (await transport('GET', recipeRoute(slug))) as { recipe: Stored | null };
	// To carry on without it would publish the columns that it leaves out.
	if (recipe && recipe.format !== 1 && recipe.format !== 2) {
		throw new Refusal(
			'recipe-format',
			__(
				'This database’s upload choices were saved by a newer version of Kingdom Builder. Update, then try again.',
			),
		);
	}
	return recipe ? { ...recipe, format: 1 } : null;
}

export async function saveRecipe(
	transport: Transport,
	slug: string,
	recipe: Recipe | null,
): Promise<void> {
	const columns = recipe?.columns?.map(({ type, ...column }) => column);
	const stored: Stored | null = recipe && { ...recipe, format: recipe.allSheets ? 2 : 1, columns };
	await transport('PUT', recipeRoute(slug), { recipe: stored });
}
