import type { Formula } from './formula.ts';
import { asFormula } from './notation.ts';

/** A stretch of text, with its formula if it is a roll. */
interface Stretch {
	text: string;
	formula?: Formula;
}

const DICE = String.raw`\d*d(?:\d+|%)(?:(?:k[hl]?|d[hl]?)\d+)?`;
const TIMES = ' ?[×x*] ?';
/** A hyphen subtracts only with spaces on both sides or none, and never in "1d4-1st". */
const MORE = String.raw`(?:(?: ?[+−] ?| - |-|${TIMES})(?:${DICE}|\d+))*`;
/** Brackets are part of a roll only if they are multiplied: others are the sentence's. */
const GROUP = String.raw`\(${DICE}${MORE}\)`;
const START = String.raw`\d+${TIMES}${GROUP}|${GROUP}${TIMES}\d+|${DICE}`;
const ROLL = new RegExp(String.raw`(?<![\p{L}\d])((?:${START})${MORE})(?![\p{L}\d]|[.,]\d)`, 'iu');

/** Cuts prose into plain stretches and rolls, such as the `2d6 + 3` of "takes 2d6 + 3 damage". */
export function findRolls(prose: string): Stretch[] {
	return prose
		.split(ROLL)
		.map((text, place) => {
			const formula = place % 2 ? asFormula(text) : null;
			return formula ? { text, formula } : { text };
		})
		.filter(({ text }) => text);
}
