import {
	allOnes,
	boundsOf,
	digitDie,
	digitsOf,
	type Formula,
	loneTerm,
	plainDice,
} from '../dice/formula.ts';
import type { Range } from './range.ts';

/** From d22 to d9999, with no digit below 2. */
const DIGIT_SIDES = /^[2-9]{2,4}$/;

function canShow(sides: number, number: number): boolean {
	const [most, digits] = [digitsOf(sides), digitsOf(number)];
	return digits.length === most.length && digits.every((one, at) => one >= 1 && one <= most[at]);
}

const endsOf = (rows: Range[]): number[] =>
	rows.flatMap(({ low, high }) => [low, high]).filter(Number.isFinite);

/** The d66, d88, d36 or d666 whose faces these ranges are. */
export function impliedDigitDie(rows: Range[]): Formula | undefined {
	const ends = endsOf(rows);
	const highest = ends
		.map(digitsOf)
		.reduce((most, digits) => digits.map((digit, at) => Math.max(digit, most[at] ?? 0)), []);
	const sides = Number(highest.join(''));
	// Where 19 is followed by 21, a missing row is likelier than a nine-sided die.
	if (!DIGIT_SIDES.test(`${sides}`) || highest.includes(9)) return undefined;
	// A few numbers may fit by chance, unless they begin where the die does.
	const isTelling = ends.includes(allOnes(sides)) || new Set(ends).size >= 10;
	const fits = isTelling && ends.every((end) => canShow(sides, end));
	return fits ? digitDie(sides) : undefined;
}

/** The dice that head a table, as its rows say to read them: 1 to 66 is one die, 11 to 66 two. */
export function readByRows(named: Formula, rows: Range[]): Formula {
	const { count, sides = 0, byDigit } = loneTerm(named) ?? {};
	const ends = endsOf(rows);
	if (count !== 1 || !DIGIT_SIDES.test(`${sides}`)) {
		// Books head a d66 table "2d6" too.
		const isBeyond = ends.some((end) => end > boundsOf(named)[1]);
		return (isBeyond && impliedDigitDie(rows)) || named;
	}
	if (ends.some((end) => end < allOnes(sides))) return plainDice(sides);
	const isOpenBelow = rows.some(({ low }) => low === -Infinity);
	return byDigit || (ends.includes(allOnes(sides)) && !isOpenBelow) ? digitDie(sides) : named;
}

/** The part of a range from the first number that the dice can roll to the last, if there is any. */
export function rollable({ low, high }: Range, dice: Formula): Range | undefined {
	const [least, most] = boundsOf(dice);
	[low, high] = [Math.max(low, least), Math.min(high, most)];
	const term = loneTerm(dice);
	if (term?.byDigit && term.count === 1) {
		while (low <= high && !canShow(term.sides, low)) low++;
		while (low <= high && !canShow(term.sides, high)) high--;
	}
	return low <= high ? { low, high } : undefined;
}

/** Which of such a die's faces a number is, from 1: on a d66, 21 is the seventh. */
export function placeOnDie(dice: Formula, number: number): number {
	if (!Number.isFinite(number)) return number;
	const most = digitsOf(boundsOf(dice)[1]);
	return digitsOf(number).reduce((place, digit, at) => place * most[at] + digit - 1, 0) + 1;
}
