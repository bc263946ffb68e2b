import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Refusal } from '../../shared/refusal.ts';
import { readSheet, readSpreadsheet } from '../index.ts';

const json = (value) => JSON.stringify(value, null, 1);
const bytes = (file) =>
	Buffer.from(typeof file === 'string' || Buffer.isBuffer(file) ? file : json(file));
const read = (file, options?) => readSpreadsheet(bytes(file), options);
const refusal = (file, options?) => read(file, options).catch(({ message }) => message);
const types = ({ settings }) => Object.fromEntries(settings.fields.map((f) => [f.key, f.type]));

const ELAN = { title: 'Élan', gold: 1.125, tags: ['Fast', 'Big'] };
const GRUNT = { title: 'Grunt', gold: 2, tags: [] };
const CARDS = [
	{ id: 'e_1', ...ELAN },
	{ id: 'g_2', ...GRUNT },
];
const LINES = CARDS.map((card) => JSON.stringify(card)).join('\n');

it.each([
	['an array', CARDS],
	['one line', JSON.stringify(CARDS)],
	['a wrapper', { meta: { version: 2 }, total: 2, data: CARDS }],
	['a set with a name', { data: { name: 'Fen', tokens: [{ name: 'Bog' }], cards: CARDS } }],
	['an array of one set', [{ name: 'Fen', cards: CARDS }]],
	[
		'a wrapper with a longer array of other things',
		{ a: [{ x: 1 }, { x: 2 }, { x: 3 }], b: CARDS },
	],
	['an object keyed by id', { e_1: ELAN, g_2: GRUNT }],
	['keys that repeat the ids', { e_1: CARDS[0], g_2: CARDS[1] }],
	['keys in a wrapper', { version: 1, cards: { e_1: ELAN, g_2: GRUNT } }],
	[
		'arrays keyed by name',
		{
			data: {
				Élan: [{ ...CARDS[0], title: undefined, name: 'Élan' }],
				Grunt: [{ ...CARDS[1], title: undefined, name: 'Grunt' }],
			},
		},
	],
	['JSON Lines', `${LINES}\n\n`],
	['indented objects one after another', CARDS.map(json).join('\n')],
	['pages one after another', CARDS.map((card) => json([card])).join('\n')],
	['rows of cells', { values: [Object.keys(CARDS[0]), ...CARDS.map(Object.values)] }],
	['a byte-order mark and CRLF', `\ufeff${LINES.replace('\n', '\r\n')}\r\n`],
	['UTF-16', Buffer.from(`\ufeff${json(CARDS)}`, 'utf16le')],
	['UTF-16 with no mark', Buffer.from(json(CARDS), 'utf16le').swap16()],
	['Windows-1252', Buffer.from(json(CARDS), 'latin1')],
	['a code fence', `\`\`\`json\n${json(CARDS)}\n\`\`\`\n`],
])('reads the same cards from %s', async (_, file) => {
	expect(await read(file)).toMatchObject({
		cards: [
			{ id: 'e_1', name: 'Élan', gold: 1.125, tags: ['Fast', 'Big'] },
			{ id: 'g_2', name: 'Grunt', gold: 2, tags: null },
		],
		problems: [],
	});
});

it.each([
	['keyed by name', { Grunt: { gold: 2 }, Ogre: { gold: 5 } }, ['grunt', 'ogre']],
	['alone', { name: 'Grunt', stats: { gold: 2 } }, ['grunt']],
	[
		'alone with attacks',
		{ name: 'Grunt', a: 1, b: 2, c: 3, d: 4, attacks: [{ name: 'Hit' }] },
		['grunt'],
	],
	['alone under its id', { g1: { name: 'Grunt', gold: 2 } }, ['g1']],
])('reads cards that are %s', async (_, file, ids) => {
	const { cards } = await read(file);
	expect([cards.map(({ id }) => id), cards[0].name]).toEqual([ids, 'Grunt']);
});

it('makes one list of ids that are their own keys, however many there are', async () => {
	const file = Array.from({ length: 250 }, (_, n) => ({
		name: `Hero ${n}`,
		needs: { [`0${n}`]: { [`0${n}`]: `0${n}`, [`0${n}b`]: `0${n}b` } },
		levels: { 1: 'Ward' },
	}));
	const reading = await read(file);
	expect(Object.keys(types(reading))).toEqual(['name', 'needs', 'levels_1']);
	expect(reading.cards[7].needs).toEqual(['07', '07b']);
});

it('joins a set’s tokens to its cards, but not its products', async () => {
	const card = (name) => ({
		name,
		gold: 1,
		power: 2,
		text: 'Hits.',
		type: 'Unit',
		artist: 'A',
		set: 'F',
	});
	const set = {
		cards: [card('Grunt')],
		tokens: [card('Wolf')],
		boxes: [{ name: 'Starter', type: 'Box' }],
	};
	const { cards, problems } = await read(set, { allSheets: true });
	expect(cards.map(({ name }) => name)).toEqual(['Grunt', 'Wolf']);
	expect(problems[0].message).toContain('left out: boxes');
	expect((await read(set, { sheet: 'boxes' })).cards[0].name).toBe('Starter');
});

it('makes columns of nested objects, and lists of arrays', async () => {
	const reading = await read([
		{
			name: 'Wolf',
			stats: { hitPoints: 3, move: { land: 0 } },
			attacks: [{ name: 'Bite, twice' }, { name: 'Claw' }],
			rules: ['It hunts at night, alone.', 'It never flees.'],
			unique: false,
			errata: null,
		},
	]);
	expect(reading.cards).toEqual([
		{
			id: 'wolf',
			name: 'Wolf',
			stats_hit_points: 3,
			stats_move_land: 0,
			attacks_name: ['Bite, twice', 'Claw'],
			rules: 'It hunts at night, alone.\nIt never flees.',
			unique: 'false',
			errata: null,
		},
	]);
	expect(reading.settings.fields[1].label).toBe('Stats hit points');
	expect(reading.settings.fields[3]).toMatchObject({ type: 'list', separator: ';' });
});

it('keeps numbers and items whatever the other cells and the preset suggest', async () => {
	const { settings } = await read('Name,Keywords\nA,x/y\nB,y/z');
	Object.assign(settings.fields[1], { type: 'list', separator: '/' });
	const reading = await read(
		[
			{ name: 'A', gold: 1.125, speed: '2,5', keywords: ['On/Off', 'Big'] },
			{ name: 'B', gold: 1e-7, speed: '1,5', keywords: 'Big/Slow' },
		],
		{ settings },
	);
	expect(types(reading)).toMatchObject({ gold: 'number', speed: 'number' });
	expect(reading.cards).toMatchObject([
		{ gold: 1.125, speed: 2.5, keywords: ['On/Off', 'Big'] },
		{ gold: 1e-7, speed: 1.5, keywords: ['Big', 'Slow'] },
	]);
});

it('offers several collections as sheets', async () => {
	const file = {
		data: { units: [{ name: 'Grunt' }, { name: 'Ogre' }], spells: [{ name: 'Ebb' }] },
	};
	expect(await readSheet(bytes(file))).toMatchObject({ sheet: 'units', left: ['spells'] });
	expect((await read(file, { sheet: 'Spells' })).cards).toMatchObject([{ name: 'Ebb' }]);
	expect((await read(CARDS, { sheet: 'Of an earlier workbook' })).cards).toHaveLength(2);

	const sets = ['Fen', 'Oak'].map((name) => ({ name, cards: [{ name: `${name} Knight` }] }));
	expect((await read(sets, { allSheets: true })).cards).toMatchObject([
		{ name: 'Fen Knight', sheet: 'Fen' },
		{ name: 'Oak Knight', sheet: 'Oak' },
	]);
});

it.each([
	['{"a": {"name": "A"},\n"a": {"name": "B"}, "c": {"name": "C"}}', 'Line 2 repeats the key “a”'],
	['[{"name": "A"}, "B"]', '“"B"” is not a card'],
	['[{"name": "A", "serial": 12345678901234567891}]', 'too many digits'],
])('says what is lost from %s', async (file, message) => {
	expect((await read(file)).problems).toMatchObject([
		{ message: expect.stringContaining(message) },
	]);
});

it('is not misled by keys that objects have of themselves', async () => {
	const { cards } = await read('[{"name": "A", "__proto__": {"x": 1}, "constructor": "B"}]');
	expect(cards).toEqual([{ id: 'a', name: 'A', proto_x: 1, constructor: 'B' }]);
});

describe('refusals', () => {
	it.each([
		['[\n{"name": "A"}\n{"name": "B"}]', 'broken in line 3'],
		['[\n{"name": "A",\n"gold": 1,}]', 'broken in line 3'],
		['[\n{"name": "A"},\n{"name": "B', 'broken in line 3'],
		['{"name": "A"}\n{"name": B}\n{"name": "C"}', 'broken in line 2'],
		["[\n{'name': 'A'}]", 'broken in line 2'],
		['[{name: "A"}]', 'broken in line 1'],
		['// Cards\n[\n{"name": "A"}]', 'Look for a comment'],
		['[\n{"name": "A"},\n{"name": "B"},\n{"name": "C"},\n]', 'broken in line 5'],
		[
			'[\n{"name": "A", "gold": 1},\n{"name": "B", "gold": NaN},\n{"name": "C"}]',
			'broken in line 3',
		],
		['[]', 'holds no cards'],
		['["Grunt", "Ogre"]', 'holds no cards'],
		['{"error": "Not found"}', 'holds no cards'],
	])('%j', async (file, message) => expect(await refusal(file)).toContain(message));

	it('names the limit', async () => {
		expect(await refusal('{"a":'.repeat(100000))).toContain('limit of 32 levels');
		expect(await refusal(CARDS, { limits: { jsonValues: 8 } })).toContain('limit of 8 values');
		expect(await refusal(CARDS, { limits: { cards: 1 } })).toContain('limit of 1 cards');
		expect(await refusal(CARDS, { limits: { columns: 3 } })).toContain('limit of 3 columns');
		expect(await refusal(CARDS, { limits: { cellBytes: 8 } })).toContain('limit of 8 bytes');
	});

	it('does not count brackets in text', async () => {
		const text = `\\"${'[{'.repeat(40)}`;
		expect((await read([{ name: 'A', text }])).cards[0].text).toBe(text);
	});

	it('leaves a sheet that only starts with a bracket to the reader of CSV', async () => {
		expect((await read('[Set],Name\n{W},Grunt')).cards).toMatchObject([{ name: 'Grunt' }]);
	});
});

it('gives whole cards or a refusal for any JSON', () => {
	const key = fc.constantFrom('name', 'id', 'cards', 'a', 'b', '', '__proto__');
	const { value } = fc.letrec((tie) => ({
		value: fc.oneof(
			{ maxDepth: 4 },
			fc.jsonValue({ maxDepth: 0 }),
			fc.array(tie('value'), { maxLength: 3 }),
			fc.dictionary(key, tie('value'), { maxKeys: 3 }),
		),
	}));
	return fc.assert(
		fc.asyncProperty(value, fc.boolean(), async (data, allSheets) => {
			const result = await read({ data }, { allSheets }).catch((error) => error);
			if (result instanceof Refusal) return;
			if (result instanceof Error) throw result;
			expect(new Set(result.cards.map(({ id }) => id)).size).toBe(result.cards.length);
			for (const card of result.cards) expect(card.name).toMatch(/\S/);
			expect(JSON.stringify(result.cards)).not.toMatch(/\[object |:""/);
		}),
		{ seed: 14, numRuns: 600 },
	);
});
