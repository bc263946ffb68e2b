import { describe, expect, it } from 'vitest';
import { ROLL_TABLE } from '../../../presets/reference/index.ts';
import { writeFormula } from '../dice/formula.ts';
import { overEveryDraw, showing } from '../dice/testing.ts';
import { readSpreadsheet } from '../../intake/index.ts';
import { checkTable } from './check.ts';
import { familiesOf } from './families.ts';
import { textsOf } from './links.ts';
import { readRange } from './range.ts';
import { rollTable } from './roll.ts';
import { readTable } from './table.ts';

async function upload(csv, title = 'Table') {
	const { settings, cards } = await readSpreadsheet(new TextEncoder().encode(csv), {
		settings: ROLL_TABLE,
		title,
	});
	return readTable(title.toLowerCase(), settings, cards);
}

describe('a range', () => {
	it.each([
		['01-02', 1, 2],
		['99–00', 99, 100],
		['00', 100, 100],
		['7', 7, 7],
		['18+', 18, Infinity],
		['3 or less', -Infinity, 3],
		['6-', -Infinity, 6],
		['18 and up', 18, Infinity],
		['00-09', 0, 9],
	])('%s', (cell, low, high) => expect(readRange(cell)).toEqual({ low, high }));
	it.each([
		'2-Jan',
		'Jan-02',
		'1/2',
		'1/2/2026',
		'2026-01-02',
		'02.01.2026',
		'2. janv.',
		'1月2日',
		'46024',
	])('%s is a date', (cell) => expect(readRange(cell)).toBe('date'));
	it.each(['9-3', 'lots', '1,5'])('%s is unreadable', (cell) =>
		expect(readRange(cell)).toBe('unreadable'),
	);
});

it.each([
	['ranges', 'Roll,Result\n01-02,A\n03-98,B\n99–00,C', 100, { A: 2, B: 96, C: 2 }],
	['an open range', 'Roll,Result\n1-6,A\n7,B\n8-17,C\n18+,D', 20, { A: 6, B: 1, C: 10, D: 3 }],
	['a 00 that lost a zero', 'Roll,Result\n1-99,A\n0,B', 100, { A: 99, B: 1 }],
	['a count from 00', 'd100,Result\n00-49,A\n50-99,B', 100, { A: 50, B: 50 }],
	['weights', 'Outcome,Weight\nA,5\nB,\nC,1\nD,0', 7, { A: 5, B: 1, C: 1 }],
	['fractions', 'Outcome,Weight\nA,0.5\nB,1.2', 17, { A: 5, B: 12 }],
	['neither', 'Outcome\nA\nB\nC', 3, { A: 1, B: 1, C: 1 }],
])('a table with %s is fair over every 16-bit draw', async (_, csv, sides, shares) => {
	const table = await upload(csv);
	const counts = overEveryDraw((source) => rollTable(table, [], source).lines[0][0]);
	const each = Math.floor(65_536 / sides);
	expect(counts).toEqual(
		new Map(Object.entries(shares).map(([name, share]) => [name, share * each])),
	);
	expect(checkTable(table, [])).toEqual([]);
});

it('rolls the dice that head the ranges', async () => {
	const table = await upload('2d6,Effect\n2-6,Low\n7+,High');
	expect(writeFormula(table.dice)).toBe('2d6');
	expect(rollTable(table, [], showing(3, 4)).lines).toEqual([['High']]);
	expect(checkTable(table, [])).toEqual([]);
});

it.each([
	['Roll,Result\n2,A\n3-11,B\n12,C', '2d6 2:A 3:B 12:C'],
	['Roll,Result\n3-9,A\n10-18,B', '3d6 3:A 10:B'],
	['Roll (2d6),Result\n6-,A\n7-9,B\n10+,C', '2d6 2:A 7:B 10:C'],
	['Die roll,Result\n1,A\n2-6,B', 'd6 1:A 2:B'],
	['3d8,Result\n3-9,A\n10+,B', '3d8 3:A 10:B'],
	['Result,Effect\n1-3,A\n4,B', 'd4 1:A 4:B'],
	['Outcome,Wurf\nA,01-90\nB,91-00', 'd100 1:A 91:B'],
	['Min,Max,Result\n1,5,A\n6,19,B\n20,,C', 'd20 1:A 6:B 20:C'],
	['Outcome\n01–25 It rains\n26–00 It snows', 'd100 1:It rains 26:It snows'],
	['Outcome\n2 wolves\n10 rats\nA bear', 'd3 1:2 wolves 2:10 rats 3:A bear'],
	['Outcome\n2 wolves\n3 rats', 'd2 1:2 wolves 2:3 rats'],
	['Outcome,%\nA,10\nB,90', 'd100 1:A 11:B'],
	['Outcome,How many\nA,1-4\nB,2-8', 'd2 1:A 2:B'],
	['Outcome,Level\nA,1\nB,1\nC,2', 'd3 1:A 2:B 3:C'],
	['Outcome,Probability\nA,75%\nB,25%', 'd100 1:A 76:B'],
])('finds the odds in %j', async (csv, expected) => {
	const table = await upload(csv);
	const rows = table.rows.map(({ low, card }) => `${low}:${textsOf(table, card)[0]}`);
	expect([writeFormula(table.dice), ...rows].join(' ')).toBe(expected);
	expect(checkTable(table, [])).toEqual([]);
});

it('reports a table in which nothing can come up', async () => {
	expect(checkTable(await upload('Outcome,Weight\nA,0\nB,0'), [])).toMatchObject([
		{ kind: 'empty' },
	]);
});

it('reports dates, gaps, overlaps and what cannot come up', async () => {
	const table = await upload('d20,Effect\n2-Jan,A\n3-10,B\n9-12,C\n15-19,[[Nowhere]]\n21,E\n,F');
	const flaws = checkTable(table, []);
	expect(flaws.map(({ kind }) => kind)).toEqual([
		'date',
		'blank',
		'beyond',
		'gap',
		'overlap',
		'gap',
		'gap',
		'link',
	]);
	expect(flaws.slice(3, 7).map(({ message }) => /covers? ([\d–]+)/.exec(message)[1])).toEqual([
		'1–2',
		'9–10',
		'13–14',
		'20',
	]);
	expect(rollTable(table, [], showing(13)).lines).toEqual([]);
});

it('rolls the dice and the tables that an outcome names, in the same variant', async () => {
	const tables = [
		await upload('Outcome\nFind [[2d6]] coins and [[loot]]', 'Chest (Hard)'),
		await upload('Outcome\nGem', 'Loot (Easy)'),
		await upload('Outcome\nRock', 'Loot (Hard)'),
	];
	const { lines, further } = rollTable(tables[0], tables, showing(1, 3, 6));
	expect(lines[0][1]).toMatchObject({ total: 9 });
	expect(further.map((next) => next.lines)).toEqual([[['Rock']]]);
	const families = familiesOf([...tables, readTable('empty', ROLL_TABLE, [])]);
	expect(families.map(({ id, variants }) => [id, variants.length])).toEqual([
		['chest', 1],
		['loot', 2],
	]);
});

it('reports a cycle, and cuts a roll on it short', async () => {
	const [a, b] = [await upload('Outcome\n[[B]] [[B]]', 'A'), await upload('Outcome\n[[A]]', 'B')];
	expect(checkTable(a, [b])).toEqual([
		{ kind: 'cycle', message: expect.stringContaining('A → B → A') },
	]);
	const all = (outcome) => [outcome, ...outcome.further.flatMap(all)];
	const rolled = all(rollTable(a, [a, b], showing()));
	expect(rolled).toHaveLength(13);
	expect(rolled.some(({ cutShort }) => cutShort)).toBe(true);
});
