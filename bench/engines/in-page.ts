import type { Card } from '../../core/cards/types.ts';
import { naiveFilter } from '../typing.ts';
import { type Answer, type EngineName, ENGINES, FACETS, type Search } from './engines.ts';

let cards: Card[];
let search: Search;
let naive: ((query: string) => Card[]) | undefined;
let answers: [string, Answer][] = [];

export async function load(): Promise<void> {
	cards = await (await fetch('/cards.json')).json();
}

/** Returns the milliseconds that indexing took. */
export function index(name: EngineName): number {
	const start = performance.now();
	search = ENGINES[name](cards);
	return performance.now() - start;
}

/** Returns the milliseconds that each query took. */
export function type(queries: string[]): number[] {
	answers = [];
	const times = queries.map((query) => {
		const start = performance.now();
		answers.push([query, search(query)]);
		return performance.now() - start;
	});
	return times;
}

/** How many cards the last queries found between them. */
export const found = (): number => answers.reduce((sum, [, { total }]) => sum + total, 0);

/** Throws unless the last answers have the cards and the counts of a naive filter. */
export function check(): void {
	for (const [query, answer] of answers) {
		const expected = (naive ??= naiveFilter(cards))(query);
		const same = answer.total === expected.length;
		if (!same || expected.some((card, place) => card !== answer.cards![place])) {
			throw new Error(`"${query}" finds other cards than a naive filter.`);
		}
		answer.counts!.forEach((counts, place) => {
			const { key } = FACETS[place];
			const tally = new Map<unknown, number>();
			for (const card of expected) tally.set(card[key], (tally.get(card[key]) ?? 0) + 1);
			const total = counts.reduce((sum, [, count]) => sum + count, 0);
			const wrong = counts.some(([option, count]) => count !== (tally.get(option) ?? 0));
			if (wrong || total !== expected.length) throw new Error(`"${query}" miscounts ${key}.`);
		});
	}
}
