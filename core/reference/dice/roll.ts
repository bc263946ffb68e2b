import { type DiceTerm, type Formula, writeFormula } from './notation.ts';
import { rollDie, type Randomness } from './random.ts';

export interface Die {
	face: number;
	kept: boolean;
}

export interface Roll {
	notation: string;
	terms: (DiceTerm & { dice: Die[] })[];
	bonus: number;
	total: number;
}

export function roll(formula: Formula, source: Randomness): Roll {
	const terms = formula.terms.map((term) => ({ ...term, dice: rollTerm(term, source) }));
	const total = terms
		.flatMap(({ dice, times }) => dice.map(({ face, kept }) => (kept ? face * times : 0)))
		.reduce((sum, part) => sum + part, formula.bonus);
	return { notation: writeFormula(formula), terms, bonus: formula.bonus, total };
}

function rollTerm({ count, sides, keep, end }: DiceTerm, source: Randomness): Die[] {
	const dice = Array.from({ length: count }, () => ({ face: rollDie(sides, source), kept: false }));
	const best = dice.toSorted((a, b) => (end === 'highest' ? b.face - a.face : a.face - b.face));
	for (const die of best.slice(0, keep)) die.kept = true;
	return dice;
}
