import type { Field, Settings } from '../../core/cards/types.ts';

export interface Column {
	field: Field;
	/** In em. */
	width: number;
}

/** The coin, the least that a name needs, the stepper and the gaps between them, in em. */
const FIXED_WIDTH = 22;
const GAP = 0.6;

/** The main stats. The name and the cost have places of their own. */
export function columnsOf({ fields, costField }: Settings): Column[] {
	return fields
		.filter(({ key, column }) => column && key !== 'name' && key !== costField)
		.map((field) => {
			const heading = Math.min(8, field.label.length * 0.52);
			const values = { number: 2.5, choice: 4.8, list: 9, text: 9 }[field.type];
			return { field, width: Math.max(heading, values) };
		});
}

/** How wide the list must be, in em, to give each stat a column. */
export function tableWidth(columns: Column[]): number {
	return columns.reduce((sum, { width }) => sum + width + GAP, FIXED_WIDTH);
}
