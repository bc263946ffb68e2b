import { readCards } from './cards.ts';
import { readSheet } from './sheet.ts';
import type { CardOptions, Doubt, Problem, Reading, SheetOptions } from './types.ts';

export { readCards, readSheet };
export { DELIMITERS, delimiterName } from './delimiter.ts';
export { ENCODINGS } from './encoding.ts';
export { retype } from './retype.ts';
export type * from './types.ts';

/** Reads a file's cards in one step. Its doubts come first among the problems. */
export async function readSpreadsheet(
	bytes: Uint8Array,
	options: SheetOptions & CardOptions = {},
): Promise<Reading> {
	const sheet = await readSheet(bytes, options);
	const reading = readCards(sheet, options);
	return { ...reading, problems: [...sheet.doubts.map(asProblem), ...reading.problems] };
}

export function asProblem({ row, why }: Doubt): Problem {
	return { row, column: null, message: why };
}
