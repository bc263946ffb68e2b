import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { changedSinceArt } from '../cards/art-values.ts';
import { LIMITS } from '../shared/limits.ts';
import { isDatabaseFile, readDatabaseFile, relinkImages } from './database-file.ts';

const FROZEN = readFileSync(
	new URL('../../tests/fixtures/database-file-v1.json', import.meta.url),
	'utf8',
);
const changed = (changes) => JSON.stringify({ ...JSON.parse(FROZEN), ...changes });

it.each([
	['as it was written', FROZEN],
	[
		'with its keys sorted',
		JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(FROZEN)).sort()), null, 8),
	],
	['saved again as UTF-16', Buffer.from(`\ufeff${FROZEN.replaceAll('\n', '\r\n')}`, 'utf16le')],
])('opens the frozen file %s', async (_, content) => {
	const blob = new Blob([content]);
	expect(await isDatabaseFile(blob)).toBe(true);
	expect(await readDatabaseFile(blob)).toMatchObject({
		database: 'fleets',
		settings: { title: 'Star Fleets', withdrawn: ['hulk'] },
		recipe: { url: 'https://cards.example/é.csv' },
		cards: [
			{ id: 'C-1', points: 0, icons: null, _aliases: ['Cutter'], _edited: ['points'] },
			{ name: 'Drone 🛰', points: 'X', icons: ['a', 'b'] },
			{ name: 'Élan', points: null },
		],
	});
});

it('takes the images that this site has, and leaves the others on the old one', async () => {
	const own = ['31', '/wp-content/uploads/c.png'];
	const transport = async () => ({ images: { '0123456789abcdef0123456789abcdef': own } });
	const file = await readDatabaseFile(new Blob([FROZEN]));
	const { cards, ...counts } = await relinkImages(transport, file);
	const old = 'https://old.example/blog/wp-content/uploads';
	expect(cards.map(({ _image }) => _image)).toEqual([
		own,
		['0', `${old}/d.png`, `${old}/d-320.png`],
		null,
	]);
	expect(counts).toEqual({ found: 1, elsewhere: 1 });
});

it('opens the frozen file of format 2, with its backs and what its art shows', async () => {
	const frozen = readFileSync(
		new URL('../../tests/fixtures/database-file-v2.json', import.meta.url),
	);
	const own = ['32', '/wp-content/uploads/c-back.png'];
	const transport = async () => ({ images: { fedcba9876543210fedcba9876543210: own } });
	const file = await readDatabaseFile(new Blob([frozen]));
	const { cards, ...counts } = await relinkImages(transport, file);
	expect(cards.map(({ _back }) => _back)).toEqual([own, ['0', 'https://old.example/d-back.png']]);
	expect(counts).toEqual({ found: 0, elsewhere: 2 });
	expect([...changedSinceArt(cards[0], file.settings)]).toEqual([['points', '10']]);
});

it.each([
	['a spreadsheet', 'Name,Gold\nGrunt,2', 'not a database file'],
	['nothing', 'null', 'not a database file'],
	['half a file', FROZEN.slice(0, 600), 'cut short'],
	['a later format', changed({ format: 3 }), 'Update the plugin'],
	['bad settings', changed({ settings: { format: 1 } }), 'settings in this file'],
	['a short row', changed({ rows: [['a', 'A']] }), 'cut short or edited'],
	['a column that is no field', FROZEN.replace('"icons", "_a', '"lost", "_a'), 'or edited'],
])('refuses %s', (_, text, message) =>
	expect(readDatabaseFile(new Blob([text]))).rejects.toThrow(message),
);

it('refuses a huge file without reading it', () =>
	expect(readDatabaseFile({ size: LIMITS.unpackedBytes + 1 })).rejects.toThrow('over 150 MB'));
