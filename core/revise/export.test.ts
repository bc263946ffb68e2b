import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { exportCsv } from './index.ts';
import { read, upload } from './testing/upload.ts';

const NASTY = [
	'007',
	'N',
	'–',
	'-',
	'12',
	'1,5',
	'1.234',
	'+1 power',
	'=SUM(A1)',
	'@a',
	"'",
	"'=a",
	"''-",
	"'Tis",
	'\'json:"a"',
	'\ta',
	'\ra',
	'a\r\nb',
	'a,b,c\nd,e,f',
	' a ',
	'"',
	'"a" b',
	'Name',
	'name',
	'Total',
	'Gold',
	'gath',
	'Gath',
	'a;=b',
	'a/b',
	'<html>',
	'sep=;',
	'```',
	'a {b}',
	'Kingdom Builder id',
	'龍🐉',
	'\0',
	'\x1a',
	'\ufeff',
	'Ã©',
	'\ufffd',
];
const text = fc.oneof(
	{ weight: 4, arbitrary: fc.constantFrom(...NASTY) },
	fc.string({ minLength: 1, maxLength: 6 }),
	fc.string({ unit: 'binary', minLength: 1, maxLength: 3 }),
);
const number = fc.oneof(
	fc.constantFrom(0, -3, 1.234, -12.345, 1e-7, 1e21, 0.1 + 0.2),
	fc.nat(9),
	fc.double({ noNaN: true, noDefaultInfinity: true }).map((n) => n + 0),
);
const VALUES = {
	text,
	choice: text,
	number: fc.oneof(number, number, text),
	list: fc.array(text, { minLength: 1, maxLength: 3 }),
};
const field = fc.record({
	key: fc.constantFrom('gold', 'text', 'tags', 'card_id', 'column_2', 'total', 'constructor'),
	label: fc.oneof(fc.constantFrom('Gold', 'Text', 'Tags', 'ID'), text),
	type: fc.constantFrom(...Object.keys(VALUES)),
	separator: fc.constantFrom(',', ' ', '/', '\n', ' | ', 'cased'),
	caseSensitive: fc.boolean(),
	options: fc.array(text, { maxLength: 2 }),
});
const database = fc
	.tuple(
		fc.oneof(fc.constant('Name'), text),
		fc.uniqueArray(field, { selector: ({ key }) => key, maxLength: 4 }),
	)
	.chain(([label, others]) => {
		const card = fc.record(
			{
				id: fc.stringMatching(/^[\w-]{1,4}$/),
				name: text,
				...Object.fromEntries(others.map(({ key, type }) => [key, fc.option(VALUES[type])])),
			},
			{ noNullPrototype: true },
		);
		const fields = [...others, { key: 'name', label, type: 'text' }];
		return fc.record({
			settings: fc.constant({
				format: 1,
				title: 'T',
				fields,
				costField: null,
				nullLabel: 'N',
				budget: null,
				imagePattern: '',
			}),
			cards: fc.uniqueArray(card, { selector: ({ id }) => id, minLength: 1, maxLength: 6 }),
		});
	});

it('reads back identically, and holds no formula', () =>
	fc.assert(
		fc.asyncProperty(database, async (live) => {
			const csv = exportCsv(live.cards, live.settings);
			expect(csv[0]).toBe('\ufeff');
			expect(
				parse(csv, { bom: true })
					.flat()
					.filter((cell) => /^[=+\-@\t\r]/.test(cell)),
			).toEqual([]);
			expect((await read(csv)).cards).toEqual(live.cards);
			const plan = await upload(csv, live);
			expect([plan.cards, plan.settings]).toEqual([live.cards, live.settings]);
		}),
		{ seed: 11, numRuns: 500 },
	));

it('writes ordinary cards plainly', async () => {
	const { cards, settings } = await read('Name,Gold,Keywords,Text\nGrunt,-2,"Fast, Loud",+1 power');
	expect(exportCsv(cards, settings)).toBe(
		`\ufeffKingdom Builder id,Name,Gold,Keywords,Text\r\ngrunt,Grunt,'-2,"Fast, Loud",'+1 power\r\n`,
	);
});

it('reads the frozen export, whatever was saved for the owner’s own sheet', async () => {
	const csv = readFileSync(new URL('../../tests/fixtures/export-v1.csv', import.meta.url), 'utf8');
	const recipe = { nameColumn: 'Unit', sheetOptions: { delimiter: ';', headerRow: 2 } };
	expect((await read(csv, null, recipe)).cards).toEqual([
		{ id: 'a1', name: 'Grunt', gold: -2, code: '12', powers: ['pot', 'POT'], text: '+1 power' },
		{ id: 'b2', name: "'Tis Done", gold: 'N', code: '7', powers: null, text: "'=kept" },
	]);
});

it('follows an export that was edited and saved again', async () => {
	const live = await upload('Name,Gold\nGrunt,2\nOgre,9');
	const { cards } = await upload(
		'Name;Kingdom Builder id;Gold\nCopy;grunt;2\nGrunt;grunt;2\nTroll;ogre;1\nWall;;1',
		live,
	);
	expect(cards.map(({ id }) => id)).toEqual(['copy', 'grunt', 'ogre', 'wall']);
	expect(cards[2]._aliases).toEqual(['Ogre']);
});

it('leaves the apostrophes of other files alone', async () => {
	expect((await read("Name,Text\nGrunt,'+1 power")).cards[0].text).toBe("'+1 power");
});
