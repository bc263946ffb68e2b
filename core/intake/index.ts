import { readCards } from './cards.ts';
import { readSheet } from './sheet.ts';
import type { CardFile, CardOptions, Doubt, Problem, Reading, SheetOptions } from './types.ts';

export { readCards, readSheet };
export { DELIMITERS, delimiterName } from './delimiter.ts';
export { ENCODINGS } from './encoding.ts';
export { isCardFileName } from './parts.ts';
export { retype } from './retype.ts';
export type * from './types.ts';

/** Reads a file's cards in one step. Its doubts come first among the problems. */
export async function readSpreadsheet(
	input: Uint8Array | CardFile[],
	options: SheetOptions & CardOptions = {},
): Promise<Reading> {
	const sheet = await readSheet(input, options);
	const reading = readCards(sheet, options);
	return { ...reading, problems: [...sheet.doubts.map(asProblem), ...reading.problems] };
}

export function asProblem({ row, why }: Doubt): Problem {
	return { row, column: null, message: why };
}
