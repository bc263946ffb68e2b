import { describe, expect, it } from 'vitest';
import { exportCsv } from '../revise/index.ts';
import { readSheet, readSpreadsheet } from './index.ts';
import { rows, workbook } from './testing/workbook.ts';

const ALL = { allSheets: true };
const tab = (text) => rows(...text.split('\n').map((line) => line.split(',')));
const book = (tabs) =>
	workbook(Object.fromEntries(Object.entries(tabs).map(([name, text]) => [name, tab(text)])));
const files = (all) =>
	Object.entries(all).map(([name, text]) => ({ name, bytes: Buffer.from(text) }));
const brief = ({ cards }) => cards.map(({ name, sheet }) => `${sheet}: ${name}`);
const idsBy = (key, { cards }) => Object.fromEntries(cards.map((card) => [card[key], card.id]));

const GATH = 'Name,Gold\nGrunt,2\nOgre,5';
const SYLVAN = 'Range,name,GOLD\n3,Elf,3\n1,Dryad,4';

it('joins a tab for each faction, and names those that it leaves', async () => {
	const file = book({
		Notes: 'Print the backs',
		Gath: GATH,
		Sylvan: SYLVAN,
		Changes: 'Date,Card,Change\nMay,Ogre,Dearer\nJune,Elf,Faster\nJuly,Grunt,Slower',
		Soon: 'Name,Gold',
		'.Hidden': 'Name,Gold\nSpy,1',
	});
	const { cards, settings, problems } = await readSpreadsheet(file, ALL);
	expect(cards).toEqual([
		{ id: 'grunt', name: 'Grunt', gold: 2, range: null, sheet: 'Gath' },
		{ id: 'ogre', name: 'Ogre', gold: 5, range: null, sheet: 'Gath' },
		{ id: 'elf', name: 'Elf', gold: 3, range: 3, sheet: 'Sylvan' },
		{ id: 'dryad', name: 'Dryad', gold: 4, range: 1, sheet: 'Sylvan' },
	]);
	expect(settings.fields.at(-1)).toMatchObject({ key: 'sheet', label: 'Sheet', type: 'choice' });
	expect(problems).toMatchObject([
		{ message: expect.stringContaining('left out: Notes, Changes, Soon, .Hidden.') },
	]);
	expect((await readSheet(book({ Gath: GATH, Sylvan: SYLVAN }))).left).toEqual(['Sylvan']);
});

it.each([
	['headers of their own', 'Unit,Gold\nGrunt,2', 'Gold,Spell\n1,Ebb', {}],
	['a header that says nothing', 'Beastie,Gold\nGrunt,2', 'Gold,Beastie\n1,Ebb', {}],
	['no header', 'Grunt,2', 'Ebb,1', { headerRow: 0 }],
	['a chosen column', 'Name,Who\nx,Grunt', 'Name,Gold\nEbb,1', { nameColumn: 'Who' }],
])('finds each sheet’s names under %s', async (_, a, b, options) => {
	const reading = await readSpreadsheet(files({ 'a.csv': a, 'b.csv': b }), options);
	expect(brief(reading)).toEqual(['a: Grunt', 'b: Ebb']);
});

it('joins files of any kind under their names', async () => {
	const all = files({
		'Set 10.json': '[{"name": "Ebb", "gold": 1}]',
		'Set 2.csv': 'Name;Gold\nOrin;2,5',
		'Set 3.xlsx': book({ Gath: 'Name,Gold\nGrunt,2', Sylvan: 'Name,Gold\nElf,3' }),
		'Unreleased.json': '[]',
	});
	expect(brief(await readSpreadsheet(all))).toEqual(['Set 2: Orin', 'Set 3: Grunt', 'Set 10: Ebb']);
	const reading = await readSpreadsheet(all, ALL);
	expect(brief(reading).slice(1, 3)).toEqual(['Set 3 / Gath: Grunt', 'Set 3 / Sylvan: Elf']);
	expect(reading.cards.map(({ gold }) => gold)).toEqual([2.5, 2, 3, 1]);
	expect(reading.problems[0].message).toContain('left out: Unreleased.');
});

it('names a file that comes alone, unless it has no name or is an export', async () => {
	const live = await readSpreadsheet(files({ 'Gath.csv': GATH }), ALL);
	expect(brief(live)).toEqual(['Gath: Grunt', 'Gath: Ogre']);
	expect((await readSheet(Buffer.from(GATH), ALL)).header).toEqual(['Name', 'Gold']);

	const exported = { 'all.csv': exportCsv(live.cards, live.settings) };
	expect((await readSpreadsheet(files(exported), ALL)).cards).toEqual(live.cards);
	await expect(readSheet(files({ ...exported, 'b.csv': GATH }))).rejects.toThrow('by itself');
});

it('says in which sheet and row a problem is', async () => {
	const a = 'Code,Name,Gold\n' + [...'abcdefghij'].map((id) => `${id},Card ${id},1`).join('\n');
	const b = 'Spring set\nCode,Name,Gold\nb,Ebb,lots\nz,,1';
	const { problems } = await readSpreadsheet(files({ 'a.csv': a, 'b.csv': b }));
	expect(problems.map(({ row, message }) => `${row} ${message}`)).toEqual([
		expect.stringMatching(/^1 In “b”: 1 row above the header/),
		expect.stringMatching(/^3 In “b”: “lots” is not a number/),
		expect.stringMatching(/^3 In “b”: Row 3 \(a\) has the id “b” too/),
		expect.stringMatching(/^4 In “b”: This row has no name/),
	]);
	await expect(readSheet(files({ 'a.csv': a, 'b.csv': '%PDF-1' }))).rejects.toMatchObject({
		code: 'pdf',
		message: expect.stringContaining('In “b.csv”'),
	});
});

it.each([
	[{ cards: 3 }, '3 cards'],
	[{ columns: 3 }, '3 columns'],
	[{ fileBytes: 40 }, 'Together'],
	[{ sheets: 1 }, 'more sheets or files'],
])('applies %j to all the files together', async (limits, message) => {
	const all = files({ 'a.csv': GATH, 'b.csv': SYLVAN });
	await expect(readSpreadsheet(all, { limits })).rejects.toThrow(message);
});

describe('ids', () => {
	const HEADER = 'Name,Gold,Text\n';
	const before = book({ A: `${HEADER}Imp,1,a\nKnight,3,b`, B: `${HEADER}Knight,4,c\nOrin,9,d` });
	const moved = book({ B: `${HEADER}Orin,9,d\nImp,1,a\nKnight,3,b`, C: `${HEADER}Knight,4,c` });

	it('stay when cards move between tabs, with or without the live cards', async () => {
		const { cards: live, settings } = await readSpreadsheet(before, ALL);
		const ids = idsBy('text', { cards: live });
		expect(idsBy('text', await readSpreadsheet(moved, ALL))).toEqual(ids);
		expect(idsBy('text', await readSpreadsheet(moved, { ...ALL, live, settings }))).toEqual(ids);
	});

	it('stay with each reprint when tabs or files come in another order', async () => {
		const sets = { Fen: 'Name,Gold\nKnight,3', Oak: 'Name,Gold\nKnight,3' };
		const turned = { Oak: sets.Oak, Fen: sets.Fen };
		const ids = idsBy('sheet', await readSpreadsheet(book(sets), ALL));
		expect(ids.Fen).not.toBe(ids.Oak);
		for (const input of [book(turned), files(sets), files(turned)])
			expect(idsBy('sheet', await readSpreadsheet(input, ALL))).toEqual(ids);
	});

	it('do not come from a column that counts each sheet’s rows', async () => {
		const long = Array.from({ length: 20 }, (_, n) => `${n + 1},Card ${n}`).join('\n');
		const all = files({ 'a.csv': `ID,Name\n${long}`, 'b.csv': 'ID,Name\n1,Ebb' });
		expect((await readSpreadsheet(all)).cards[5].id).toBe('card-5');
	});
});
