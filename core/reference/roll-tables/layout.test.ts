import { describe, expect, it } from 'vitest';
import { ROLL_TABLE } from '../../../presets/reference/index.ts';
import { byName } from '../../cards/order.ts';
import { readSpreadsheet } from '../../intake/index.ts';
import { exportCsv } from '../../revise/export.ts';
import { upload } from '../../revise/testing/upload.ts';
import { describeChanges } from '../../settings/changes.ts';
import { writeFormula } from '../dice/formula.ts';
import { showing } from '../dice/testing.ts';
import { checkTable } from './check.ts';
import { textsOf } from './links.ts';
import { rollTable } from './roll.ts';
import { readTable } from './table.ts';

const read = (csv, name = '') =>
	readSpreadsheet([{ name, bytes: new TextEncoder().encode(csv) }], { settings: ROLL_TABLE });
/** As the site stores it. */
const stored = ({ settings, cards }) => ({ settings, cards: cards.toSorted(byName) });
const tableOf = (contents) => readTable('', contents.settings, stored(contents).cards);

function outline(contents) {
	const table = tableOf(contents);
	const rows = table.rows.map(({ low, card }) => `${low}:${textsOf(table, card)[0]}`);
	return [writeFormula(table.dice), ...rows].join(' ');
}

describe('a heading', () => {
	it.each([
		['Outcome\nSun\nFog', 'd2 1:Sun 2:Fog'],
		['d4\nSun\nFog', 'd2 1:Sun 2:Fog'],
		['My table\n\nResult\nSun\nFog', 'd2 1:Sun 2:Fog'],
		['1-2,Sun\n3,Fog\n4,Rain', 'd4 1:Sun 3:Fog 4:Rain'],
		['1,Gold\n2,Item\n3,Event', 'd3 1:Gold 2:Item 3:Event'],
		['Sun,01-50\nFog,51-00', 'd100 1:Sun 51:Fog'],
		['1. Sun\n2. Fog\n3. Rain', 'd3 1:Sun 2:Fog 3:Rain'],
		['d6\n1-3 Sun\n4-6 Fog', 'd6 1:Sun 4:Fog'],
		['Wurf,Wetter\n1,Sun\n2,Fog', 'd2 1:Sun 2:Fog'],
	])('is plainly there or not in %j', async (csv, expected) => {
		const reading = await read(csv);
		expect(outline(reading)).toBe(expected);
		expect(reading.problems.filter(({ message }) => /was read as/.test(message))).toEqual([]);
	});

	it.each([
		['Weather\nSun\nFog', 'd2 1:Sun 2:Fog'],
		['Tavern names\nThe Yak\nThe Eel', 'd2 1:The Yak 2:The Eel'],
		['For Friday\n\nWeather\nSun\nFog', 'd2 1:Sun 2:Fog'],
		['# Draft\nWeather\nSun\nFog', 'd2 1:Sun 2:Fog'],
		['Weather\nSun\n\nFog\nAsh\nIce\nDew\nHail', 'd6 1:Sun 2:Fog 3:Ash 4:Ice 5:Dew 6:Hail'],
		['Omens\nSun\nFog', 'd2 1:Sun 2:Fog', 'omens.csv'],
		['In the chest:\nWax\nInk', 'd2 1:Wax 2:Ink'],
		['SKY\nSun\nFog', 'd2 1:Sun 2:Fog'],
		['Sky\nSun\nFog\nRain\nHail', 'd4 1:Sun 2:Fog 3:Rain 4:Hail'],
		[
			'Sky\nIt clears, at last.\nIt pours, and hard.',
			'd2 1:It clears, at last. 2:It pours, and hard.',
		],
		['Sky\n1-3,Sun\n4-6,Fog', 'd6 1:Sun 4:Fog'],
		['Sun\nFog\nRain\nHail', 'd4 1:Sun 2:Fog 3:Rain 4:Hail'],
		['Gold\nSilver\nCopper', 'd3 1:Gold 2:Silver 3:Copper'],
		['A bear\n2 wolves\n3 rats', 'd3 1:A bear 2:2 wolves 3:3 rats'],
		['Sun,It clears.\nFog,It is grey.', 'd2 1:Sun 2:Fog'],
	])('is guessed at in %j, and the owner is asked', async (csv, expected, name = '') => {
		const reading = await read(csv, name);
		expect(outline(reading)).toBe(expected);
		expect(reading.problems[0].message).toMatch(/was read as (the heading|an outcome)/);
	});
});

describe('the order of rows without ranges', () => {
	const first = async () => stored(await read('Outcome,Weight\nSun,2\nFog,1\nRain,1'));

	it('is the file’s, and an export’s', async () => {
		const live = await first();
		expect(outline(live)).toBe('d4 1:Sun 3:Fog 4:Rain');
		expect(outline(await read(exportCsv(live.cards, live.settings)))).toBe('d4 1:Sun 3:Fog 4:Rain');
	});

	it.each([
		['replace', 'Outcome\nRain\nAsh\nSun', 'd3 1:Rain 2:Ash 3:Sun', true],
		['replace', 'Outcome\nSun\nAsh\nRain', 'd3 1:Sun 2:Ash 3:Rain', false],
		['update', 'Outcome\nWind\nFog\nAsh', 'd6 1:Sun 3:Fog 4:Rain 5:Wind 6:Ash', false],
		['update', 'Outcome\nRain\nFog\nSun', 'd4 1:Rain 2:Fog 3:Sun', true],
	])('follows an upload to %s with %j', async (mode, csv, expected, hasMoved) => {
		const live = await first();
		const plan = await upload(csv, live, { mode });
		expect(outline(plan)).toBe(expected);
		expect(describeChanges(live.settings, plan.settings)).toEqual(
			hasMoved ? ['The order of the rows changed'] : [],
		);
	});

	it('stays alphabetical in a table stored without one, until it is uploaded again', async () => {
		const live = { settings: ROLL_TABLE, cards: (await first()).cards };
		expect(outline(live)).toBe('d4 1:Fog 2:Rain 3:Sun');
		expect(outline(await upload('Outcome\nSun\nFog\nRain', live))).toBe('d3 1:Sun 2:Fog 3:Rain');
	});
});

describe('a die for each digit', () => {
	const upTo = (most) => Array.from({ length: most }, (_, place) => place + 1);
	const throwsOf = ([most, ...rest]) =>
		most ? upTo(most).flatMap((face) => throwsOf(rest).map((more) => [face, ...more])) : [[]];

	it.each([
		['d66,Outcome\n', [6, 6]],
		['Roll,Outcome\n', [6, 6]],
		['2d6,Outcome\n', [6, 6]],
		['', [6, 6]],
		['Wurf,Outcome\n', [4, 4]],
		['D88,Outcome\n', [8, 8]],
		['Roll (d36),Outcome\n', [3, 6]],
		['d666,Outcome\n', [6, 6, 6]],
	])('under %j gives each throw of %j its own row', async (header, dice) => {
		const throws = throwsOf(dice);
		const rows = throws.map((faces) => `${faces.join('')},Omen ${faces.join(' ')}`);
		const table = tableOf(await read(header + rows.join('\n')));
		expect(throws.map((faces) => rollTable(table, [], showing(...faces)).lines)).toEqual(
			throws.map((faces) => [[`Omen ${faces.join(' ')}`]]),
		);
		expect(checkTable(table, [])).toEqual([]);
	});

	it('reports only the gaps that can be rolled, and a row that cannot', async () => {
		const table = tableOf(await read('d66,Outcome\n11-16,A\n18,B\n21-26,C\n42-66,D'));
		expect(checkTable(table, []).map(({ message }) => message)).toEqual([
			expect.stringContaining('“18”, which d66 cannot roll'),
			expect.stringContaining('No row covers 31–41 on d66'),
		]);
	});

	it('is found though the first range is mistyped', async () => {
		const table = tableOf(
			await read('Roll,Outcome\n11 16,A\n21-26,B\n31-36,C\n41-46,D\n51-56,E\n61-66,F'),
		);
		expect(checkTable(table, []).map(({ message }) => message)).toEqual([
			expect.stringContaining('“11 16”, which cannot be read'),
			expect.stringContaining('No row covers 11–16 on d66'),
		]);
	});

	it('is not used for a table that counts from 1 to 66', async () => {
		const table = tableOf(await read('d66,Outcome\n1-39,A\n40,B\n41-66,C'));
		expect(rollTable(table, [], showing(40)).lines).toEqual([['B']]);
		expect(checkTable(table, [])).toEqual([]);
	});
});
