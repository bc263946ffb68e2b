import type { Catalog } from '../../../core/cards/catalog.ts';
import { lookOf } from '../../../core/cards/looks.ts';
import { readable } from '../../../core/cards/plain-text.ts';
import type { Card, Field } from '../../../core/cards/types.ts';

export interface ListColumn {
	field: Field;
	/** In em. */
	width: number;
	/** What its longest value needs, and gets where there is room. */
	widest: number;
}

/** The coin, the least that a name needs, the stepper and the gaps between them, in em. */
const FIXED_WIDTH = 22.5;
const GAP = 0.6;
const WIDEST = 11;
const BADGE = 1.55;
/** Columns are sized by the first cards alone, so that they hold still while the rest arrive. */
const SAMPLE = 100;

const known = new WeakMap<Catalog, ListColumn[]>();

/** The main stats. The name and the cost have places of their own. */
export function columnsOf(catalog: Catalog): ListColumn[] {
	let columns = known.get(catalog);
	if (!columns) {
		const { fields, costField } = catalog.settings;
		columns = fields
			.filter(({ key, column }) => column && key !== 'name' && key !== costField)
			.map((field) => measure(field, catalog.cards.slice(0, SAMPLE)));
		known.set(catalog, columns);
	}
	return columns;
}

/** Wide enough for the heading and for nine values in ten, and at best for all of them. */
function measure(field: Field, cards: Card[]): ListColumn {
	const lengths = cards.map((card) => readable(card, field, '').length);
	const usual = lengths.sort((a, b) => a - b)[Math.floor(lengths.length * 0.9)] ?? 0;
	const longest = Math.max(0, ...lengths, ...(field.options ?? []).map(({ length }) => length));
	const spare = cards.some((card) => lookOf(field, [card[field.key]].flat()[0])) ? BADGE : 0.3;
	const width = Math.min(WIDEST, Math.max(2.5, field.label.length * 0.52, usual * 0.56 + spare));
	return {
		field,
		width,
		widest: Math.max(width + 0.3, Math.min(2 * WIDEST, longest * 0.62 + spare + 0.1)),
	};
}

/** Further room goes to a column that is short of it before it goes to the name. */
export function columnStyle({ width, widest }: ListColumn): string {
	return `flex:${Math.round((widest - width) * 4)} 0 ${width}em;min-width:0;max-width:${widest}em`;
}

/** How wide the list must be, in em, to give each stat a column. */
export function tableWidth(columns: ListColumn[]): number {
	return columns.reduce((sum, { width }) => sum + width + GAP, FIXED_WIDTH);
}
