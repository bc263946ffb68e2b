import { describe, expect, test } from 'vitest';
import { readSheet } from './index.ts';

const read = (file, options) => readSheet(Buffer.from(file), options);
const cellsOf = async (file, options) => (await read(file, options)).rows.map((row) => row.cells);
const latin = (text) => Buffer.from(text, 'latin1');

describe('forms of one table', () => {
	const clean = 'Name,Gold,Text\nÉlan,3,Fast\nGrunt,2,\n';
	test.each([
		['a byte-order mark', `\ufeff"Name"${clean.slice(4)}`],
		['semicolons', clean.replaceAll(',', ';')],
		['tabs', clean.replaceAll(',', '\t')],
		['pipes, with one at the end', clean.replaceAll(',', '|').replaceAll('\n', '|\n')],
		['mixed line ends', 'Name,Gold,Text\r\nÉlan,3,Fast\rGrunt,2,\n'],
		['a sep= line', `sep=:\r\n${clean.replaceAll(',', ':')}`],
		['titles', `My game, second edition\nTitle,Cards\n\n${clean}`],
		['group names above the header', `Card,Stats,\n${clean}`],
		['empty rows', 'Name,Gold,Text\n,,\nÉlan,3,Fast\n  \n"","",""\nGrunt,2\n,,\n'],
		['spaces round quotes', 'Name, Gold, Text\n "Élan" , 3, "Fast"\nGrunt, 2, '],
		['a recurring header', 'Name,Gold,Text\nÉlan,3,Fast\nNAME,GOLD,TEXT\nGrunt,2,'],
		['a header that recurs with a gap', 'Name,Gold,Text\nÉlan,3,Fast\nName,,Text\nGrunt,2,'],
		['a header that recurs as one label', 'Name,Gold,Text\nÉlan,3,Fast\nName,,\nGrunt,2,'],
		['a reordered second table', 'Name,Gold,Text\nÉlan,3,Fast\nGold,Text,Name\n2,,Grunt'],
		['a totals row', `${clean}Total,5,`],
		['a code fence', `\`\`\`csv\n${clean}\`\`\`\n`],
		['a DOS end mark', `${clean}\x1a`],
		['Windows-1252', latin(clean)],
		['UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le')],
		['UTF-16 with no mark', Buffer.from(clean, 'utf16le')],
		['big-endian UTF-16 with no mark', Buffer.from(clean, 'utf16le').swap16()],
	])('%s', async (_, file) => {
		const sheet = await read(file);
		expect(sheet.header).toEqual(['Name', 'Gold', 'Text']);
		expect(sheet.rows.map((row) => row.cells)).toEqual([
			['Élan', '3', 'Fast'],
			['Grunt', '2'],
		]);
		expect(sheet.doubts).toEqual([]);
	});

	test('rows have the numbers that a spreadsheet shows', async () => {
		const sheet = await read('Deck\n\nName,Text\nA,"one\r\ntwo"\n\nB,x');
		expect(sheet.headerRow).toBe(3);
		expect(sheet.rows).toEqual([
			{ number: 4, cells: ['A', 'one\ntwo'] },
			{ number: 6, cells: ['B', 'x'] },
		]);
		expect(sheet.problems).toMatchObject([{ row: 1, message: expect.stringContaining('Deck') }]);
	});

	test('a later table can add a column', async () => {
		const sheet = await read('Name,Cost,Text\nFire,1,Hot\nName,Cost,Attack,Text\nAxe,2,5,Sharp');
		expect(sheet.header).toEqual(['Name', 'Cost', 'Text', 'Attack']);
		expect(sheet.rows[1].cells).toEqual(['Axe', '2', 'Sharp', '5']);
	});

	test('cards called Total, Name or Gold are cards', async () => {
		const cells = await cellsOf('Name,Type,Gold\nName,Unit,1\nGold,Type,2\nTotal,,9');
		expect(cells.map(([name]) => name)).toEqual(['Name', 'Gold', 'Total']);
	});
});

describe('encodings', () => {
	test.each([
		['windows-1252', 'King\x92s \x80 \x93Guard\x94', 'King’s € “Guard”'],
		['cp850', 'Gar\x87on \x85 l\x27\x82p\x82e', "Garçon à l'épée"],
		['macintosh', 'K\x9anig der B\x8aren', 'König der Bären'],
		['windows-1250', 'Z\xb3oty w\xb9\xbf \x9cwiat\xb3a', 'Złoty wąż światła'],
		['cp852', 'Z\x88oty w\xa5\xbe \x98wiat\x88a', 'Złoty wąż światła'],
		['windows-1251', '\xd0\xfb\xf6\xe0\xf0\xfc \xf1\xe2\xe5\xf2\xe0', 'Рыцарь света'],
		['cp866', '\x90\xeb\xe6\xa0\xe0\xec \xe1\xa2\xa5\xe2\xa0', 'Рыцарь света'],
		['shift_jis', '\x83\x68\x83\x89\x83\x53\x83\x93', 'ドラゴン'],
	])('%s is detected', async (encoding, bytes, text) => {
		const sheet = await read(latin(`Name,Gold\n${bytes},1`));
		expect([sheet.encoding, sheet.rows[0].cells[0]]).toEqual([encoding, text]);
	});

	test('one late byte decides', async () => {
		const cells = await cellsOf(latin(`Name,Gold\n${'Grunt,1\n'.repeat(20000)}S\xe3o,2`));
		expect(cells.at(-1)).toEqual(['São', '2']);
	});

	test('thin evidence is a doubt, which the option settles', async () => {
		const file = latin('Name,Gold\nCaf\x82,1');
		expect((await read(file)).doubts).toMatchObject([{ what: 'encoding' }]);
		expect(await read(file, { encoding: 'IBM437' })).toMatchObject({
			doubts: [],
			rows: [{ cells: ['Café', '1'] }],
		});
		await expect(read(file, { encoding: 'klingon' })).rejects.toMatchObject({ code: 'encoding' });
	});

	test('one damaged letter does not spoil the rest of UTF-8', async () => {
		const sheet = await read(Buffer.concat([Buffer.from('Name\nÉté\n'), latin('Caf\xe9')]));
		expect(sheet.rows[0].cells).toEqual(['Été']);
		expect(sheet.doubts[0].why).toContain('Caf\ufffd');
	});
});

describe('separators', () => {
	test.each([
		['Name;Gold\nOrin, the Bold;7;\nArcher;3;', ['Orin, the Bold', '7']],
		['Name,Tags\nA,a;b;c\nB,d;e;f', ['A', 'a;b;c']],
		['Name;Weight\nA;1,5\nB;2,5', ['A', '1,5']],
		['Name\nOrin, the Bold\nAnwyn, the Wise\nKai, the Last', ['Orin, the Bold']],
	])('%j', async (file, first) => {
		expect((await cellsOf(file))[0]).toEqual(first);
	});

	test('two that fit are a doubt', async () => {
		const { doubts } = await read('Axe;1,5\nBow;2,5');
		expect(doubts[0]).toMatchObject({
			what: 'delimiter',
			choices: [{ value: ';' }, { value: ',' }],
		});
	});
});

describe('headers', () => {
	test.each([
		['Archer,3,Unit\nGrunt,2,Unit\nGold,1,Item', 0, 0],
		['Gold,1,Item\nArcher,3,Unit\nGrunt,2,Unit', 0, 1],
		['Kortti,Hinta\nArcher,3\nGrunt,2', 1, 0],
		['Peli\nVersio,2\nKortti,Hinta,Voima\nArcher,3,1\nGrunt,2,4', 3, 0],
		['Name,1,2,3\nArcher,1,2,2\nGrunt,2,3,5', 1, 0],
		['Kortti,Laji\nArcher,Bow\nGrunt,Axe', 1, 1],
		['Archer\nGrunt', 0, 1],
	])('%j has its header in row %i', async (file, headerRow, doubts) => {
		const sheet = await read(file);
		expect([sheet.headerRow, sheet.doubts.length]).toEqual([headerRow, doubts]);
	});

	test('can be chosen', async () => {
		expect(await cellsOf('Name,Gold\nA,1', { headerRow: 0 })).toHaveLength(2);
		await expect(read('Name\n\nA', { headerRow: 2 })).rejects.toMatchObject({ code: 'header-row' });
	});
});

test.each(['Beastie,Sort,Aura,Might,,,', 'Beastie,Sort,,,,,'])(
	'a header of unknown words recurs as %s',
	async (again) => {
		const header = 'Beastie,Sort,Aura,Might,Hue,Stage,Review';
		const cards = (kind) =>
			['Ash', 'Ice', 'Fog'].map((name, n) => `${name} ${kind},Beast,${n},2,red,done,ok`);
		const sheet = await read([header, ...cards('Guard'), again, ...cards('Lord')].join('\n'));
		expect(sheet.header.join()).toBe(header);
		expect(sheet.rows.map(({ cells }) => cells.join())).toEqual([
			...cards('Guard'),
			...cards('Lord'),
		]);
	},
);

describe('quotes', () => {
	test.each([
		['"Pell ""Crowbar" Dunn"', 'Pell "Crowbar" Dunn'],
		['"Pell "Crowbar"" Dunn"', 'Pell "Crowbar" Dunn'],
		['"""Crowbar" Dunn"', '"Crowbar" Dunn'],
		['"Dunn, ""Crowbar" Pell"', 'Dunn, "Crowbar" Pell'],
	])('half of those in %s are doubled', async (cell, name) => {
		expect(await cellsOf(`Name,Gold\n${cell},4\n"Ogre",5`)).toEqual([
			[name, '4'],
			['Ogre', '5'],
		]);
	});

	test.each([
		['6" move', '6" move'],
		['"Ace" Rider', '"Ace" Rider'],
		['"Hit" and "Run"', '"Hit" and "Run"'],
		['"The "Big" One"', 'The "Big" One'],
		['"Move 6" now, then rest"', 'Move 6" now, then rest'],
		['"Run, fools" he said', '"Run, fools" he said'],
		['"Say \\"hi\\""', 'Say "hi"'],
		['"a ""b"", c"', 'a "b", c'],
		['"Fly, swim, run.\nHide, wait, strike."', 'Fly, swim, run.\nHide, wait, strike.'],
	])('%s', async (typed, text) => {
		const sheet = await read(`Name,Text,Gold\nA,${typed},1\nB,"x, y",2`);
		expect(sheet.rows.map((row) => row.cells)).toEqual([
			['A', text, '1'],
			['B', 'x, y', '2'],
		]);
		expect(sheet.doubts).toEqual([]);
	});

	test.each([
		['never', 'B,2,"Slow\nC,3,x'],
		['by the next quoted cell', 'B,2,"Slow\nC,3,"x, y"'],
		['by an inch mark in its column', 'B,2,"Slow\nC,3,x\nD,4,Range 6"\nE,5,x'],
		['by an inch mark in another column', '"B,2,Slow\nC,3",x'],
		['by a quoted cell of its row', '"B,2,"x, y"\nC,3,x'],
	])('one closed %s is refused with its row', async (_, rows) => {
		await expect(read(`Name,Gold,Text\nA,1,"two\nlines"\n${rows}`)).rejects.toMatchObject({
			code: 'unclosed-quote',
			message: expect.stringMatching(/^Row 3:/),
		});
	});

	test.each([
		'Name,Text\nA,"Slow\nB,Range 6"',
		'Name,Gold,Text,Set\nA,1,"x\ny","Slow\nB 6",2,"x\ny",Core\nC,1,x,Core',
		'Name,Gold,Text,Set,Art\nA,1,"Slow\nB,2,x,Core\nC,3,6"\nD,1,x,Core,y\nE,1,x,Core,y',
	])('one that may have swallowed rows is a doubt', async (file) => {
		expect((await read(file)).doubts).toMatchObject([{ what: 'quotes', row: 2 }]);
	});

	test('can be trusted, or read as text', async () => {
		const file = 'Name,Gold,Text\nA,1,"Slow\nB,2,6"';
		expect(await cellsOf(file, { quotes: true })).toEqual([['A', '1', 'Slow\nB,2,6']]);
		expect(await cellsOf(file, { quotes: false })).toEqual([
			['A', '1', '"Slow'],
			['B', '2', '6"'],
		]);
	});
});

describe('refusals', () => {
	test.each([
		['xlsx-damaged', 'PK\x03\x04....xl/workbook.xml'],
		['ods', 'PK\x03\x04....mimetypeapplication/vnd.oasis.opendocument.spreadsheet'],
		['archive', 'PK\x03\x04....cards.csv'],
		['xls', '\xd0\xcf\x11\xe0\xa1\xb1'],
		['pdf', '%PDF-1.7'],
		['image', '\x89PNG\r\n'],
		['image', '<?xml version="1.0"?><svg>'],
		['html', '\n<!DOCTYPE html><p>Not found'],
		['sign-in', '<html><title>Sign in</title>'],
		['binary', '\x01\x02\x03\x04'.repeat(9)],
		['empty', ' \n,,\n'],
	])('%s', async (code, file) => {
		await expect(read(latin(file))).rejects.toMatchObject({ name: 'Refusal', code });
	});

	test.each([
		['file-too-big', { fileBytes: 10 }, 'Name,Gold\nA,1', '10 bytes'],
		['cell-too-big', { cellBytes: 5 }, 'Name,Gold\nééé,1', 'Row 2, column 1'],
		['too-many-columns', { columns: 2 }, 'Name,Gold,Text\nA,1,x', '2 columns'],
		['too-many-cards', { cards: 3 }, `Name\n${'A\n'.repeat(200)}`, '3 cards'],
	])('%s', async (code, limits, file, named) => {
		await expect(read(file, { limits })).rejects.toMatchObject({
			code,
			message: expect.stringContaining(named),
		});
	});

	test('a cell dragged past the column limit is reported instead', async () => {
		const sheet = await read(`Name,Gold\nA,1\nB,2${',x'.repeat(300)}\nC,3`);
		expect(sheet.rows[1].cells).toEqual(['B', '2']);
		expect(sheet.problems).toMatchObject([
			{ row: 3, message: expect.stringContaining('300 cells') },
		]);
	});
});
