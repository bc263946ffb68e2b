export interface Question {
	/** How many cards the pile has, and how many of them are wanted. */
	size: number;
	wanted: number;
	/** How many of those the player hopes for. */
	least: number;
	drawn: number;
}

/** The chance of holding at least so many wanted cards. It is 0 or 1 only where that is certain. */
export function chanceOf({ size, wanted, least, drawn: asked }: Question): number {
	const drawn = Math.min(asked, size);
	const [fewest, most] = [Math.max(0, drawn - (size - wanted)), Math.min(drawn, wanted)];
	if (least <= fewest) return 1;
	if (least > most) return 0;
	// The hypergeometric terms, each from the last, as logarithms so that none overflows.
	const logs = [0];
	for (let hits = fewest; hits < most; hits++) {
		const ratio =
			((wanted - hits) * (drawn - hits)) / ((hits + 1) * (size - wanted - drawn + hits + 1));
		logs.push(logs.at(-1)! + Math.log(ratio));
	}
	const top = logs.reduce((a, b) => Math.max(a, b));
	const sum = (terms: number[]) => terms.reduce((all, log) => all + Math.exp(log - top), 0);
	const chance = sum(logs.slice(least - fewest)) / sum(logs);
	return Math.min(Math.max(chance, Number.MIN_VALUE), 1 - Number.EPSILON);
}
