import { roll, type Roll } from '../dice/roll.ts';
import type { Randomness } from '../dice/random.ts';
import { LINK, resolveLink, textsOf } from './links.ts';
import type { RollTable } from './table.ts';

/** Text, or dice that were rolled in its place. */
export type Piece = string | Roll;

export interface TableOutcome {
	table: RollTable;
	roll: Roll;
	/** The row's name, then its details. Empty if the roll fell in a gap. */
	lines: Piece[][];
	/** Rolls on the tables that the row calls for. */
	further: TableOutcome[];
	/** Whether the row called for one more than a single tap may make. */
	cutShort: boolean;
}

/** Tables may call for one another without end. */
const MOST_FURTHER = 12;

/** Where rows overlap, the one that starts lowest wins. */
export function rollTable(first: RollTable, tables: RollTable[], source: Randomness): TableOutcome {
	let left = MOST_FURTHER;

	function rollOn(table: RollTable): TableOutcome {
		const made = roll(table.dice, source);
		const outcome: TableOutcome = { table, roll: made, lines: [], further: [], cutShort: false };
		const row = table.rows.find(({ low, high }) => low <= made.total && made.total <= high);
		const follow = (link: string): Piece => {
			const target = resolveLink(link, table, tables);
			if (target && 'parts' in target) return roll(target, source);
			if (target && left-- > 0) outcome.further.push(rollOn(target));
			else if (target) outcome.cutShort = true;
			return link;
		};
		outcome.lines = (row ? textsOf(table, row.card) : []).map((text) =>
			text.split(LINK).map((part, place) => (place % 2 ? follow(part) : part)),
		);
		return outcome;
	}

	return rollOn(first);
}
