import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Refusal } from '../../shared/refusal.ts';
import { readSheet, readSpreadsheet } from '../index.ts';
import { rows, workbook } from '../testing/workbook.ts';

const CARDS = rows(['Name', 'Gold'], ['Grunt', '<c><v>1.234</v></c>']);
const refusal = (bytes, options?) =>
	readSheet(bytes, options).then(
		() => 'read',
		({ message }) => message,
	);

it('reads the first visible table, or the sheet that is named', async () => {
	const file = workbook({
		'.Lists': CARDS,
		Notes: rows(['Read me'], ['first']),
		Cards: CARDS,
		More: rows(['Name'], ['Ogre']),
	});
	expect(await readSheet(file)).toMatchObject({
		sheet: 'Cards',
		sheets: ['.Lists', 'Notes', 'Cards', 'More'],
	});
	expect(await readSpreadsheet(file)).toMatchObject({
		cards: [{ name: 'Grunt', gold: 1.234 }],
		problems: [],
	});
	expect((await readSpreadsheet(file, { sheet: 'more' })).cards).toMatchObject([{ name: 'Ogre' }]);
	expect(await refusal(file, { sheet: 'Deck' })).toMatch(/no sheet “Deck”.*Notes, Cards/);
});

it.each([
	['<c><f>0.1+0.2</f><v>0.30000000000000004</v></c>', '0.3'],
	['<c s="1"><v>7</v></c>', '007'],
	['<c s="2"><v>0.25</v></c>', '25%'],
	['<c s="3"><v>45292</v></c>', '2024-01-01'],
	['<c s="3"><v>1</v></c>', '1904-01-02', 'date1904="1"'],
	['<c t="b"><v>0</v></c>', 'FALSE'],
	['<c t="e"><f>1/0</f><v>#DIV/0!</v></c>', '#DIV/0!'],
	['<c t="str"><f>A1</f><v>a &amp; &#128009;&#x1F409;</v></c>', 'a & 🐉🐉'],
	['<c t="s"><v>1</v></c>', 'Bold and\nplain'],
])('shows %s as %j', async (cell, shown, properties = '') => {
	const file = workbook(
		{ A: rows(['Name', 'Value'], ['Grunt', cell]) },
		{
			properties,
			strings:
				'<si/><si><r><t>Bold</t></r><r><t> </t></r><r><t>and_x000D_\nplain</t></r><rPh><t>aid</t></rPh></si>',
			styles:
				'<numFmts><numFmt numFmtId="164" formatCode="000"/></numFmts><cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf/><xf numFmtId="164"/><xf numFmtId="9"/><xf numFmtId="14"/></cellXfs>',
		},
	);
	expect((await readSheet(file)).rows[0].cells).toEqual(['Grunt', shown]);
});

/** A workbook whose cells of style 1, 2 and so on have these formats. */
function formatted(patterns, cells) {
	const own = patterns.map(
		(code, n) => `<numFmt numFmtId="${164 + n}" formatCode="${code.replaceAll('"', '&quot;')}"/>`,
	);
	const used = patterns.map((_, n) => `<xf numFmtId="${164 + n}"/>`);
	const styles = `<numFmts>${own.join('')}</numFmts><cellXfs><xf/>${used.join('')}</cellXfs>`;
	return workbook({ A: rows(...cells) }, { styles });
}
const number = (value, style = 0) => `<c s="${style}"><v>${value}</v></c>`;

it('reads numbers as numbers, however they and their neighbours are shown', async () => {
	const file = formatted(
		['#,##0', '0" pts"', '_(* #,##0_);_(* \\(#,##0\\);_(* "-"_)'],
		[
			['Name', 'Gold', 'Points', 'Upkeep', 'Speed'],
			['Grunt', number(200, 1), number(20, 2), number(0, 3), '2,5'],
			['Ogre', number(1500, 1), number(50, 2), number(5, 3), '1,5'],
			['Troll', number(1.125), number(7.5, 2), number(-2, 3), number(3.125)],
			['Total', '', number(77.5, 2)],
		],
	);
	expect((await readSpreadsheet(file)).cards).toMatchObject([
		{ gold: 200, points: 20, upkeep: 0, speed: 2.5 },
		{ gold: 1500, points: 50, upkeep: 5, speed: 1.5 },
		{ gold: 1.125, points: 7.5, upkeep: -2, speed: 3.125 },
	]);
	const asText = await readSpreadsheet(file, { mapping: { 2: { type: 'text' } } });
	expect(asText.cards[0].points).toBe('20 pts');
});

it.each([
	['"FEN-"000', 122, 'FEN-122'],
	['+0;-0', 1, '+1'],
	['0%', 0.25, '25%'],
	['"Yes";;"No"', 0, 'No'],
	['d mmm', 45292, '1 Jan'],
	['0.00 "€"', 2.5, 2.5],
	['0.00E+00', 1200, 1200],
])('reads the format %s of %d as %j', async (pattern, stored, value) => {
	const cells = [
		['Name', 'Value'],
		['Grunt', number(stored, 1)],
	];
	expect((await readSpreadsheet(formatted([pattern], cells))).cards[0].value).toBe(value);
});

it.each([
	['d mmm yyyy', '2024-01-31T00:00:00', '31 Jan 2024'],
	['yyyy-mm-dd hh:mm', '2024-01-31T18:05:00.000Z', '2024-01-31 18:05'],
	['d/m/yyyy', '1900-02-01', '1/2/1900'],
	['h:mm', '06:30:00', '6:30'],
	['General', '2024-01-31T00:00:00', '2024-01-31'],
	['h:mm', 'PT1H', 'PT1H'],
])('shows a Strict OOXML date in the format %s', async (pattern, stored, shown) => {
	const cells = [
		['Name', 'Value'],
		['Grunt', `<c t="d" s="1"><v>${stored}</v></c>`],
	];
	expect((await readSheet(formatted([pattern], cells))).rows[0].cells[1]).toBe(shown);
});

it('gives a merged cell to every card that it spans', async () => {
	const cells = rows(
		['My game'],
		['Name', 'Faction', 'Gold'],
		['Grunt', 'Gath', number(1.125)],
		['Ogre'],
		['Troll', '', '2,5'],
		['Elf', 'Sylvan'],
		['Dryad', 'left under the merge'],
	);
	const merged = ['A1:C1', 'B3:B5', 'C3:C4', 'B6:B1048576'];
	const { cards } = await readSpreadsheet(workbook({ A: cells }, { merged }));
	expect(cards.map(({ faction, gold }) => `${faction} ${gold}`)).toEqual([
		'Gath 1.125',
		'Gath 1.125',
		'Gath 2.5',
		'Sylvan null',
		'Sylvan null',
	]);
});

it.each([1, 2])('makes no card of a header two rows high, read from row %d', async (headerRow) => {
	const cells = rows(['Name', 'Stats'], ['', 'Vim', 'Grit'], ['Grunt', '1', '2']);
	const file = workbook({ A: cells }, { merged: ['A1:A2', 'B1:C1'] });
	const { cards, columns } = await readSpreadsheet(file, { headerRow });
	expect([cards.map(({ name }) => name), columns[0].header]).toEqual([['Grunt'], 'Name']);
});

it('keeps gaps, ignores far empty cells, and reports a formula with no result', async () => {
	const sheet = await readSheet(
		workbook({
			A: `${CARDS}<row r="5"><c r="A5"><f>1</f></c><c r="C5"><v>3</v></c></row><row r="1048576"><c r="XFD1048576" s="1"/></row>`,
		}),
	);
	expect(sheet.rows.at(-1)).toMatchObject({ number: 5, cells: ['', '', '3'] });
	expect(sheet.problems[0].message).toContain('formula in A5');
});

it('names the limit that a small file passes', async () => {
	const limits = { unpackedBytes: 2 ** 20, cards: 100 };
	const padded = workbook({ A: CARDS + ' '.repeat(2 ** 21) });
	expect(await refusal(padded, { limits })).toContain('limit of 1 MB');
	padded.writeUInt32LE(10, padded.lastIndexOf('PK\x01\x02') + 24);
	expect(await refusal(padded, { limits })).toContain('limit of 1 MB');

	const repeated = (cell, times) => rows([cell]).repeat(times);
	const strings = `<si><t>${'a'.repeat(30000)}</t></si>`;
	expect(
		await refusal(workbook({ A: repeated('<c t="s"><v>0</v></c>', 50) }, { strings }), { limits }),
	).toContain('limit of 1 MB');
	expect(await refusal(workbook({ A: repeated('a', 300) }), { limits })).toContain('100 cards');
	expect(
		await refusal(workbook({ A: repeated('<c r="XFD1"><v>1</v></c>', 50) }), { limits }),
	).toContain('200 columns');
	expect(
		await refusal(workbook({ A: `${CARDS}<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>` })),
	).toMatch(/XFD1048576.*50,000 cards/);
});

it('names an encrypted or damaged workbook', async () => {
	const locked = Buffer.concat([
		Buffer.from('d0cf11e0a1b11ae1', 'hex'),
		Buffer.from('EncryptedPackage', 'utf16le'),
	]);
	expect(await refusal(locked)).toContain('password');
	expect(await refusal(workbook({ A: CARDS }).subarray(0, 700))).toContain('damaged');
	expect(await refusal(workbook({ A: `${CARDS}<row><c` }))).toContain('damaged');
});

it('gives the same cards or a refusal when any byte is changed', () => {
	const file = workbook({ A: CARDS });
	return fc.assert(
		fc.asyncProperty(
			fc.integer({ min: 4, max: file.length - 1 }),
			fc.nat(255),
			async (place, byte) => {
				const result = await readSpreadsheet(file.with(place, byte)).catch((error) => error);
				if (!(result instanceof Refusal))
					expect(result.cards).toEqual([{ id: 'grunt', name: 'Grunt', gold: 1.234 }]);
			},
		),
		{ seed: 5, numRuns: 400 },
	);
});
