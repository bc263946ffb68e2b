/** How often each item occurs, in the order first seen. */
export function tally<T>(items: Iterable<T>): Map<T, number> {
	const counts = new Map<T, number>();
	for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
	return counts;
}

/** The first seen wins a tie. */
export function commonest<T>(items: Iterable<T>): T | undefined {
	return [...tally(items)].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** The part of the items that pass the test, from 0 to 1. */
export function share<T>(items: T[], test: (item: T) => unknown): number {
	return items.length ? items.filter(test).length / items.length : 0;
}

export function groupBy<T, Key>(items: Iterable<T>, keysOf: (item: T) => Key[]): Map<Key, T[]> {
	const groups = new Map<Key, T[]>();
	for (const item of items) {
		for (const key of keysOf(item)) {
			if (!groups.get(key)?.push(item)) groups.set(key, [item]);
		}
	}
	return groups;
}
