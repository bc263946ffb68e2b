import { describe, expect, it } from 'vitest';
import { boundsOf, termsOf, writeFormula } from './formula.ts';
import { findRolls } from './in-text.ts';
import { readFormula } from './notation.ts';
import { rollDie } from './random.ts';
import { roll } from './roll.ts';
import { overEveryDraw, showing } from './testing.ts';

describe('a die', () => {
	it.each([1, 2, 3, 4, 6, 8, 10, 12, 20, 50, 100, 400, 40_000, 65_536])(
		'of %i sides is fair over every 16-bit draw',
		(sides) => {
			const counts = overEveryDraw((source) => rollDie(sides, source));
			const each = Math.floor(65_536 / sides);
			expect(counts.size).toBe(sides);
			expect(
				[...counts].filter(([face, count]) => face < 1 || face > sides || count !== each),
			).toEqual([]);
		},
	);

	it('joins two draws for more sides than one holds, and rejects the uneven tail', () => {
		const draws = [65_535, 65_535, 1, 5];
		expect(rollDie(1_000_000, () => draws.shift())).toBe(65_536 + 5 + 1);
	});
});

describe('a typed roll', () => {
	it.each([
		['2d6+3', [4, 5], 12, '2d6+3'],
		[' 2D6 - 1d4 − 1', [6, 6, 3], 8, '2d6−d4−1'],
		['4d6kh3', [2, 6, 2, 5], 13, '4d6kh3'],
		['4d6dl1', [1, 6, 2, 5], 13, '4d6kh3'],
		['3d8kl', [7, 3, 5], 3, '3d8kl1'],
		['advantage', [4, 17], 17, '2d20kh1'],
		['d20+5 with disadvantage', [4, 17], 9, '2d20kl1+5'],
		['adv+2', [4, 17], 19, '2d20kh1+2'],
		['d4+d20 adv', [1, 4, 17], 18, 'd4+2d20kh1'],
		['d%', [100], 100, 'd100'],
		['2d4x10', [1, 3], 40, '2d4×10'],
		['4d6d1', [3, 1, 6, 4], 13, '4d6kh3'],
		['5d6d2+1', [3, 1, 6, 4, 2], 14, '5d6kh3+1'],
		['(2d6+3)*2', [4, 5], 24, '(2d6+3)×2'],
		['2d6+3*2', [4, 5], 15, '2d6+3×2'],
		['2(d8 + 1)', [7], 16, '2×(d8+1)'],
		['10x2d4', [1, 3], 40, '10×2d4'],
		['d4*d6', [3, 5], 15, 'd4×d6'],
		['20-(d6-d4)*3', [5, 1], 8, '20−(d6−d4)×3'],
		['((d4+1)*2+d6)*10', [2, 3], 90, '((d4+1)×2+d6)×10'],
		['-d4*-2', [3], 6, '−d4×−2'],
		['(d20+1)*2 (advantage)', [4, 17], 36, '(2d20kh1+1)×2'],
		['d44', [40], 40, 'd44'],
	])('%s', (text, faces, total, notation) => {
		const made = roll(readFormula(text), showing(...faces));
		expect(made).toMatchObject({ total, notation });
		expect(termsOf(made).flatMap(({ dice }) => dice.map(({ face }) => face))).toEqual(faces);
		expect(readFormula(writeFormula(readFormula(text)))).toEqual(readFormula(text));
	});

	it.each([
		['999999d999999', 'too-many'],
		['150d6+51d6', 'too-many'],
		['d0', 'sides'],
		['d1000001', 'sides'],
		['0d6', 'keep'],
		['2d6kh3', 'keep'],
		['2d6 adv', 'edge'],
		['d6+9999999', 'number'],
		['d6+'.repeat(50), 'too-long'],
		['4d6d4', 'keep'],
		['(2d6+3', 'brackets'],
		[')d6(', 'brackets'],
		...['10 (2d6 + 3)', '2d6+3 (10)', '2d6 (7)'].map((text) => [text, 'remark']),
		...['adv 5', '5 dis'].map((text) => [text, 'unreadable']),
		['d1000000*d1000000*1001', 'total'],
		['d6*999999*999999*999999-d6*999999*999999*999999', 'total'],
		...['', '7', 'fireball', '2d6 3', '2d6+', 'd6d6d6'].map((text) => [text, 'unreadable']),
		...['4d6 d4', '4d6d', 'd6()', '2d6(7)', 'd6**2', '(d6+)2'].map((text) => [text, 'unreadable']),
	])('%s is refused before any die is rolled', (text, code) => {
		expect(() => readFormula(text)).toThrow(expect.objectContaining({ code: `dice-${code}` }));
	});

	it.each([
		['4d6kh3-d4+1', 0, 18],
		['(2d6+3)*2', 10, 30],
		['(d4-3)*d6', -12, 6],
		['d66', 11, 66],
		['200d1000000*1000000', 2e8, 2e14],
	])('%s is from %i to %i', (text, ...bounds) =>
		expect(boundsOf(readFormula(text))).toEqual(bounds),
	);

	it('of d66 or d666 is a d6 for each digit', () => {
		expect(roll(readFormula('d66'), showing(3, 5)).total).toBe(35);
		expect(roll(readFormula('D666+1'), showing(6, 1, 2)).total).toBe(613);
	});
});

it('finds the rolls in prose, and loses none of the prose', () => {
	const prose = 'Takes 10d6 + 40 damage (2d8), rolls a d20. Not mad20, 3d6th or 999d6; 1d4+1st.';
	const stretches = findRolls(prose);
	expect(stretches.filter(({ formula }) => formula).map(({ text }) => text)).toEqual([
		'10d6 + 40',
		'2d8',
		'd20',
		'1d4',
	]);
	expect(stretches.map(({ text }) => text).join('')).toBe(prose);
});

it('takes brackets from prose only where they are multiplied', () => {
	const prose = 'Gain (2d6 + 3) × 10 gp or 5 x (1d4+1) sp. Roll 4d6d1, then hit for 7 (2d6).';
	expect(findRolls(prose).flatMap(({ text, formula }) => (formula ? text : []))).toEqual([
		'(2d6 + 3) × 10',
		'5 x (1d4+1)',
		'4d6d1',
		'2d6',
	]);
});
