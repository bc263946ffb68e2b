import { describe, expect, test } from 'vitest';
import { readSpreadsheet } from './index.ts';

const settings = {
	format: 1,
	title: 'Test',
	fields: [
		{ key: 'name', label: 'Name', type: 'text', aliases: ['Card'] },
		{ key: 'text', label: 'Text', type: 'text' },
		{ key: 'gold', label: 'Gold', type: 'number', aliases: ['Cost'] },
		{ key: 'owner', label: 'Owner', type: 'choice', options: ['Kaar’thul'] },
	],
	costField: 'gold',
	nullLabel: 'N',
	budget: 80,
	imagePattern: '',
};
const read = (text, options) => readSpreadsheet(Buffer.from(text), options);
const valuesOf = ({ cards }, key) => cards.map((card) => card[key]);
const column = (header, cells) =>
	`Name\t${header}\n${cells.map((cell, place) => `C${place}\t${cell}`).join('\n')}`;

describe('with settings', () => {
	test('headers match in any order and spelling, and missing columns are null', async () => {
		const { cards, problems, columns } = await read('COST , card,Rareté\n0,Élan Rider,Rare', {
			settings,
		});
		expect(cards).toEqual([
			{ id: 'elan-rider', name: 'Élan Rider', text: null, gold: 0, owner: null, rarete: 'Rare' },
		]);
		expect(problems).toMatchObject([
			{ row: null, message: expect.stringContaining('Text, Owner') },
		]);
		expect(columns.map(({ key, known }) => [key, known])).toEqual([
			['gold', true],
			['name', true],
			['rarete', false],
		]);
		expect(settings.fields).toHaveLength(4);
	});

	test('a label beats an alias, and a second column with one header is kept', async () => {
		const { cards, problems } = await read('Card,Name,Gold,Gold\nx,A,1,2', { settings });
		expect(cards[0]).toMatchObject({ name: 'A', card: 'x', gold: 1, gold_2: 2 });
		expect(problems.some(({ column: header }) => header === 'Gold')).toBe(true);
	});

	test('each type has its own nulls', async () => {
		const reading = await read(
			'Name,Text,Gold,Owner\nNull,N,N,n\nN,-,—,-\n007,NULL,n/a,\nconstructor,,X,NULL',
			{ settings },
		);
		expect(valuesOf(reading, 'name')).toEqual(['Null', 'N', '007', 'constructor']);
		expect(valuesOf(reading, 'text')).toEqual(['N', '-', 'NULL', null]);
		expect(valuesOf(reading, 'gold')).toEqual([null, null, null, 'X']);
		expect(valuesOf(reading, 'owner')).toEqual([null, '-', null, 'NULL']);
		expect(reading.problems).toEqual([]);
	});

	test('a rarity called N is still one on the next upload', async () => {
		const file = column('Rarity', ['N', 'R']);
		const first = await read(file, { settings });
		expect(valuesOf(await read(file, { settings: first.settings }), 'rarity')).toEqual(['N', 'R']);
	});

	test('choices take the preset’s spelling, or the commonest', async () => {
		const reading = await read(column('Owner', ["KAAR'THUL", 'gath', 'Gath ', 'gath']), {
			settings,
		});
		expect(valuesOf(reading, 'owner')).toEqual(['Kaar’thul', 'gath', 'gath', 'gath']);
	});

	test('rows with no name are reported, up to a limit', async () => {
		const { cards, problems } = await read(`Name,Gold\nA,1\n${',2\n'.repeat(6)}`, {
			limits: { problemsOfAKind: 2 },
		});
		expect(cards).toHaveLength(1);
		expect(problems.map(({ row }) => row)).toEqual([3, 4, 5]);
		expect(problems[2].message).toContain('3 more');
	});

	test('a mapping moves, retypes and leaves out columns, and is remembered', async () => {
		const file = 'Name,Fee,Secret,Tags\nA,3,hush,x; y';
		const mapping = { 1: { key: 'gold' }, 2: { leaveOut: true }, 3: { type: 'text' } };
		const first = await read(file, { settings, mapping });
		expect(first.cards).toEqual([
			{ id: 'a', name: 'A', text: null, gold: 3, owner: null, tags: 'x; y' },
		]);
		expect(JSON.stringify(first.settings)).not.toMatch(/secret/i);
		expect((await read(file, { settings: first.settings })).cards[0].gold).toBe(3);
	});

	test.each([
		['mapping', { mapping: { 0: { key: 'gold' }, 1: { key: 'gold' } } }],
		['mapping', { mapping: { 1: { key: 'id' } } }],
		['name-column', { nameColumn: 'Titel' }],
		['too-many-cards', { limits: { cards: 1 } }],
	])('refuses with %s', async (code, options) => {
		await expect(read('Name,Gold\nA,1\nB,2', options)).rejects.toMatchObject({ code });
	});

	test.each(['Name,Gold', 'Name,Gold\n,1'])('%j has no cards', async (file) => {
		await expect(read(file)).rejects.toMatchObject({ code: 'no-cards' });
	});
});

describe('numbers', () => {
	test.each([
		[['2,5', '1.234,5', '1\u00a0200', '1.200'], [2.5, 1234.5, 1200, 1200], []],
		[['2.5', '1,234', '1.234', "1'000"], [2.5, 1234, 1.234, 1000], []],
		[['−3', '１２', '12.0', '1.5e+2', '-0', '0,125'], [-3, 12, 12, 150, 0, 0.125], []],
		[['X', '*', '2+'], ['X', '*', '2+'], []],
		[['1,234', '5'], [1234, 5], [2]],
		[
			['+1', '007'],
			[1, 7],
			[2, 3],
		],
		[
			['9007199254740993', '2E5', '0x10', '2²', '3 gold'],
			['9007199254740993', '2E5', '0x10', '2²', '3 gold'],
			[2, 3, 4, 5, 6],
		],
	])('%j', async (cells, values, reportedRows) => {
		const reading = await read(column('Gold', cells), { settings });
		expect(valuesOf(reading, 'gold')).toEqual(values);
		expect(reading.problems.flatMap(({ row }) => row ?? [])).toEqual(reportedRows);
	});
});

describe('without settings', () => {
	test('a usable builder is inferred', async () => {
		const reading = await read(
			[
				'Lp;ID;Typ;Nazwa;Koszt;Image;攻击;Opis',
				'1;007;Unit;Żuk;2;a.png;1;Fast, but frail.',
				'2;012;Unit;Wąż;X;b.png;4;Slow, but sure.',
				'3;013;Item;Łuk;1;c.png;;Long.',
			].join('\n'),
			{ title: 'Las' },
		);
		expect(reading.settings).toMatchObject({
			title: 'Las',
			costField: 'koszt',
			idField: 'card_id',
			nullLabel: '–',
			budget: null,
			imagePattern: '/images/{name}.jpg',
		});
		const keysWhere = (holds) => reading.settings.fields.filter(holds).map(({ key }) => key);
		expect(keysWhere((field) => field.column)).toEqual(['typ', 'koszt', 'column_7']);
		expect(keysWhere((field) => field.filter === false)).toEqual(['lp', 'card_id', 'image']);
		expect(reading.cards[0]).toEqual({
			id: '007',
			name: 'Żuk',
			lp: 1,
			card_id: '007',
			typ: 'Unit',
			koszt: 2,
			image: 'a.png',
			column_7: 1,
			opis: 'Fast, but frail.',
		});
	});

	test.each([
		['number', ['1', '2', 'X', 'N']],
		['text', ['001', '002', '003']],
		['choice', ['+1', '+1', '+2', '+2']],
		['choice', ['Red', 'red', 'Blue', 'Blue']],
		['list', ['Fly, Swim', 'Swim', 'Fly, Dig', 'Dig, Swim']],
		['text', ['Smith, Ann', 'Jones, Bo', 'Lee, Cy']],
	])('%s: %j', async (type, cells) => {
		expect((await read(column('Stuff', cells))).settings.fields[1].type).toBe(type);
	});

	test.each([
		['File name,Unit name\na.png,Archer\nb.png,Grunt', {}],
		['Nombre,Nom\n2,Archer\n1,Grunt', {}],
		['AB1,Unit,Archer,3\nAB2,Unit,Grunt,2', {}],
		['Name,Other\nx,Archer\ny,Grunt', { nameColumn: 'other' }],
		['Name,Other\nx,Archer\ny,Grunt', { nameColumn: 'column 2' }],
	])('names are found in %j', async (file, options) => {
		expect(valuesOf(await read(file, options), 'name')).toEqual(['Archer', 'Grunt']);
	});

	test.each([undefined, settings])(
		'a chosen name column holds on the next upload',
		async (given) => {
			const file = 'Name,Other\nx,Archer\ny,Grunt';
			const first = await read(file, { settings: given, nameColumn: 'Other' });
			expect((await read(file, { settings: first.settings })).cards).toEqual(first.cards);
		},
	);

	test('any header gives a safe key', async () => {
		const { columns } = await read('Name,__proto__,constructor,2nd,,name\nA,1,2,3,4,5');
		expect(columns.map(({ key }) => key)).toEqual([
			'name',
			'proto',
			'constructor',
			'field_2nd',
			'column_5',
			'name_2',
		]);
	});
});

describe('ids', () => {
	const again = async (before, after) => {
		const first = await read(before);
		return [
			first.cards,
			(await read(after, { settings: first.settings, live: first.cards })).cards,
		];
	};

	test('a row counter is not an id', async () => {
		expect(valuesOf(await read('ID,Name\n2,Grunt\n1,King’s Guard'), 'id')).toEqual([
			'grunt',
			'kings-guard',
		]);
	});

	test('an id column survives a swap of names, which become aliases', async () => {
		const [, cards] = await again('ID,Name\nk1,Axe\nk2,Bow', 'ID,Name\nk1,Bow\nk2,Axe');
		expect(cards).toMatchObject([
			{ id: 'k1', _aliases: ['Axe'] },
			{ id: 'k2', _aliases: ['Bow'] },
		]);
	});

	test('a repeated id is reported and not used', async () => {
		const { settings: live } = await read('ID,Name\nk1,Axe');
		const reading = await read('ID,Name\nk1,Axe\nk1,Bow', { settings: live });
		expect(valuesOf(reading, 'id')).toEqual(['axe', 'bow']);
		expect(reading.problems).toMatchObject([{ row: 3, column: 'ID' }]);
	});

	test('aliases match and are kept, and a removed card’s id is not reused', async () => {
		const live = [
			{ id: 'x', name: 'Lancer', _aliases: ['Pikeman', 'Spear'] },
			{ id: 'bow', name: 'Longbow' },
		];
		const { cards } = await read('Name\nPIKEMAN\nBow', { live });
		expect(cards[0]).toMatchObject({ id: 'x', _aliases: ['Spear', 'Lancer'] });
		expect(cards[1].id).toMatch(/^bow-/);
	});

	test('namesakes follow their words when their numbers shift', async () => {
		const [before, after] = await again(
			'Name,Color,Power\nSnatch,Red,4\nSnatch,Blue,3',
			'Name,Color,Power\nSnatch,Blue,2\nSnatch,Red,3',
		);
		expect(after.map(({ id }) => id)).toEqual([before[1].id, before[0].id]);
	});

	test('thousands of namesakes keep their ids through a rebalance', async () => {
		const rows = (power) =>
			Array.from({ length: 3600 }, (_, n) => `Token,${n % 60},${Math.floor(n / 60)},${power}`);
		const [before, after] = await again(
			['Name,X,Y,Power', ...rows(1)].join('\n'),
			['Name,X,Y,Power', ...rows(2).reverse()].join('\n'),
		);
		expect(after.map(({ id }) => id).reverse()).toEqual(before.map(({ id }) => id));
	});
});
