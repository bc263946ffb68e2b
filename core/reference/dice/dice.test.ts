import { describe, expect, it } from 'vitest';
import { findRolls } from './in-text.ts';
import { boundsOf, readFormula, writeFormula } from './notation.ts';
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
	])('%s', (text, faces, total, notation) => {
		const made = roll(readFormula(text), showing(...faces));
		expect(made).toMatchObject({ total, notation });
		expect(made.terms.flatMap(({ dice }) => dice.map(({ face }) => face))).toEqual(faces);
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
		...['', '7', 'fireball', '2d6 3', '2d6+', 'd6d6d6'].map((text) => [text, 'unreadable']),
	])('%s is refused before any die is rolled', (text, code) => {
		expect(() => readFormula(text)).toThrow(expect.objectContaining({ code: `dice-${code}` }));
	});

	it('has bounds', () => expect(boundsOf(readFormula('4d6kh3-d4+1'))).toEqual([0, 18]));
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
