import Fuse from 'fuse.js/basic';
import { fold } from '../cards/fold.ts';
import { byName } from '../cards/order.ts';
import type { Card } from '../cards/types.ts';
import { finish, forEachInSteps, type Steps } from '../shared/steps.ts';

/** How many of the likeliest names fuse.js compares with the query. */
const SHORTLIST = 60;
const LONGEST_QUERY = 100;
/** The share of a query's letters that may be wrong. Two swapped among five are 0.4. */
const MOST_WRONG = 0.4;
/** Names this alike are near even in another word order, which fuse.js does not see. */
const ALIKE = 0.65;
/** Any short query resembles some part of a long name, so a mere part must match more closely. */
const MERE_PART = { likeness: 0.45, mostWrong: 0.2 };
/** A name this much further off than the nearest would only distract. */
const SPREAD = 0.2;

interface Name {
	text: string;
	card: Card;
	pairCount: number;
}

interface Index {
	names: Name[];
	seen: Set<string>;
	/** For each pair of adjacent letters, the places in `names` that have it. */
	places: Map<number, number[]>;
}

/** Finds the cards whose names are nearly a query: nearest first, one card a name. */
export type NearSearch = (query: string, most?: number) => Card[];

/** Reads the names at the first query. */
export function nearNames(cards: Card[]): NearSearch {
	let search: NearSearch | undefined;
	return (query, most) => (search ??= finish(nearNamesInSteps(cards)))(query, most);
}

/** Reads the names a few at a time, so that keys can be answered meanwhile. */
export function* nearNamesInSteps(cards: Card[]): Steps<NearSearch> {
	const index: Index = { names: [], seen: new Set(), places: new Map() };
	yield* forEachInSteps(cards, (card) => addName(index, card));
	return (query, most = 3) => {
		const text = fold(query).slice(0, LONGEST_QUERY);
		if (text.length < 2) return [];
		const likely = shortlist(index, text);
		const fuse = new Fuse(
			likely.map(({ name }) => name.text),
			{ includeScore: true, ignoreLocation: true, ignoreFieldNorm: true, threshold: MOST_WRONG },
		);
		const wrong = new Map(fuse.search(text).map(({ refIndex, score }) => [refIndex, score]));
		return likely
			.flatMap(({ name, likeness }, place) => {
				const errors = wrong.get(place) ?? (likeness >= ALIKE ? MOST_WRONG : null);
				if (errors === null) return [];
				if (likeness < MERE_PART.likeness && errors > MERE_PART.mostWrong) return [];
				return { card: name.card, distance: errors + (1 - likeness) / 2 };
			})
			.sort((a, b) => a.distance - b.distance || byName(a.card, b.card))
			.filter(({ distance }, _, [nearest]) => distance <= nearest.distance + SPREAD)
			.slice(0, most)
			.map(({ card }) => card);
	};
}

/** Fuse.js needs hundreds of milliseconds for 30,000 names; counting shared pairs needs about one. */
function shortlist({ names, places }: Index, text: string): { name: Name; likeness: number }[] {
	const pairs = letterPairs(text);
	const shared = new Uint8Array(names.length);
	for (const pair of pairs) for (const place of places.get(pair) ?? []) shared[place]++;
	const likely = [];
	for (let place = 0; place < names.length; place++) {
		if (shared[place] * 2 < pairs.size) continue;
		const name = names[place];
		likely.push({ name, likeness: (2 * shared[place]) / (pairs.size + name.pairCount) });
	}
	return likely.sort((a, b) => b.likeness - a.likeness).slice(0, SHORTLIST);
}

function addName(index: Index, card: Card): void {
	const text = fold(card.name).slice(0, LONGEST_QUERY);
	if (index.seen.has(text)) return;
	index.seen.add(text);
	const pairs = letterPairs(text);
	const place = index.names.push({ text, card, pairCount: pairs.size }) - 1;
	for (const pair of pairs) {
		if (!index.places.get(pair)?.push(place)) index.places.set(pair, [place]);
	}
}

function letterPairs(text: string): Set<number> {
	const padded = ` ${text} `;
	const pairs = new Set<number>();
	for (let at = 1; at < padded.length; at++) {
		pairs.add((padded.charCodeAt(at - 1) << 16) | padded.charCodeAt(at));
	}
	return pairs;
}
