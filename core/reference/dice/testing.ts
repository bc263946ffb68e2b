import type { Randomness } from './random.ts';

/** A source that makes dice show these faces in turn, and then ones. */
export const showing =
	(...faces: number[]): Randomness =>
	() =>
		(faces.shift() ?? 1) - 1;

/** How often each result comes up when each 16-bit value is drawn once. A rejected draw has none. */
export function overEveryDraw<T>(result: (source: Randomness) => T): Map<T, number> {
	const counts = new Map<T, number>();
	for (let value = 0; value < 2 ** 16; value++) {
		let draws = 0;
		const made = result(() => (draws++ ? 0 : value));
		if (draws === 1) counts.set(made, (counts.get(made) ?? 0) + 1);
	}
	return counts;
}
