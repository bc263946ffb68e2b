import { type DiceTerm, digitsOf, evaluate, type Formula, writeFormula } from './formula.ts';
import { rollDie, type Randomness } from './random.ts';

export interface Die {
	face: number;
	kept: boolean;
}

export interface RolledTerm extends DiceTerm {
	dice: Die[];
}

export interface Roll extends Formula<RolledTerm> {
	notation: string;
	total: number;
}

export function roll(formula: Formula, source: Randomness): Roll {
	const parts = formula.parts.map((part) =>
		typeof part === 'object' ? { ...part, dice: rollTerm(part, source) } : part,
	);
	const [total] = evaluate<RolledTerm>({ parts }, ({ dice }) => {
		const sum = dice.reduce((all, { face, kept }) => all + (kept ? face : 0), 0);
		return [sum, sum];
	});
	return { notation: writeFormula(formula), parts, total };
}

function rollTerm({ count, sides, keep, end, byDigit }: DiceTerm, source: Randomness): Die[] {
	const rollFace = () =>
		(byDigit ? digitsOf(sides) : [sides]).reduce(
			(face, one) => face * 10 + rollDie(one, source),
			0,
		);
	const dice = Array.from({ length: count }, () => ({ face: rollFace(), kept: false }));
	const best = dice.toSorted((a, b) => (end === 'highest' ? b.face - a.face : a.face - b.face));
	for (const die of best.slice(0, keep)) die.kept = true;
	return dice;
}
