import { quote } from '../search/write-query.ts';
import { FUNCTIONS, isHeld, MEASURES } from './tree.ts';
import type { Formula, Held, Operand, Test } from './tree.ts';

const RESERVED = new Set<string>([
	...MEASURES,
	...FUNCTIONS,
	...['and', 'or', 'not', 'null', 'has', 'in', 'is', 'fits', 'leader', 'held', 'within'],
]);

const word = (text: string): string =>
	/^\p{L}[\p{L}\p{N}_]*$/u.test(text) && !RESERVED.has(text.toLowerCase()) ? text : quote(text);

/** The text that parses to this test. It names fields by key, so it outlives their labels. */
export function writeCondition(test: Test): string {
	switch (test.type) {
		case 'and':
			return test.parts.map(inBrackets).join(' ');
		case 'or':
			return test.parts.map(writeCondition).join(' or ');
		case 'not': {
			const { part } = test;
			if (part.type !== 'is') return `-${inBrackets(part)}`;
			if (part.values.every((value) => value === null)) return `has:${word(part.field)}`;
			return `${word(part.field)}!=${writeValues(part.values)}`;
		}
		case 'is':
		case 'contains':
		case 'within': {
			const sign = { is: '=', contains: ':', within: ' within ' }[test.type];
			return word(test.field) + sign + writeValues(test.values);
		}
		case 'compare':
			return word(test.field) + test.sign + writeOperand(test.to);
		case 'range':
			return `${word(test.field)}:${test.low}..${test.high}`;
		case 'in':
			return `in:${word(test.section)}`;
		case 'leader':
			return 'is:leader';
		case 'fits':
			return `fits:${writeHeld(test.cells)}`;
	}
}

const inBrackets = (test: Test): string =>
	'parts' in test ? `(${writeCondition(test)})` : writeCondition(test);

function writeValues(values: Operand[]): string {
	const text = values.map(writeOperand).join(' or ');
	return values.length === 1 ? text : `(${text})`;
}

function writeOperand(operand: Operand): string {
	if (isHeld(operand)) return writeHeld(operand);
	return typeof operand === 'string' ? word(operand) : String(operand);
}

const writeHeld = ({ of, field }: Held): string =>
	`${of === 'leader' ? of : `held(${writeCondition(of)})`}.${word(field)}`;

/** The text that parses to this formula. */
export function writeFormula(formula: Formula): string {
	switch (formula.type) {
		case 'number':
			return String(formula.value);
		case 'own':
			return word(formula.field);
		case 'held':
			return writeHeld(formula);
		case 'apply':
			return isInfix(formula)
				? writeInfix(formula, writeFormula)
				: `${formula.operator}(${formula.parts.map(writeFormula).join(', ')})`;
		default: {
			const { type, field, where } = formula;
			const inside = [field && word(field), where && writeCondition(where)].filter(Boolean);
			return inside.length ? `${type}(${inside.join(', ')})` : type;
		}
	}
}

type Applied = Formula & { type: 'apply' };

const RANKS: Partial<Record<string, number>> = { '+': 1, '-': 1, '*': 2, '/': 2 };

const rankOf = (formula: Formula): number =>
	(formula.type === 'apply' && RANKS[formula.operator]) || Infinity;

export const isInfix = (formula: Applied): boolean => rankOf(formula) < Infinity;

/** With brackets only where they matter. */
export function writeInfix(
	formula: Applied,
	write: (part: Formula) => string,
	sign: string = formula.operator,
): string {
	return formula.parts
		.map((part, place) =>
			rankOf(part) < rankOf(formula) + Math.sign(place) ? `(${write(part)})` : write(part),
		)
		.join(` ${sign} `);
}
