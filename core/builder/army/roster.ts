import type { Catalog } from '../../cards/catalog.ts';
import { compareText, compareValues } from '../../cards/order.ts';
import type { Card } from '../../cards/types.ts';
import { costOf, roundTotal } from '../../cards/values.ts';
import { type Entry, savedCard } from './army.ts';

export interface Line {
	card: Card;
	label: string;
	quantity: number;
	/** The card has left the database; it is shown, and costs, as it was saved. */
	missing: boolean;
}

/** An army's entries seen against today's cards. */
export interface Roster {
	lines: Line[];
	/** How many cards, counting copies. */
	size: number;
	total: number;
}

export type RosterOrder = 'added' | 'name' | 'cost' | 'cost-down';

export function toRoster(entries: Entry[], catalog: Catalog): Roster {
	const lines = entries.map((entry): Line => {
		const live = catalog.get(entry.id);
		return {
			card: live ?? savedCard(entry),
			label: live ? catalog.label(live) : entry.name,
			quantity: entry.quantity,
			missing: !live && catalog.complete,
		};
	});
	const sum = (worth: (card: Card) => number): number =>
		roundTotal(lines.reduce((total, line) => total + line.quantity * worth(line.card), 0));
	return { lines, size: sum(() => 1), total: sum((card) => costOf(card, catalog.settings)) };
}

export function sortLines(lines: Line[], order: RosterOrder, costField: string | null): Line[] {
	if (order === 'added') return lines;
	const direction = order === 'cost-down' ? -1 : 1;
	const byCost = (a: Line, b: Line): number =>
		order === 'name' || !costField
			? 0
			: compareValues(a.card[costField], b.card[costField], direction);
	return [...lines].sort((a, b) => byCost(a, b) || compareText(a.label, b.label));
}
