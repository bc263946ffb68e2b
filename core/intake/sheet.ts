import { __ } from '../shared/i18n.ts';
import { LIMITS, type Limits } from '../shared/limits.ts';
import { Refusal } from '../shared/refusal.ts';
import { joinParts } from './join.ts';
import { readParts } from './parts.ts';
import { toSheet } from './table.ts';
import { chooseTab, openTabs } from './tabs.ts';
import type { CardFile, Sheet, SheetOptions } from './types.ts';

/** Turns a file, or several, into one table of strings, or throws a `Refusal`. */
export async function readSheet(
	input: Uint8Array | CardFile[],
	options: SheetOptions = {},
): Promise<Sheet> {
	const limits = { ...LIMITS, ...options.limits };
	const files = Array.isArray(input) ? input : [{ name: '', bytes: input }];
	if (files.length === 1 && !options.allSheets) return readOne(files[0], options, limits);
	const { parts, sheets } = await readParts(files, options, limits);
	return { ...joinParts(parts, options, limits), ...(sheets && { sheets }) };
}

async function readOne(file: CardFile, options: SheetOptions, limits: Limits): Promise<Sheet> {
	const tabs = await openTabs(file.bytes, options, limits);
	const { tab, grid } = chooseTab(tabs, options.sheet);
	if (!grid.rows.length) {
		throw new Refusal(
			'empty',
			tab.name
				? __('The sheet “%s” is empty. Choose another, or add cards to it.', tab.name)
				: __('The file is empty. Save the sheet as CSV again and use that file.'),
		);
	}
	const sheet = toSheet(grid, options, limits, file.name);
	if (tab.name === undefined) return sheet;
	const sheets = tabs.map(({ name }) => name!);
	return { ...sheet, sheets, sheet: tab.name, left: sheets.filter((name) => name !== tab.name) };
}
