import type { Card } from '../cards/types.ts';
import { hash } from '../shared/hash.ts';
import { groupBy } from './tally.ts';

/** Up to this many live cards are compared with each new one, which keeps the work linear. */
const MOST_COMPARED = 24;

interface Entry {
	card: Card;
	/** A hash of each cell, with its key. */
	cells: number[];
	sum: number;
	paired: boolean;
}

/** Pairs new cards with live ones of the same name, those with the most equal cells first. */
export function pairNamesakes(fresh: Card[], live: Card[], keys: string[]): [Card, Card][] {
	if (fresh.length === 1 && live.length === 1) return [[fresh[0], live[0]]];
	const news = entries(fresh, keys);
	const olds = entries(live, keys);
	const pairs: [Card, Card][] = [];
	const pair = (entry: Entry, old: Entry | undefined) => {
		if (!old || entry.paired || old.paired) return;
		entry.paired = old.paired = true;
		pairs.push([entry.card, old.card]);
	};

	const unchanged = groupBy(olds.toReversed(), (old) => [old.cells.join()]);
	for (const entry of news) pair(entry, unchanged.get(entry.cells.join())?.pop());

	const candidatesFor = candidateFinder(unpaired(olds));
	const scored = unpaired(news).flatMap((entry) =>
		candidatesFor(entry).map((old) => ({ entry, old, score: likeness(entry, old, keys) })),
	);
	scored.sort((a, b) => b.score - a.score);
	for (const { entry, old } of scored) pair(entry, old);

	const left = unpaired(olds);
	unpaired(news).forEach((entry, place) => pair(entry, left[place]));
	return pairs;
}

const unpaired = (all: Entry[]) => all.filter((entry) => !entry.paired);

function entries(cards: Card[], keys: string[]): Entry[] {
	return cards.map((card) => {
		const cells = keys.map((key) => hash(`${key} ${card[key] ?? ''}`));
		return { card, cells, sum: cells.reduce((sum, cell) => sum + cell, 0), paired: false };
	});
}

/** Rebalancing changes numbers, so an equal word settles a tie. */
function likeness(entry: Entry, old: Entry, keys: string[]): number {
	let score = 0;
	for (let place = 0; place < keys.length; place++) {
		if (entry.cells[place] !== old.cells[place]) continue;
		score += typeof entry.card[keys[place]] === 'number' ? 1 : 1.001;
	}
	return score;
}

/** Among many namesakes, finds those that differ in one cell only, or share a rare one. */
function candidateFinder(olds: Entry[]): (entry: Entry) => Entry[] {
	if (olds.length <= MOST_COMPARED) return () => olds;
	const marks = ({ cells, sum }: Entry) => [...cells.map((cell) => cell - sum - 1), ...cells];
	const index = groupBy(olds, marks);
	return (entry) => {
		const found = new Set<Entry>();
		const groups = marks(entry).map((mark) => index.get(mark) ?? []);
		for (const group of groups.sort((a, b) => a.length - b.length)) {
			if (found.size + group.length > MOST_COMPARED) break;
			for (const old of group) found.add(old);
		}
		return [...found];
	};
}
