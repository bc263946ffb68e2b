/** Gives whole numbers from 0 to 65,535, each as likely as any other. */
export type Randomness = () => number;

const WORD = 2 ** 16;

/** The most outcomes that three draws can tell apart. A fourth would not fit in a number. */
const MOST_OUTCOMES = WORD ** 3;

export const cryptoSource: Randomness = () => crypto.getRandomValues(new Uint16Array(1))[0];

/** From 1 to `sides`. A draw beyond the last whole multiple of `sides` would favour low faces, so it is drawn again. */
export function rollDie(sides: number, source: Randomness): number {
	if (!Number.isInteger(sides) || sides < 1 || sides > MOST_OUTCOMES) {
		throw new RangeError(`No die has ${sides} sides.`);
	}
	for (;;) {
		let [drawn, span] = [source(), WORD];
		for (; span < sides; span *= WORD) drawn = drawn * WORD + source();
		if (drawn < span - (span % sides)) return (drawn % sides) + 1;
	}
}
