import { copiesIn } from '../../cards/values.ts';
import type { Card, Settings } from '../../cards/types.ts';
import { cardKeyReader } from '../../rules/fields.ts';
import { compareText } from '../../cards/order.ts';
import { bySection, type Line, type Roster } from '../army/roster.ts';

/** What one list holds of a card. */
export interface Holding {
	quantity: number;
	/** In the order of the format's sections. Null stands for outside every section. */
	places: { section: Line['place']; quantity: number }[];
}

export interface ComparedCard {
	card: Card;
	/** Of each printing that the lists hold. */
	labels: string[];
	missing: boolean;
	held: [Holding, Holding];
}

/** Every card of either list is in exactly one of these, in alphabetical order. */
export type Comparison = Record<'first' | 'second' | 'different' | 'same', ComparedCard[]>;

/** Printings that the game counts as one card are compared as one. */
export function compareRosters(first: Roster, second: Roster, settings: Settings): Comparison {
	const identify = cardKeyReader(settings);
	const byCard = new Map<unknown, [Line[], Line[]]>();
	[first, second].forEach(({ lines }, side) => {
		for (const line of lines) {
			// A card that has left the game may lack the values that identify it.
			const key = line.missing ? line.card.id : identify(line.card);
			if (!byCard.has(key)) byCard.set(key, [[], []]);
			byCard.get(key)![side].push(line);
		}
	});
	// Against a list with no sections, every card would be in another place.
	const bothDivided = !!first.sections.length && !!second.sections.length;
	const comparison: Comparison = { first: [], second: [], different: [], same: [] };
	for (const [some, others] of byCard.values()) {
		const lines = [...some, ...others];
		const [a, b] = [holding(some, first), holding(others, second)];
		const isSame = a.quantity === b.quantity && (!bothDivided || spread(a) === spread(b));
		const kind = !b.quantity ? 'first' : !a.quantity ? 'second' : isSame ? 'same' : 'different';
		const labels = [...new Set(lines.map(({ label }) => label))];
		comparison[kind].push({ card: lines[0].card, labels, missing: lines[0].missing, held: [a, b] });
	}
	for (const cards of Object.values(comparison))
		cards.sort((a, b) => compareText(a.labels[0], b.labels[0]));
	return comparison;
}

const holding = (lines: Line[], { sections }: Roster): Holding => ({
	quantity: copiesIn(lines),
	places: bySection(lines, sections)
		.map((group) => ({ section: group.section, quantity: copiesIn(group.lines) }))
		.filter(({ quantity }) => quantity),
});

const spread = ({ places }: Holding): string =>
	places.map(({ section, quantity }) => `${quantity} ${section?.key ?? ''}`).join();
