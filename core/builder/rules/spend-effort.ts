/** What a search may still use. */
export interface Effort {
	/** Counts down. The search gives up at zero. */
	steps: number;
	random: () => number;
}

/** The same question gets the same suggestions. */
export function seeded(seed: number): () => number {
	let state = Math.imul(seed + 1, 0x9e3779b1);
	return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** In random order within ranks, the lowest rank first. */
export function shuffled<Item>(
	items: Item[],
	random: () => number,
	rankOf: (item: Item) => number | boolean,
): Item[] {
	const mixed = [...items];
	const ranks: Item[][] = [];
	for (let end = mixed.length - 1; end >= 0; end--) {
		const place = Math.floor(random() * (end + 1));
		(ranks[+rankOf(mixed[place])] ??= []).push(mixed[place]);
		mixed[place] = mixed[end];
	}
	return ranks.flat();
}
