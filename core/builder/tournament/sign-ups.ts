import { fold } from '../../cards/fold.ts';
import type { SheetRow } from '../../intake/types.ts';
import { oneLine } from '../../lists/names.ts';
import { __ } from '../../shared/i18n.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { linksIn, mendLinks, withoutLinks } from './links.ts';

export interface Entrant {
	/** Empty if nothing names one. */
	player: string;
	/** Where to find it: a file, a row, or both. */
	source: string;
	/** What was handed in, which may be nothing, or why its file could not be read. */
	list: string | Refusal;
}

export interface Entrants {
	entrants: Entrant[];
	/** The rows that were taken for no player's. */
	headings: string[];
}

const NAMES = /\b(?:(?:user|nick|sur)?names?|players?|entrants?|participants?|nick|handle)\b/;
const LISTS = /\b(?:army|deck|squad|kingdom|(?:deck)?lists?|links?|url)\b/;
/** What a form adds to a name: a time, a number, an address. */
const DETAIL =
	/^[\d\s/:.,+#-]*(?:[ap]m)?(?: ?(?:gmt|utc)\S*)?$|^\d{4}-\d\d-\d\dT|^[^\s@]+@\S+$|^https?:/i;

/** Splits a sheet of players. Every row ends among the entrants or the headings. */
export function readSignUps(
	sheet: SheetRow[],
	file: string,
	spellsOutList: (cell: string) => boolean,
): Entrants & { hasLists: boolean } {
	// Reading a list is slow, so one answers for the rest of its column.
	const spelt = new Set<number>();
	const isList = (cell: string, at: number) =>
		cell.includes('\n') &&
		(spelt.has(at) ? linksIn(cell).length < 2 : spellsOutList(cell) && spelt.add(at));
	const rows = mendLinks(sheet).map((row) => ({
		...row,
		lists: row.cells.map((cell, at) => (isList(cell, at) ? [cell] : linksIn(cell))),
	}));
	const first = rows.findIndex(({ lists }) => lists.flat().length);
	const columns = [
		...new Set(rows.flatMap(({ lists }) => lists.flatMap((found, at) => (found.length ? at : [])))),
	].sort((a, b) => a - b);
	const headerAt = rows
		.slice(0, Math.max(first, 0))
		.findIndex(({ cells }) => isHeader(cells, columns));
	const header = rows[headerAt]?.cells;
	const named = header?.flatMap((cell, at) =>
		namesPlayer(cell) && !columns.includes(at) ? at : [],
	);
	const body = rows.slice(headerAt + 1);

	const entrants = body.flatMap(({ number, cells, lists }): (Entrant & { isBare: boolean })[] => {
		const words = cells.map((cell, at) =>
			lists[at][0] === cell || (header && columns.includes(at)) ? '' : nameIn(cell),
		);
		const row = file ? __('%1$s, row %2$s', file, number) : __('Row %s', number);
		const held = (header ? columns : [...cells.keys()]).flatMap((at) => {
			const source = header && columns.length > 1 ? __('%1$s: %2$s', row, header[at]) : row;
			const found = lists[at]?.length || !header ? lists[at] : [cells[at] ?? ''];
			return found.map((list) => ({ source, list }));
		});
		if (!held.length) {
			const at = columns.find((column) => column > 0 && cells[column]) ?? -1;
			held.push({ source: row, list: cells[at] ?? /https?:\S+/.exec(cells.join(' '))?.[0] ?? '' });
			if (at > 0) words[at] = '';
		}
		const player = playerIn(words, named);
		return held.map((one) => ({ ...one, player, isBare: cells.length === 1 }));
	});
	return {
		hasLists: first >= 0,
		// A workbook's other sheets, such as its pairings, hold no players.
		entrants: first < 0 ? [] : withNamesAbove(entrants),
		headings:
			first < 0
				? [file]
				: rows.slice(0, headerAt + 1).map(({ cells }) => oneLine(cells.filter(Boolean).join(', '))),
	};
}

function namesPlayer(cell: string): boolean {
	const label = fold(cell).replaceAll('_', ' ');
	if ([__('Player'), __('Name')].some((word) => fold(word) === label)) return true;
	return NAMES.test(label) && !LISTS.test(label) && !/\d/.test(label);
}

/** In doubt it is a player's row, which then shows as having no list. */
function isHeader(cells: string[], columns: number[]): boolean {
	if (!columns.every((at) => cells[at])) return false;
	if (cells.some((cell, at) => namesPlayer(cell) && !columns.includes(at))) return true;
	return /^(?:share )?(?:links?|urls?|lists?)$/i.test(cells[columns[0]]);
}

/** A cell without its links, and the marks that set them off. */
function nameIn(cell: string): string {
	const rest = withoutLinks(cell);
	const marks = rest === cell ? /:$/ : /(?:[\s:,;|(<>–—]|\s-){1,9}$|^(?:[\s:,;|)<>–—•]|- ){1,9}/g;
	return oneLine(rest).replace(marks, '');
}

function playerIn(words: string[], named: number[] = []): string {
	const filled = words.filter(Boolean);
	return (
		named.flatMap((at) => words[at] || []).join(' ') ||
		filled.filter((word) => !DETAIL.test(word)).join(', ') ||
		filled.filter((word) => !/^https?:/.test(word)).join(', ')
	);
}

/** A name on a line of its own belongs to the link below it, if the first link has its name so. */
function withNamesAbove(all: (Entrant & { isBare: boolean })[]): Entrant[] {
	const isPair = (place: number) => {
		const [above, below] = [all[place], all[place + 1]];
		return above?.isBare && !above.list && below?.isBare && !!below.list && !below.player;
	};
	const hasPairs = isPair(all.findIndex(({ list }) => list) - 1);
	return all.flatMap(({ player, source, list }, place) => {
		if (hasPairs && isPair(place)) return [];
		return { player: hasPairs && isPair(place - 1) ? all[place - 1].player : player, source, list };
	});
}
