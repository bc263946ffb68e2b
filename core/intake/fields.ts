import { fold } from '../cards/fold.ts';
import type { Field, FieldType } from '../cards/types.ts';
import { fieldProperties, isFor } from '../settings/field-properties.ts';
import { holdsFiles, inferType, likeliestSeparator } from './field-types.ts';
import { inferMarkup } from './markup.ts';
import { isRowCounter } from './roles.ts';
import { namesParts, type SheetColumn } from './sheet-columns.ts';
import type { Sheet } from './types.ts';
import { foldHeader, isHeaderFor } from './vocabulary.ts';

/** The field for a column that the settings do not know. */
export function newField(key: string, source: SheetColumn, sheet: Sheet, nullLabel: string): Field {
	const { header, cells } = source;
	const field: Field = { key, label: sheet.exported ? header : labelFor(header), type: 'text' };
	// The key cannot stand for such a header once the field is relabelled.
	if (foldHeader(key) !== foldHeader(header)) field.aliases = [header];
	if (key === 'name') return field;
	if (namesParts(source, sheet)) return { ...field, type: 'choice' };

	const hint = sheet.exported?.[source.index];
	Object.assign(field, hint?.type ? { ...hint, key } : inferType(header, cells, source.typed));
	const markup = field.type === 'text' && inferMarkup(cells);
	if (markup) field.markup = markup;
	const isNoise = sheet.rows.length > 20 && cells.length < Math.max(2, sheet.rows.length / 100);
	if (
		!cells.length ||
		isNoise ||
		holdsFiles(header, cells) ||
		isHeaderFor('id', header) ||
		isRowCounter(source, sheet)
	)
		field.filter = false;

	// Here "N" may be a rarity. As an option it stays a value on later uploads too.
	if (field.type === 'choice' && /\p{L}/u.test(nullLabel)) {
		const lookalike = cells.find((cell) => fold(cell) === fold(nullLabel));
		if (lookalike) field.options = [lookalike];
	}
	return field;
}

/** Players read labels, so a programmer's `cp_cost` becomes “CP cost”. It still matches its header. */
function labelFor(header: string): string {
	if (!/^[a-z][a-z\d]*(?:_[a-z\d]+)*$/.test(header)) return header;
	return header
		.replaceAll('_', ' ')
		.replace(/\b(?:id|[^aeiouy ]{1,3})\b|^./g, (letters) => letters.toUpperCase());
}

/** Makes the next upload give this column to the same field. */
export function rememberHeader(field: Field, { header }: SheetColumn, fields: Field[]): void {
	const isOther = (other: string) => foldHeader(other) !== foldHeader(header);
	if (![field.key, field.label, ...(field.aliases ?? [])].every(isOther)) return;
	for (const other of fields) other.aliases &&= other.aliases.filter(isOther);
	field.aliases = [...(field.aliases ?? []), header];
}

export function changeType(field: Field, type: FieldType, { cells }: SheetColumn): void {
	if (field.key === 'name' || field.type === type) return;
	field.type = type;
	for (const [name, property] of fieldProperties()) if (!isFor(type, property)) delete field[name];
	if (type === 'list') field.separator = likeliestSeparator(cells);
}
