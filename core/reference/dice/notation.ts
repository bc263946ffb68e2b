import { __ } from '../../shared/i18n.ts';
import { LIMITS } from '../../shared/limits.ts';
import { orRefusal, Refusal } from '../../shared/refusal.ts';

export interface DiceTerm {
	count: number;
	sides: number;
	/** How many of the dice count, and from which end. */
	keep: number;
	end: 'highest' | 'lowest';
	/** Negative for a term that is subtracted. */
	times: number;
}

/** A roll that is yet to be made: the sum of its terms and its bonus. */
export interface Formula {
	terms: DiceTerm[];
	bonus: number;
}

const LONGEST = 100;
const LARGEST_NUMBER = 1_000_000;
const EDGE = /(?:with\s+)?(?:(dis(?:adv(?:antage)?)?)|adv(?:antage)?)/;
const TERM = /([+-]?)(?:(\d*)d(\d+|%)(?:(k[hl]?|d[hl])(\d*))?|(\d+))(?:[*x×](\d+))?/y;

const unreadable = (): Refusal =>
	new Refusal(
		'dice-unreadable',
		__('That is not a roll. Try d20, 2d6+3, 4d6kh3 or d20+5 advantage.'),
	);

/** Reads `2d6+3`, `4d6kh3`, `d%`, `2d4×10` or `d20+5 advantage`. Throws a `Refusal` that says what is wrong. */
export function readFormula(typed: string): Formula {
	if (typed.length > LONGEST) {
		throw new Refusal(
			'dice-too-long',
			__('A roll can be %s characters long. Shorten it.', LONGEST),
		);
	}
	const lowered = typed.normalize('NFKC').toLowerCase().replace(/[−–]/g, '-');
	const edge = EDGE.exec(lowered);
	const spaced = lowered.replace(EDGE, ' ');
	// Closing up "2d6 3" would roll a d63.
	if (/\d\s+\d/.test(spaced)) throw unreadable();
	const text = spaced.replace(/\s/g, '');
	const formula = readSum(edge && !text.includes('d') ? `d20${text}` : text);
	if (edge) giveEdge(formula, edge[1] ? 'lowest' : 'highest');
	checkSize(formula);
	return formula;
}

/** The formula, or null where `readFormula` would refuse. */
export function asFormula(text: string): Formula | null {
	const formula = orRefusal(() => readFormula(text));
	return formula instanceof Refusal ? null : formula;
}

function readSum(text: string): Formula {
	const formula: Formula = { terms: [], bonus: 0 };
	for (let at = 0; at < text.length; at = TERM.lastIndex) {
		TERM.lastIndex = at;
		const found = TERM.exec(text);
		if (!found || (at && !found[1])) throw unreadable();
		const [, sign, count, sides, mode, amount, number, factor = '1'] = found;
		const times = Number(sign + factor);
		if (number) formula.bonus += times * Number(number);
		else formula.terms.push({ ...readDice(count, sides, mode, amount), times });
	}
	if (!formula.terms.length) throw unreadable();
	return formula;
}

function readDice(
	typedCount: string,
	sides: string,
	mode = '',
	typedAmount = '',
): Omit<DiceTerm, 'times'> {
	const [count, amount] = [Number(typedCount || 1), Number(typedAmount || 1)];
	const keep = !mode ? count : mode.startsWith('k') ? amount : count - amount;
	const end = mode === 'kl' || mode === 'dh' ? 'lowest' : 'highest';
	return { count, sides: sides === '%' ? 100 : Number(sides), keep, end };
}

/** Advantage doubles the lone d20, or else the first lone die. */
function giveEdge({ terms }: Formula, end: DiceTerm['end']): void {
	const lone = terms.filter(({ count, keep }) => count === 1 && keep === 1);
	const term = lone.find(({ sides }) => sides === 20) ?? lone[0];
	if (!term) {
		throw new Refusal(
			'dice-edge',
			__('Advantage and disadvantage need a single die, as in d20+5 advantage.'),
		);
	}
	Object.assign(term, { count: 2, end });
}

function checkSize({ terms, bonus }: Formula): void {
	if (terms.reduce((sum, { count }) => sum + count, 0) > LIMITS.diceInRoll) {
		throw new Refusal(
			'dice-too-many',
			__('That is too many dice. Roll at most %s at a time.', LIMITS.diceInRoll),
		);
	}
	if (terms.some(({ sides }) => sides < 1 || sides > LIMITS.dieSides)) {
		throw new Refusal('dice-sides', __('A die has from 1 to %s sides.', LIMITS.dieSides));
	}
	if (terms.some(({ count, keep }) => keep < 1 || keep > count)) {
		throw new Refusal(
			'dice-keep',
			__('A roll must keep at least one die, and cannot keep more dice than it rolls.'),
		);
	}
	if (![bonus, ...terms.map(({ times }) => times)].every((n) => Math.abs(n) <= LARGEST_NUMBER)) {
		throw new Refusal(
			'dice-number',
			__('That number is too large. Add or multiply by at most %s.', LARGEST_NUMBER),
		);
	}
}

export const oneDie = (sides: number): Formula => ({
	terms: [{ count: 1, sides, keep: 1, end: 'highest', times: 1 }],
	bonus: 0,
});

/** In a form that `readFormula` reads. */
export function writeFormula({ terms, bonus }: Formula): string {
	const parts = terms.map(({ count, sides, keep, end, times }) => {
		const kept = keep < count ? `k${end[0]}${keep}` : '';
		const factor = Math.abs(times) === 1 ? '' : `×${Math.abs(times)}`;
		return `${times < 0 ? '−' : '+'}${count > 1 ? count : ''}d${sides}${kept}${factor}`;
	});
	if (bonus) parts.push(`${bonus < 0 ? '−' : '+'}${Math.abs(bonus)}`);
	return parts.join('').replace(/^\+/, '');
}

/** The lowest and the highest total. */
export function boundsOf({ terms, bonus }: Formula): [number, number] {
	const ends = terms.map(({ keep, sides, times }) => [keep * times, keep * sides * times]);
	const sum = (pick: typeof Math.min) => ends.reduce((all, pair) => all + pick(...pair), bonus);
	return [sum(Math.min), sum(Math.max)];
}
