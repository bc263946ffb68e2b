import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readList } from './read.ts';
import { makeCards, SETTINGS } from './testing/cards.ts';
import { writeList } from './write.ts';

const entry = ({ id, name }, quantity) => ({ id, name, quantity });
const fixture = (name) =>
	readFileSync(new URL(`../../tests/fixtures/${name}`, import.meta.url), 'utf8');

function expectRoundTrip(entries, cards) {
	const text = writeList(entries, cards, SETTINGS);
	expect(readList(text, cards, SETTINGS)).toEqual({ entries, unknown: [], skipped: [] });
	return text;
}

it('writes plain lines in the order given, as the owner spells them', () => {
	const cards = makeCards('Grunt', 'Élan Rider', 'Chain Lightning 3', '# 1', 'Units:');
	const entries = cards.map((card, place) => entry(card, place + 1)).reverse();
	expect(expectRoundTrip(entries, cards)).toBe(
		'5 Units:\n4 # 1\n3 Chain Lightning 3\n2 Élan Rider\n1 Grunt',
	);
	expect(writeList([], cards, SETTINGS)).toBe('');
});

it('writes a renamed card by its new name and a missing one by its saved name', () => {
	const entries = [
		entry({ id: 'c0', name: 'Bowman' }, 2),
		entry({ id: 'x', name: 'Old\nOgre' }, 1),
	];
	expect(writeList(entries, makeCards('Archer'), SETTINGS)).toBe('2 Archer\n1 Old Ogre');
});

it('writes and reads the frozen first version', () => {
	const rows = JSON.parse(fixture('list-v1.json'));
	const entries = rows.filter((row) => row.quantity).map((row) => entry(row.card, row.quantity));
	const cards = rows.map((row) => row.card);
	expect(`${expectRoundTrip(entries, cards)}\n`).toBe(fixture('list-v1.txt'));
});

it('finds a line even when each earlier choice is the name of another card', () => {
	const names = ['Grunt'];
	for (let round = 0; round < 8; round++) {
		const cards = makeCards(...names);
		names.push(expectRoundTrip([entry(cards[0], 2)], cards));
	}
	expect(names.slice(1, 5)).toEqual(['2 Grunt', '2x Grunt', 'Grunt x2', '2 Grunt [id:c0]']);
});

it('keeps an army of the longest names within what the reader accepts', () => {
	const cards = makeCards(...Array.from({ length: 70 }, (_, n) => `${'a'.repeat(32000)}${n}`));
	expectRoundTrip(
		cards.map((card) => entry(card, 1)),
		cards,
	);
});

it('reads back every army from every database', () => {
	const piece = fc.constantFrom(
		...[
			'Grunt',
			'grunt',
			'Grünt',
			'Snatch',
			'Units',
			'Total',
			'１',
			'1',
			'2',
			'2 ',
			'2x ',
			' x2',
			'x',
		],
		...[' (Red)', '(c0)', ' [id:c1]', '[', ')', '#', '//', '/', '-', '- ', ';', ':', ',', '"', '’'],
		...[
			' ',
			'\n',
			'\r\n',
			'\t',
			'\u2028',
			'\u200b',
			'\u0301',
			'\u00a0',
			'==',
			'**',
			'🐉',
			'0',
			'.',
		],
	);
	const name = fc.oneof(
		{
			weight: 3,
			arbitrary: fc.constantFrom('Grunt', '2 Grunt', '1 Grunt', 'Snatch', 'Snatch (Red)'),
		},
		{ weight: 6, arbitrary: fc.string({ unit: piece, minLength: 1, maxLength: 4 }) },
		{ weight: 1, arbitrary: fc.string({ unit: 'binary', minLength: 1 }) },
	);
	const card = fc.record({
		name,
		color: fc.oneof(fc.constantFrom(null, 'Red', 'red', 'Blue', 'c1'), name),
		gold: fc.constantFrom(null, 1, 2, 'X'),
		_aliases: fc.array(name, { maxLength: 1 }),
	});
	const row = fc.tuple(card, fc.constantFrom(0, 1, 2, 2, 999));
	fc.assert(
		fc.property(fc.array(row, { maxLength: 25, size: 'max' }), (rows) => {
			const cards = makeCards(...rows.map(([values]) => values));
			const entries = cards.map((made, place) => entry(made, rows[place][1]));
			expectRoundTrip(
				entries.filter(({ quantity }) => quantity),
				cards,
			);
		}),
		{ seed: 2, numRuns: 600 },
	);
});

it('brings no library into the bundle that players load first', async () => {
	const entryPoints = [fileURLToPath(new URL('write.ts', import.meta.url))];
	const { metafile } = await build({ entryPoints, bundle: true, write: false, metafile: true });
	expect(Object.keys(metafile.inputs).filter((path) => path.includes('node_modules'))).toEqual([]);
});
