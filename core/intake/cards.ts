import { withRowOrder } from '../cards/row-order.ts';
import type { Card, Field, Settings } from '../cards/types.ts';
import { __, _n } from '../shared/i18n.ts';
import { LIMITS } from '../shared/limits.ts';
import { Refusal } from '../shared/refusal.ts';
import { cellReader } from './cells.ts';
import { assignKeys, formerKeys } from './columns.ts';
import { holdsImages, isFileName } from './field-types.ts';
import { changeType, newField, rememberHeader } from './fields.ts';
import { giveIds } from './ids.ts';
import { decimalMarkOf } from './numbers.ts';
import { byRow, excerpt, locate, placeOf, Problems } from './problems.ts';
import { findCostField, findListColumns, isIdColumn, isRowCounter } from './roles.ts';
import { namesParts, type SheetColumn, sourcesOf, untypedCells } from './sheet-columns.ts';
import { groupBy } from './tally.ts';
import { tooManyCards, tooManyColumns } from './too-big.ts';
import type { CardOptions, Reading, Sheet } from './types.ts';
import { foldHeader, isHeaderFor, mentions } from './vocabulary.ts';

export const DEFAULT_NULL_LABEL = '–';

/** A column, and the field that takes it. */
interface Link {
	source: SheetColumn;
	field: Field;
	known: boolean;
}

/** Turns a table into cards and the settings that describe them, or throws a `Refusal`. */
export function readCards(sheet: Sheet, options: CardOptions = {}): Reading {
	if (!sheet.rows.length) {
		throw new Refusal(
			'no-cards',
			__('The sheet has a header but no cards. Add one row for each card below it.'),
		);
	}
	const limits = { ...LIMITS, ...options.limits };
	const problems = new Problems(limits.problemsOfAKind);
	const settings = options.settings ? structuredClone(options.settings) : blankSettings();
	settings.title = options.title || settings.title;

	const sources = sourcesOf(sheet, limits.columns);
	const links = linkColumns(
		sheet,
		assignKeys(sheet, sources, options, problems),
		settings,
		options,
	);
	if (settings.fields.length > limits.columns) throw tooManyColumns(limits);
	const unfilled = settings.fields.filter((field) => !links.some((link) => link.field === field));
	const leftOut = sources.filter(({ index }) => options.mapping?.[index]?.leaveOut);
	const former = formerKeys(leftOut, unfilled, options);
	const missing = unfilled.filter(({ key }) => ![...former.values()].includes(key));
	const isTable = settings.purpose === 'table';
	// A roll table may have ranges, weights or neither.
	reportColumns(sheet, links, options.partial || isTable ? [] : missing, problems);
	if (isTable) settleDice(links);
	settleIdField(sheet, links, settings);
	settleImageField(links, settings);
	if (!options.settings) suggestImagePattern(links, settings);

	const name = links.find(({ field }) => field.key === 'name')!.source;
	if (name.cells.length > limits.cards) throw tooManyCards(limits);
	if (!name.cells.length) {
		throw new Refusal(
			'no-cards',
			__(
				'No row has a name in the column “%s”. Fill it in, or choose another name column.',
				name.header,
			),
		);
	}
	const cards = makeCards(sheet, name, links, settings, problems);
	giveIds(cards, options.live ?? [], {
		idField: settings.idField ?? null,
		keys: links.filter(({ source }) => !isRowCounter(source, sheet)).map(({ field }) => field.key),
		partKey: links.find(({ source }) => namesParts(source, sheet))?.field.key,
		withdrawn: settings.withdrawn,
	});
	settleCostAndColumns(settings, cards, !options.settings);

	return {
		settings: withRowOrder(settings, cards),
		cards,
		problems: [...sheet.problems, ...problems.list()]
			.sort(byRow)
			.map((problem) => locate(sheet, problem)),
		columns: sources.map((column) => {
			const { index, header, cells } = column;
			const link = links.find(({ source }) => source.index === index);
			const samples = [...new Set(cells.slice(0, 200))]
				.slice(0, 3)
				.map((cell) => excerpt(cell, 80));
			return {
				index,
				header,
				key: link?.field.key ?? null,
				known: link?.known ?? false,
				samples,
				...(former.has(column) && { formerKey: former.get(column) }),
			};
		}),
		...(sheet.exported && { hasIds: true }),
	};
}

function blankSettings(): Settings {
	return {
		format: 1,
		title: __('Cards'),
		fields: [],
		costField: null,
		nullLabel: DEFAULT_NULL_LABEL,
		budget: null,
		imagePattern: '/images/{name}.jpg',
	};
}

/** Adds a field to the settings for each column that has none, the name first. */
function linkColumns(
	sheet: Sheet,
	keys: Map<SheetColumn, string>,
	settings: Settings,
	{ mapping }: CardOptions,
): Link[] {
	const { fields, nullLabel } = settings;
	const inOrder = [...keys].sort(([a], [b]) => a.index - b.index);
	return inOrder.map(([source, key]) => {
		const known = fields.find((field) => field.key === key);
		const field = known ?? newField(key, source, sheet, nullLabel);
		if (!known) fields.splice(key === 'name' ? 0 : fields.length, 0, field);
		else if (!sheet.exported?.[source.index]) rememberHeader(known, source, fields);
		changeType(field, mapping?.[source.index]?.type ?? field.type, source);
		return { source, field, known: Boolean(known) };
	});
}

function reportColumns(sheet: Sheet, links: Link[], missing: Field[], problems: Problems): void {
	if (missing.length) {
		problems.add(
			'missing',
			null,
			null,
			_n(
				'%1$s field has no column, so it is empty on every card: %2$s.',
				'%1$s fields have no column, so they are empty on every card: %2$s.',
				missing.length,
				missing.map(({ label }) => label).join(', '),
			),
		);
	}
	for (const twins of groupBy(links, ({ source }) => [foldHeader(source.header)]).values()) {
		if (twins.length < 2) continue;
		problems.add(
			'twins',
			(!sheet.parts && sheet.headerRow) || null,
			twins[0].source.header,
			__(
				'Several columns have this header. Each is kept as a field of its own: %s.',
				twins.map(({ field }) => field.key).join(', '),
			),
		);
	}
}

const DICE = /^[\d\s+\-−–]*d(\d+|%)[\d\s+\-−–*x×%dkhl]*$/i;

/** A header such as `2d6` says what is rolled, so it becomes the label of the ranges. */
function settleDice(links: Link[]): void {
	const link = links.find(({ field }) => field.key === 'roll');
	if (link && [link.source.header, link.field.label].some((text) => DICE.test(text)))
		link.field.label = link.source.header;
}

/** Only a column new to the settings is tried: for the others it is already decided. */
function settleIdField(sheet: Sheet, links: Link[], settings: Settings): void {
	if (links.some(({ field }) => field.key === settings.idField)) return;
	const link = links.find(
		({ source, field, known }) =>
			!known && field.key !== 'name' && field.type === 'text' && isIdColumn(source, sheet),
	);
	if (link) settings.idField = link.field.key;
}

/** Of several new columns of images, one whose header says so is likelier the art than an icon. */
function settleImageField(links: Link[], settings: Settings): void {
	if (settings.imageField !== undefined) return;
	const all = links.filter(
		({ source, field, known }) =>
			!known && field.key !== 'name' && holdsImages(source.header, source.cells),
	);
	const link =
		all.find(({ source }) => mentions('image', source.header)) ??
		all.find(({ source: { cells } }) => new Set(cells).size > cells.length / 2);
	if (!link) return;
	settings.imageField = link.field.key;
	settings.imageFolder ??= '/images/';
}

/** Bare file names, as LackeyCCG has them, are JPEGs in a folder for each set. */
function suggestImagePattern(links: Link[], settings: Settings): void {
	const [file, set] = (['imageName', 'set'] as const).map((kind) =>
		links.find(
			({ source, field }) =>
				field.key !== 'name' && source.cells.length && isHeaderFor(kind, source.header),
		),
	);
	if (!file || settings.imageField || file.source.cells.some(isFileName)) return;
	settings.imagePattern = `/images/${set ? `{${set.field.key}}/` : ''}{${file.field.key}}.jpg`;
}

function makeCards(
	sheet: Sheet,
	name: SheetColumn,
	links: Link[],
	settings: Settings,
	problems: Problems,
): Card[] {
	const numbers = links.filter(({ field }) => field.type === 'number');
	const context = {
		nullLabel: settings.nullLabel,
		decimalMark:
			decimalMarkOf(
				numbers.flatMap(({ source }) => untypedCells(source).filter((cell) => /[.,]/.test(cell))),
			) ?? (sheet.sheets ? '.' : null),
		delimiter: sheet.delimiter,
		problems,
		exported: Boolean(sheet.exported),
	};
	const readers = links.map(({ source, field }) => ({
		index: source.index,
		key: field.key,
		read: cellReader(field, source, context),
	}));
	const checkId = idChecker(
		sheet,
		links.find(({ field }) => field.key === settings.idField)?.source,
		problems,
	);
	const blank = Object.fromEntries([['id', ''], ...settings.fields.map(({ key }) => [key, null])]);
	const cards: Card[] = [];
	for (const { number, cells, typed, id = '' } of sheet.rows) {
		if (!cells[name.index]) {
			problems.add('nameless', number, name.header, __('This row has no name, so it was skipped.'));
			continue;
		}
		const card: Card = { ...blank, id };
		for (const { index, key, read } of readers) {
			if (cells[index]) card[key] = read(cells[index], number, typed?.[index]);
		}
		checkId(cells, number);
		cards.push(card);
	}
	return cards;
}

function idChecker(sheet: Sheet, source: SheetColumn | undefined, problems: Problems) {
	const firstRows = new Map<string, number>();
	const rowName = (number: number) => {
		const { name, row } = placeOf(sheet, number);
		return name ? `${row} (${name})` : row;
	};
	return (cells: string[], row: number): void => {
		const id = source && cells[source.index];
		if (!id) return;
		const first = firstRows.get(id);
		if (!first) firstRows.set(id, row);
		else
			problems.add(
				'id',
				row,
				source.header,
				__(
					'Row %1$s has the id “%2$s” too, so these cards are told apart by name. Give each its own id.',
					rowName(first),
					excerpt(id),
				),
			);
	};
}

function settleCostAndColumns(settings: Settings, cards: Card[], infer: boolean): void {
	const { fields, costField } = settings;
	if (!fields.some(({ key, type }) => key === costField && type === 'number'))
		settings.costField = null;
	if (!infer) return;
	settings.costField = findCostField(fields);
	for (const field of findListColumns(fields, cards, settings.costField)) field.column = true;
}
