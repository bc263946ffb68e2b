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
