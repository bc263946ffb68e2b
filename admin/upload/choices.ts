import { fold } from '../../core/cards/fold.ts';
import type { Settings } from '../../core/cards/types.ts';
import { keyFor } from '../../core/intake/columns.ts';
import { readSheet } from '../../core/intake/index.ts';
import { columnName } from '../../core/intake/problems.ts';
import type { CardFile, ColumnMapping, Sheet, SheetOptions } from '../../core/intake/types.ts';
import { foldHeader } from '../../core/intake/vocabulary.ts';
import type { Recipe, RecipeColumn } from '../../core/revise/index.ts';

type Headed = Pick<Sheet, 'header'>;

export const NO_CHOICES: Recipe = { format: 1 };

/** Each column's heading, as the reader names it. */
export const headingsOf = ({ header }: Headed) =>
	header.map((_, index) => columnName(header, index));

export const sameHeading = (a: string, b: string) => foldHeader(a) === foldHeader(b);

/** The recipe's entries for a column's heading, and which of them stands for this column. */
function entriesFor({ columns = [] }: Recipe, sheet: Headed, index: number) {
	const headings = headingsOf(sheet);
	const header = headings[index] ?? '';
	return {
		header,
		entries: columns.filter((entry) => sameHeading(entry.header, header)),
		place: headings.slice(0, index).filter((other) => sameHeading(other, header)).length,
	};
}

export function choiceFor(recipe: Recipe, sheet: Headed, index: number): RecipeColumn | undefined {
	const { entries, place } = entriesFor(recipe, sheet, index);
	return entries[place];
}

/** Changes how one column is read. A field that it takes is freed from any other column. */
export function withColumn(
	recipe: Recipe,
	sheet: Headed,
	index: number,
	change: ColumnMapping,
): Recipe {
	if (change.key === 'name') return withNameColumn(recipe, sheet, index);
	const columns = (recipe.columns ?? []).map((entry) =>
		change.key && entry.key === change.key ? { ...entry, key: undefined } : entry,
	);
	const { header, entries, place } = entriesFor({ ...recipe, columns }, sheet, index);
	const others = columns.filter((entry) => !entries.includes(entry));
	while (entries.length <= place) entries.push({ header });
	// A type chosen for one field must not change the next.
	const type = change.key ? undefined : entries[place].type;
	entries[place] = { ...entries[place], type, ...change };
	return { ...recipe, columns: [...others, ...entries] };
}

export function withNameColumn(recipe: Recipe, sheet: Headed, index: number): Recipe {
	const { header, place } = entriesFor(recipe, sheet, index);
	const freed = withColumn(recipe, sheet, index, {
		key: undefined,
		type: undefined,
		leaveOut: undefined,
	});
	return { ...freed, nameColumn: place ? columnName([], index) : header };
}

/** The place of the chosen name column, or -1. */
export function nameIndexOf({ nameColumn = '' }: Recipe, sheet: Headed): number {
	const headings = headingsOf(sheet);
	const named = headings.findIndex((heading) => sameHeading(heading, nameColumn));
	return named < 0 ? headings.findIndex((_, index) => columnName([], index) === nameColumn) : named;
}

/** Leaves out the rows that have a value in a column, or takes them back. */
export function withSkipped(
	rules: Recipe['skipRows'] = [],
	header: string,
	value: string,
	leaveOut: boolean,
) {
	const rule = rules.find((one) => sameHeading(one.header, header));
	const values = (rule?.values ?? []).filter((one) => fold(one) !== fold(value));
	if (leaveOut) values.push(value);
	const others = rules.filter((one) => one !== rule);
	return values.length ? [...others, { header, values }] : others;
}

/** For another preset, whose fields have other keys. */
export const withoutKeys = (recipe: Recipe): Recipe => ({
	...recipe,
	columns: recipe.columns?.map(({ header, leaveOut }) => ({ header, leaveOut })),
});

export function freshKey(header: string, { fields }: Settings): string {
	const stem = keyFor(header) ?? 'field';
	let key = stem;
	for (let copy = 2; fields.some((field) => field.key === key); copy++) key = `${stem}_${copy}`;
	return key;
}

/** Drops choices made for an earlier file that would garble this one, such as its encoding. */
export async function fitRecipe(
	recipe: Recipe,
	files: CardFile[],
	options: SheetOptions,
): Promise<Recipe> {
	if (files.length > 1) recipe = { ...recipe, sheet: undefined, allSheets: true };
	if (!recipe.sheet && !Object.keys(recipe.sheetOptions ?? {}).length) return recipe;
	const read = (more: SheetOptions) =>
		readSheet(files, { ...options, allSheets: recipe.allSheets, ...more }).catch(() => undefined);
	const ofSheet = await read({ sheet: recipe.sheet });
	const detected = ofSheet ?? (await read({}));
	const sheet =
		!detected || detected.sheets?.includes(recipe.sheet ?? '') ? recipe.sheet : undefined;

	const sheetOptions = { ...recipe.sheetOptions };
	// A file in another encoding is hardly ever valid Unicode by chance.
	if (
		detected?.encoding.startsWith('utf-') &&
		!detected.doubts.some(({ what }) => what === 'encoding')
	) {
		delete sheetOptions.encoding;
	}
	const expected = new Set(
		options.settings?.fields.flatMap(({ label, aliases = [] }) =>
			[label, ...aliases].map(foldHeader),
		),
	);
	const fit = (candidate?: Sheet) =>
		candidate
			? headingsOf(candidate).filter((heading) => expected.has(foldHeader(heading))).length
			: -1;
	const fits = fit(await read({ ...sheetOptions, sheet })) >= fit(detected);
	return { ...recipe, sheet, sheetOptions: fits ? sheetOptions : undefined };
}
