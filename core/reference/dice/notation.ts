import { __ } from '../../shared/i18n.ts';
import { LIMITS } from '../../shared/limits.ts';
import { orRefusal, Refusal } from '../../shared/refusal.ts';
import { boundsOf, type DiceTerm, type Formula, type Sign, termsOf } from './formula.ts';

const EDGE = /(?:with\s+)?(?:(dis(?:adv(?:antage)?)?)|adv(?:antage)?)/;
const PART = /(\d*)d(\d+|%)(?:(k[hl]?|d[hl]|d(?=\d))(\d*))?|(\d+)|([-+*x×()])/gy;
const SIGNS: Record<string, Sign> = { '-': '−', '*': '×', x: '×' };
/** Closing up "2d6 3" would roll a d63, and closing up "4d6 d4" would drop four dice. */
const UNJOINED = /\d\s+\d|d(?:\d+|%)\s+d\d/;
/** With `n` for dice or a number, and no brackets. */
const ARITHMETIC = /^[+−]?n(?:(?:[+−]|[+×]−|×)n)*$/;

const unreadable = (): Refusal =>
	new Refusal(
		'dice-unreadable',
		__('That is not a roll. Try d20, 2d6+3, 4d6kh3 or d20+5 advantage.'),
	);

/** Reads `2d6+3`, `4d6d1`, `d%`, `(2d6+3)×2` or `d20+5 advantage`. Throws a `Refusal` that says what is wrong. */
export function readFormula(typed: string): Formula {
	if (typed.length > LIMITS.rollLetters) {
		throw new Refusal(
			'dice-too-long',
			__('A roll can be %s characters long. Shorten it.', LIMITS.rollLetters),
		);
	}
	const lowered = typed.normalize('NFKC').toLowerCase().replace(/[−–]/g, '-');
	const edge = EDGE.exec(lowered);
	// Its own brackets, as in "d20+5 (advantage)", go with it.
	const spaced = edge ? lowered.replace(EDGE, ' ').replace(/\(\s*\)/, ' ') : lowered;
	if (UNJOINED.test(spaced)) throw unreadable();
	// In a stat block's "10 (2d6+3)", the number is the average.
	if (/\d\s+\(/.test(spaced)) {
		throw new Refusal(
			'dice-remark',
			__('Type only the roll, as in 2d6+3. To multiply a bracket, write 2*(2d6+3).'),
		);
	}
	const text = spaced.replace(/\s/g, '');
	const formula = readParts(edge && /^(?:[-+][^d]*)?$/.test(text) ? `d20${text}` : text);
	checkSyntax(formula);
	if (edge) giveEdge(formula, edge[1] ? 'lowest' : 'highest');
	checkSize(formula);
	return formula;
}

/** The formula, or null where `readFormula` would refuse. */
export function asFormula(text: string): Formula | null {
	const formula = orRefusal(() => readFormula(text));
	return formula instanceof Refusal ? null : formula;
}

/** The die that players mean by d20 or d66. */
export const namedDie = (sides: number): Formula => ({ parts: [readDice('', String(sides))] });

function readParts(typed: string): Formula {
	// A number before a bracket multiplies it. After dice, as in "2d6(7)", it may be a remark.
	const text = typed.replace(/(?<![\da-wyz])(\d+)\(/g, '$1×(');
	const found = [...text.matchAll(PART)];
	if (found.map(([whole]) => whole).join('') !== text) throw unreadable();
	const parts = found.map(([, count, sides, mode, amount, number, sign]) => {
		if (sign) return SIGNS[sign] ?? (sign as Sign);
		return number ? Number(number) : readDice(count, sides, mode, amount);
	});
	return { parts: parts[0] === '+' ? parts.slice(1) : parts };
}

function readDice(typedCount: string, sides: string, mode = '', typedAmount = ''): DiceTerm {
	const [count, amount] = [Number(typedCount || 1), Number(typedAmount || 1)];
	return {
		count,
		sides: sides === '%' ? 100 : Number(sides),
		keep: !mode ? count : mode.startsWith('k') ? amount : count - amount,
		end: mode === 'kl' || mode === 'dh' ? 'lowest' : 'highest',
		// A d44 may be for a list of 44 things, so only a table's rows can say that it is two d4.
		...(/^6{2,4}$/.test(sides) && { byDigit: true }),
	};
}

function checkSyntax(formula: Formula): void {
	if (!termsOf(formula).length) throw unreadable();
	let shape = formula.parts.map((part) => (typeof part === 'string' ? part : 'n')).join('');
	for (let inner; (inner = /\(([^()]*)\)/.exec(shape));) {
		if (!ARITHMETIC.test(inner[1])) throw unreadable();
		shape = shape.replace(inner[0], 'n');
	}
	if (/[()]/.test(shape)) {
		throw new Refusal(
			'dice-brackets',
			__('A bracket has no partner. Close each one that you open, as in (2d6+3)*2.'),
		);
	}
	if (!ARITHMETIC.test(shape)) throw unreadable();
}

/** Advantage doubles the lone d20, or else the first lone die. */
function giveEdge(formula: Formula, end: DiceTerm['end']): void {
	const lone = termsOf(formula).filter(({ count, keep }) => count === 1 && keep === 1);
	const term = lone.find(({ sides }) => sides === 20) ?? lone[0];
	if (!term) {
		throw new Refusal(
			'dice-edge',
			__('Advantage and disadvantage need a single die, as in d20+5 advantage.'),
		);
	}
	Object.assign(term, { count: 2, end });
}

function checkSize(formula: Formula): void {
	const terms = termsOf(formula);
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
	if (formula.parts.some((part) => typeof part === 'number' && part > LIMITS.rollNumber)) {
		throw new Refusal(
			'dice-number',
			__('That number is too large. Add or multiply by at most %s.', LIMITS.rollNumber),
		);
	}
	// With nothing subtracted, no step on the way is larger than the total, so each is exact.
	const [, most] = boundsOf({ parts: formula.parts.map((part) => (part === '−' ? '+' : part)) });
	if (most > LIMITS.rollTotal) {
		throw new Refusal(
			'dice-total',
			__('That roll could come to more than %s. Multiply by less.', LIMITS.rollTotal),
		);
	}
}
