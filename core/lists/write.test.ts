import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readList } from './read.ts';
import { makeCards, SETTINGS } from './testing/cards.ts';
import { FEN, SECTIONED } from './testing/fen.ts';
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

it('writes and reads the frozen version with sections', () => {
	const { cards, sections, entries } = JSON.parse(fixture('list-v2.json'));
	const settings = { ...SETTINGS, sections };
	expect(`${writeList(entries, cards, settings)}\n`).toBe(fixture('list-v2.txt'));
	expect(readList(fixture('list-v2.txt'), cards, settings).entries).toEqual(entries);
});

it('keeps the order within each section, though cards were added to them in turn', () => {
	const side = (card) => ({ ...entry(card, 1), section: 'side' });
	const entries = [side(FEN[7]), entry(FEN[6], 2), side(FEN[0]), entry(FEN[0], 3)];
	const list = readList(writeList(entries, FEN, SECTIONED), FEN, SECTIONED);
	expect(list.entries).toEqual([1, 3, 0, 2].map((place) => entries[place]));
});

it('writes no heading for a section that is filled by itself, or that the format lacks', () => {
	const entries = [entry(FEN[0], 2), { ...entry(FEN[6], 1), section: 'side' }];
	const sections = SECTIONED.sections.map((section) => ({ ...section, formats: ['long'] }));
	const write = (formatKey) => writeList(entries, FEN, { ...SECTIONED, sections }, { formatKey });
	expect(write('short')).toBe('2 Ebb\n1 Reed Archer');
	expect(write('long')).toBe('2 Ebb\n\nBench\n1 Reed Archer');
});

it('reads back every army in any sections', () => {
	const word = fc.constantFrom(
		...['Deck', 'Side', 'Sideboard', 'Maybe', 'Commander', 'Companion', 'Tokens', 'Unit', 'Grunt'],
		...['2 Grunt', 'Side (2)', 'Side: Grunt', '[Side]', 'Grunt [Maybe]', '[section:s0]', '★', '3'],
		...['Total', 'Round 1', 'Round 2', '<deck>', '// x', 'Réserve', 'x2', 'Grunt x2 *CMDR*'],
	);
	const flag = fc.boolean();
	const section = fc.record({
		...{ label: word, aliases: fc.array(word, { maxLength: 1 }), byChoice: flag, leads: flag },
		...{ uncounted: flag, unseen: flag, cards: fc.constantFrom('', 'type=Hero') },
		most: fc.constantFrom('1', '15'),
	});
	const card = fc.record({ name: word, type: fc.constantFrom('Hero', 'Unit', 'Side') });
	const row = fc.tuple(
		card,
		fc.array(fc.constantFrom(0, 0, 1, 2, 60), { minLength: 5, maxLength: 5 }),
	);
	const games = [fc.array(section, { maxLength: 4 }), fc.array(row, { maxLength: 6 }), flag];
	fc.assert(
		fc.property(...games, (made, rows, areOne) => {
			const sections = made.map((one, place) => ({ ...one, key: `s${place}` }));
			const settings = { ...SETTINGS, sections, sameCard: areOne ? ['name'] : [] };
			const cards = makeCards(...rows.map(([values]) => values));
			const places = [
				{},
				...sections.filter((one) => one.byChoice).map(({ key }) => ({ section: key })),
			];
			const entries = places
				.flatMap((place, at) =>
					cards.map((one, n) => ({ ...entry(one, rows[n][1][at]), ...place })),
				)
				.filter(({ quantity }) => quantity);
			const list = readList(writeList(entries, cards, settings), cards, settings);
			expect([list.entries, list.unknown]).toEqual([entries, []]);
		}),
		{ seed: 3, numRuns: 500 },
	);
});

it('brings no library into the bundle that players load first', async () => {
	const entryPoints = [fileURLToPath(new URL('write.ts', import.meta.url))];
	const { metafile } = await build({ entryPoints, bundle: true, write: false, metafile: true });
	expect(Object.keys(metafile.inputs).filter((path) => path.includes('node_modules'))).toEqual([]);
});
