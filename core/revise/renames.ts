import { fold } from '../cards/fold.ts';
import type { Card } from '../cards/types.ts';
import { hash } from '../shared/hash.ts';
import { groupBy, tally } from '../intake/tally.ts';
import { valueOf } from './difference.ts';

/** Up to this many removed cards are compared with each added one, which keeps the work linear. */
const MOST_COMPARED = 16;
/** Equal cells alone show a rename if chance would give fewer such pairs than this. */
const MOST_BY_CHANCE = 0.15;
/** A text this long that only one card has is that card's own. */
const OWN_TEXT = 20;

interface Entry {
	card: Card;
	name: string;
	/** A hash of each cell, with its key; 0 for an empty one. */
	cells: number[];
	best?: { score: number; other: Entry | null };
}

interface Evidence {
	keys: string[];
	/** How many live cards have each cell. */
	uses: Map<number, number>;
	liveCount: number;
	pairs: number;
}

/** Pairs removed with added cards where each is plainly the other's best match. */
export function findRenames(
	removed: Card[],
	added: Card[],
	live: Card[],
	keys: string[],
): [before: Card, after: Card][] {
	if (!removed.length || !added.length) return [];
	const [olds, news] = [removed, added].map((cards) =>
		cards.map((card): Entry => ({ card, name: fold(card.name), cells: cellsOf(card, keys) })),
	);
	const evidence = {
		keys,
		uses: tally(live.flatMap((card) => cellsOf(card, keys))),
		liveCount: live.length,
		pairs: olds.length * news.length,
	};
	const candidatesFor = candidateFinder(olds);
	for (const entry of news) {
		for (const old of candidatesFor(entry)) {
			const score = likeness(old, entry, evidence);
			if (!score) continue;
			offer(old, entry, score);
			offer(entry, old, score);
		}
	}
	return olds.flatMap((old) => {
		const entry = old.best?.other;
		return entry?.best?.other === old ? [[old.card, entry.card] as [Card, Card]] : [];
	});
}

function cellsOf(card: Card, keys: string[]): number[] {
	return keys.map((key) => {
		const value = valueOf(card, key);
		return value === null ? 0 : hash(`${key} ${value}`);
	});
}

/** A tie leaves no best match. */
function offer(entry: Entry, other: Entry, score: number): void {
	if (score === entry.best?.score) entry.best.other = null;
	else if (score > (entry.best?.score ?? 0)) entry.best = { score, other };
}

function candidateFinder(olds: Entry[]): (entry: Entry) => Iterable<Entry> {
	if (olds.length <= MOST_COMPARED) return () => olds;
	const marks = ({ name, cells }: Entry) => [
		...new Set([...name.split(' '), name.slice(0, 5), name.slice(-5)]),
		...cells.filter(Boolean),
		-cells.reduce((sum, cell) => sum + cell, 0),
	];
	const index = groupBy<Entry, string | number>(olds, marks);
	return (entry) => {
		const found = new Set<Entry>();
		const groups = marks(entry).map((mark) => index.get(mark) ?? []);
		for (const group of groups.sort((a, b) => a.length - b.length)) {
			if (found.size + group.length > MOST_COMPARED) break;
			for (const old of group) found.add(old);
		}
		return found;
	};
}

/** Above zero only for a likely rename. */
function likeness(old: Entry, entry: Entry, { keys, uses, liveCount, pairs }: Evidence): number {
	let compared = 0;
	let equal = 0;
	let byChance = pairs;
	let hasOwnText = false;
	old.cells.forEach((cell, place) => {
		if (cell || entry.cells[place]) compared++;
		if (!cell || cell !== entry.cells[place]) return;
		equal++;
		byChance *= uses.get(cell)! / liveCount;
		hasOwnText ||= uses.get(cell) === 1 && String(old.card[keys[place]]).length >= OWN_TEXT;
	});
	const cells = compared ? equal / compared : 1;
	if (cells < 0.5) return 0;
	const names = nameLikeness(old.name, entry.name);
	const isLikely =
		(names >= 0.75 && cells >= 0.6) ||
		(names >= 0.85 && equal > 0) ||
		(names >= 0.5 && cells >= 0.75 && equal >= 2 && byChance < 1) ||
		(hasOwnText && cells >= 0.75) ||
		(cells === 1 && equal >= 3 && byChance < MOST_BY_CHANCE);
	return isLikely ? cells + names : 0;
}

/** From 0 to 1, by shared pairs of letters. “Bolt 2” and “Bolt 3” are two cards, so unlike. */
export function nameLikeness(a: string, b: string): number {
	const [levelA, levelB] = [a, b].map((name) => name.match(/\d+|\b[ivx]+$/g)?.join());
	if (levelA && levelB && levelA !== levelB) return 0;
	const [pairsA, pairsB] = [a, b].map((name) => {
		const padded = ` ${name.slice(0, 80)} `;
		return new Set(Array.from(padded.slice(1), (_, place) => padded.slice(place, place + 2)));
	});
	const shared = [...pairsA].filter((pair) => pairsB.has(pair)).length;
	return (2 * shared) / (pairsA.size + pairsB.size);
}
