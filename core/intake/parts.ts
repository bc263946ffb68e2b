import type { Limits } from '../shared/limits.ts';
import { Refusal } from '../shared/refusal.ts';
import { compareText } from '../cards/order.ts';
import { inPart } from './problems.ts';
import { mostRows } from './rows.ts';
import { toSheet } from './table.ts';
import { chooseTab, openTabs } from './tabs.ts';
import { filesTooBig, tooManyCards, tooManySheets, unpacksTooBig } from './too-big.ts';
import type { CardFile, Sheet, SheetOptions, Tab } from './types.ts';

/** A tab or a file, among several. */
export interface Part {
	name: string;
	/** Absent if it has no rows, or was not to be read. */
	sheet?: Sheet;
}

const EXTENSION = /\.(?:csv|tsv|txt|xls[xm]|json|jsonl|ndjson)$/i;

/** Whether a file in a folder may hold cards. Excel's lock files start with `~$`. */
export const isCardFileName = (name: string) => EXTENSION.test(name) && !/^(?:\.|~\$)/.test(name);

/** Reads each tab of each file. The files are put in order, so that theirs decides nothing. */
export async function readParts(files: CardFile[], options: SheetOptions, limits: Limits) {
	if (files.length > limits.sheets) throw tooManySheets(limits);
	if (
		files.length > 1 &&
		files.reduce((sum, { bytes }) => sum + bytes.length, 0) > limits.fileBytes
	)
		throw filesTooBig(limits);
	const parts: Part[] = [];
	let sheets: string[] | undefined;
	let rowsLeft = mostRows(limits);
	let lettersLeft = limits.unpackedBytes;
	for (const file of files.toSorted((a, b) => compareText(a.name, b.name))) {
		const isAlone = files.length === 1;
		const tabs = await naming(isAlone ? '' : file.name, () =>
			openTabs(file.bytes, options, limits).catch((error: unknown): Tab[] => {
				// Such as the empty array of a set that is still to come.
				if (isAlone || !(error instanceof Refusal) || error.code !== 'no-cards') throw error;
				return [{ read: () => ({ rows: [], problems: [] }) }];
			}),
		);
		if (isAlone && tabs[0].name !== undefined) sheets = tabs.map(({ name }) => name!);
		if (parts.length + tabs.length > limits.sheets) throw tooManySheets(limits);
		const chosen = options.allSheets
			? undefined
			: await naming(file.name, () => chooseTab(tabs, options.sheet));
		for (const tab of tabs) {
			const name = partName(file, tab, isAlone, tabs.length === 1 || tab === chosen?.tab);
			const isWanted = chosen ? tab === chosen.tab : !tab.isHidden;
			const sheet = await naming(name, () => {
				const grid = isWanted ? (chosen?.grid ?? tab.read()) : undefined;
				// A tab of notes need not reach down to the others' header.
				const hasHeader = grid?.rows.some(({ number }) => number === options.headerRow);
				const headerRow = hasHeader || !options.headerRow ? options.headerRow : undefined;
				return grid?.rows.length ? toSheet(grid, { ...options, headerRow }, limits) : undefined;
			});
			parts.push({ name, sheet });
			for (const { cells } of sheet?.rows ?? []) {
				if (--rowsLeft < 0) throw tooManyCards(limits);
				for (const cell of cells) lettersLeft -= cell.length;
			}
			if (lettersLeft < 0) throw unpacksTooBig(limits);
		}
	}
	return { parts, sheets };
}

/** As little as tells it from the other parts. */
function partName(file: CardFile, tab: Tab, isOnlyFile: boolean, isOnlyTab: boolean): string {
	const fileName = file.name.replace(EXTENSION, '').trim();
	const tabName = tab.isWholeFile ? '' : (tab.name ?? '').trim();
	if (isOnlyFile) return tabName || fileName;
	return isOnlyTab ? fileName : `${fileName} / ${tabName}`;
}

async function naming<Result>(name: string, read: () => Result): Promise<Awaited<Result>> {
	try {
		return await read();
	} catch (error) {
		throw error instanceof Refusal ? new Refusal(error.code, inPart(name, error.message)) : error;
	}
}
