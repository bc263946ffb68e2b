import { tally } from './tally.ts';

/** Whether many items come both as `pot` and as `POT`, too evenly to be slips of the hand. */
export function usesCase(items: string[]): boolean {
	const uses = tally(items);
	const kinds = new Set([...uses.keys()].map((item) => item.toLowerCase()));
	const rarer = [...kinds]
		.filter((item) => item !== item.toUpperCase())
		.map((item) => Math.min(uses.get(item) ?? 0, uses.get(item.toUpperCase()) ?? 0))
		.filter(Boolean);
	return (
		rarer.length >= Math.max(2, kinds.size / 3) &&
		rarer.reduce((sum, count) => sum + count, 0) >= items.length * 0.15
	);
}
