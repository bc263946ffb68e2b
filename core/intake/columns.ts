import { fold } from '../cards/fold.ts';
import type { Field } from '../cards/types.ts';
import { __ } from '../shared/i18n.ts';
import { Refusal } from '../shared/refusal.ts';
import { excerpt, type Problems } from './problems.ts';
import { findNameColumn } from './roles.ts';
import type { SheetColumn } from './sheet-columns.ts';
import type { CardOptions, Sheet } from './types.ts';
import { foldHeader } from './vocabulary.ts';

const KEY = /^[a-z][a-z0-9_]*$/;
const LONGEST_KEY = 40;

/** Gives a field's key to each column that is not left out. The owner's choices come first. */
export function assignKeys(
	sheet: Sheet,
	sources: SheetColumn[],
	options: CardOptions,
	problems: Problems,
): Map<SheetColumn, string> {
	const { mapping = {}, nameColumn } = options;
	const fields = options.settings?.fields ?? [];
	const keys = new Map<SheetColumn, string>();
	const taken = new Set<string>();
	const free = () =>
		sources.filter((source) => !keys.has(source) && !mapping[source.index]?.leaveOut);
	const give = (source: SheetColumn, key: string) => {
		keys.set(source, key);
		taken.add(key);
	};

	if (nameColumn) give(findByHeader(free(), nameColumn), 'name');
	for (const source of free()) {
		const key = mapping[source.index]?.key;
		if (key) give(source, usableKey(key, source, taken));
	}
	for (const source of free()) {
		const key = sheet.exported?.[source.index]?.key;
		if (key && !taken.has(key)) give(source, usableKey(key, source, taken));
	}
	// A roll table's only column holds its outcomes, even under a heading such as d20.
	const isOnlyColumn = options.settings?.purpose === 'table' && sources.length === 1;
	if (isOnlyColumn && free().length) give(sources[0], 'name');
	for (const headersOf of MATCHES) {
		for (const field of fields) {
			const headers = taken.has(field.key) ? [] : headersOf(field, fields).map(foldHeader);
			// Of two columns with one header, an empty one has the weaker claim.
			const matches = headers.length
				? free().filter(({ header }) => headers.includes(foldHeader(header)))
				: [];
			const twins = fields.filter(({ label }) => label === field.label).length > 1;
			const source = matches.find(({ cells }) => twins || cells.length) ?? matches[0];
			if (source) give(source, field.key);
		}
	}
	if (!taken.has('name')) give(guessNameColumn(sheet, free(), problems), 'name');

	for (const { key } of [...fields, ...(options.settings?.derived ?? [])]) taken.add(key);
	for (const source of free()) give(source, newKey(source, taken));
	return keys;
}

/** For each left-out column that would have filled one of these fields, that field's key. */
export function formerKeys(
	leftOut: SheetColumn[],
	unfilled: Field[],
	{ mapping }: CardOptions,
): Map<SheetColumn, string> {
	const keys = new Map<SheetColumn, string>();
	for (const source of leftOut) {
		const field =
			unfilled.find(({ key }) => key === mapping?.[source.index]?.key) ??
			unfilled.find(({ key, label, aliases = [] }) =>
				[key, label, ...aliases].map(foldHeader).includes(foldHeader(source.header)),
			);
		if (field) keys.set(source, field.key);
	}
	return keys;
}

/** The ways in which a header can mean a field, best first. */
const MATCHES: ((field: Field, fields: Field[]) => string[])[] = [
	displacingAliases,
	(field) => [field.label],
	(field) => (/^column_\d+$/.test(field.key) ? [] : [field.key]),
	(field) => field.aliases ?? [],
	(field) => [field.key],
];

/** Where another field has its label, the owner gave this one a column that an alias names. */
function displacingAliases(field: Field, fields: Field[]): string[] {
	const labels = fields.filter((other) => other !== field).map(({ label }) => foldHeader(label));
	if (!labels.includes(foldHeader(field.label))) return [];
	return (field.aliases ?? []).filter((alias) => !labels.includes(foldHeader(alias)));
}

function findByHeader(sources: SheetColumn[], wanted: string): SheetColumn {
	const folded = foldHeader(wanted);
	const source =
		sources.find(({ header }) => foldHeader(header) === folded) ??
		sources.find(({ index }) => `column${index + 1}` === folded);
	if (source) return source;
	throw new Refusal(
		'name-column',
		__(
			'There is no column “%1$s” to take the names from. Choose one of these: %2$s.',
			wanted,
			sources.map(({ header }) => excerpt(header)).join(', '),
		),
	);
}

function guessNameColumn(sheet: Sheet, sources: SheetColumn[], problems: Problems): SheetColumn {
	const found = findNameColumn(sources, sheet.rows.length);
	if (!found) {
		throw new Refusal(
			'name-column',
			__(
				'No column seems to hold the cards’ names. Give one the header “Name”, or choose the name column.',
			),
		);
	}
	if (!found.sure) {
		problems.add(
			'name',
			null,
			found.source.header,
			__(
				'No header says “Name”, so the names were taken from this column, starting with “%s”. Choose another name column if that is wrong.',
				excerpt(found.source.cells[0]),
			),
		);
	}
	return found.source;
}

function usableKey(key: string, { header }: SheetColumn, taken: Set<string>): string {
	if (!KEY.test(key) || key === 'id') {
		throw new Refusal(
			'mapping',
			__(
				'The column “%1$s” cannot have the key “%2$s”. A key has only small letters, digits and underscores, starts with a letter, and is not “id”.',
				header,
				key,
			),
		);
	}
	if (taken.has(key)) {
		throw new Refusal(
			'mapping',
			__(
				'Two columns go to the field “%1$s”. Give “%2$s” another field, or leave it out.',
				key,
				header,
			),
		);
	}
	return key;
}

/** The key that a header gives a new field, if it has Latin letters. */
export function keyFor(header: string): string | null {
	const words = (fold(header).match(/[a-z0-9]+/g) ?? []).join('_').slice(0, LONGEST_KEY);
	if (words === 'id') return 'card_id';
	if (!/[a-z]/.test(words)) return null;
	return KEY.test(words) ? words : `field_${words}`;
}

function newKey({ header, index }: SheetColumn, taken: Set<string>): string {
	const base = keyFor(header) ?? `column_${index + 1}`;
	let key = base;
	for (let copy = 2; taken.has(key); copy++) key = `${base}_${copy}`;
	return key;
}
