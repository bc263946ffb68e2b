import { asFormula, type Formula } from './notation.ts';

/** A stretch of text, with its formula if it is a roll. */
interface Stretch {
	text: string;
	formula?: Formula;
}

const DICE = String.raw`\d*d(?:\d+|%)(?:(?:k[hl]?|d[hl])\d+)?`;
/** A hyphen subtracts only with spaces on both sides or none, and never in "1d4-1st". */
const ROLL = new RegExp(
	String.raw`(?<![\p{L}\d])(${DICE}(?:(?: ?[+−] ?| - |-)(?:${DICE}|\d+)| ?[×x*] ?\d+)*)(?![\p{L}\d]|[.,]\d)`,
	'iu',
);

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
