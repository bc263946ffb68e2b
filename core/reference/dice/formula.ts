export interface DiceTerm {
	count: number;
	sides: number;
	/** How many of the dice count, and from which end. */
	keep: number;
	end: 'highest' | 'lowest';
	/** Whether it is rolled as a die for each digit: a d66 as two d6, the tens and the units. */
	byDigit?: boolean;
}

export type Sign = '+' | '−' | '×' | '(' | ')';

/** A roll that is yet to be made, as it is written. */
export interface Formula<Term = DiceTerm> {
	parts: (Term | number | Sign)[];
}

/** The lowest and the highest value. */
export type Bounds = [number, number];

export const termsOf = <Term extends DiceTerm>({ parts }: Formula<Term>): Term[] =>
	parts.filter((part) => typeof part === 'object');

/** The dice of a formula that has nothing else, as `2d6` has. */
export const loneTerm = <Term extends DiceTerm>(formula: Formula<Term>): Term | undefined =>
	formula.parts.length === 1 ? termsOf(formula)[0] : undefined;

export const plainDice = (sides: number, count = 1): Formula => ({
	parts: [{ count, sides, keep: count, end: 'highest' }],
});

export const digitDie = (sides: number): Formula => ({
	parts: [{ count: 1, sides, keep: 1, end: 'highest', byDigit: true }],
});

export const digitsOf = (number: number): number[] => [...String(number)].map(Number);

/** What a die with a die for each digit shows at least: 11 for a d66. */
export const allOnes = (sides: number): number => Number('1'.repeat(String(sides).length));

/** In a form that `readFormula` reads. */
export function writeFormula({ parts }: Formula): string {
	const write = ({ count, sides, keep, end }: DiceTerm) =>
		`${count > 1 ? count : ''}d${sides}${keep < count ? `k${end[0]}${keep}` : ''}`;
	return parts.map((part) => (typeof part === 'object' ? write(part) : part)).join('');
}

/** The lowest and the highest total. */
export const boundsOf = (formula: Formula): Bounds =>
	evaluate(formula, ({ keep, sides, byDigit }) => [
		keep * (byDigit ? allOnes(sides) : 1),
		keep * sides,
	]);

/** Works out a formula, products before sums, from what each of its dice can show or has shown. */
export function evaluate<Term extends DiceTerm>(
	{ parts }: Formula<Term>,
	valueOf: (term: Term) => Bounds,
): Bounds {
	let at = 0;

	function sum(): Bounds {
		let [low, high] = product();
		// The sign is left for the next factor to take as its own.
		while (parts[at] === '+' || parts[at] === '−') {
			const next = product();
			[low, high] = [low + next[0], high + next[1]];
		}
		return [low, high];
	}
	function product(): Bounds {
		let value = factor();
		while (parts[at] === '×') {
			at++;
			value = times(value, factor());
		}
		return value;
	}
	function factor(): Bounds {
		const part = parts[at++];
		if (typeof part === 'number') return [part, part];
		if (typeof part === 'object') return valueOf(part);
		if (part !== '(') return times(factor(), part === '−' ? [-1, -1] : [1, 1]);
		const inside = sum();
		at++;
		return inside;
	}

	return sum();
}

function times(one: Bounds, other: Bounds): Bounds {
	// Adding 0 turns −0 into 0.
	const corners = one.flatMap((a) => other.map((b) => a * b + 0));
	return [Math.min(...corners), Math.max(...corners)];
}
