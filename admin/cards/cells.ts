import type { Card, Field, Settings } from '../../core/cards/types.ts';
import { cellReader } from '../../core/intake/cells.ts';
import { Problems } from '../../core/intake/problems.ts';

/** The choices that the cards have, then the field's own, each once. */
export function choicesOf({ key, type, options = [] }: Field, cards: Card[]): string[] {
	if (type !== 'choice' && type !== 'list') return [];
	const used = new Set(cards.flatMap((card) => card[key] ?? []).map(String));
	for (const option of options) used.delete(option);
	return [...used, ...options];
}

/** Reads typed text as an upload reads a cell, so `gath` is the choice `Gath` that others have. */
export function readCell(typed: string, field: Field, choices: string[], { nullLabel }: Settings) {
	const cell = typed.trim();
	const problems = new Problems(1);
	const read = cellReader(
		{ ...field, options: choices },
		{ index: 0, header: field.label, cells: [cell] },
		{ nullLabel, decimalMark: null, delimiter: ',', problems },
	);
	const value = cell ? read(cell, 1) : null;
	return { value, caveat: problems.list().at(0)?.message };
}
