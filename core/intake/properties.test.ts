import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../shared/refusal.ts';
import { readSheet, readSpreadsheet } from './index.ts';

const RUNS = { seed: 20, numRuns: 300 };
const PIECES = [
	...',,;|\t\n\n\r""  \0\\',
	'Name',
	'id',
	'Gold',
	'1',
	'2,5',
	'é',
	'雷',
	'x',
	'sep=',
];
const pieces = (maxLength) =>
	fc.array(fc.constantFrom(...PIECES), { maxLength, size: 'max' }).map((parts) => parts.join(''));
const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`;
const toFile = (rows, delimiter = ',') =>
	Buffer.from(rows.map((row) => row.map(String).map(quoted).join(delimiter)).join('\r\n'));

test('any bytes give whole cards or a refusal', async () => {
	const files = fc.oneof(
		fc.uint8Array({ maxLength: 200, size: 'max' }),
		pieces(60).map((text) => Buffer.from(text)),
	);
	await fc.assert(
		fc.asyncProperty(files, async (bytes) => {
			const reading = await readSpreadsheet(bytes).catch((error) => {
				if (!(error instanceof Refusal)) throw error;
			});
			if (!reading) return;
			const keys = reading.settings.fields.map(({ key }) => key);
			expect(keys.join()).toMatch(/^name(,[a-z][a-z0-9_]*)*$/);
			expect(new Set(reading.cards.map(({ id }) => id)).size).toBe(reading.cards.length);
			for (const card of reading.cards) {
				expect(Object.keys(card)).toEqual(['id', ...keys]);
				expect(card.id).toMatch(/^[\w-]{1,80}$/);
				expect(card.name).toBeTruthy();
				expect(Object.values(card)).not.toContain('');
			}
		}),
		{ ...RUNS, numRuns: 1000 },
	);
});

test('properly quoted cells come back as written', async () => {
	const cell = pieces(8).map((text) => `<${text.replace(/[\r\0]/g, '')}>`);
	const rows = fc.array(fc.tuple(cell, cell, cell), { minLength: 1 });
	await fc.assert(
		fc.asyncProperty(rows, fc.constantFrom(...',;|\t'), async (body, delimiter) => {
			const sheet = await readSheet(toFile([['Name', 'Type', 'Text'], ...body], delimiter), {
				quotes: true,
			});
			expect(sheet.rows.map(({ cells }) => cells)).toEqual(body);
		}),
		RUNS,
	);
});

test('a stray opening quote never loses rows silently', async () => {
	const place = fc.tuple(fc.nat(7), fc.nat(5));
	await fc.assert(
		fc.asyncProperty(
			fc.integer({ min: 2, max: 6 }),
			place,
			place,
			fc.constantFrom(',', ', ', ';', '\t'),
			async (width, open, close, delimiter) => {
				const rows = Array.from({ length: 8 }, (_, row) =>
					[`Card ${row}`, '1', 'a b', '', '2', 'c'].slice(0, width),
				);
				rows[open[0]][open[1] % width] = '"Slow';
				rows[close[0]][close[1] % width] += '6"';
				const header = ['Name', 'Gold', 'Text', 'Type', 'Power', 'Set'].slice(0, width);
				const file = Buffer.from([header, ...rows].map((row) => row.join(delimiter)).join('\n'));
				const outcome = await readSheet(file).then(
					(sheet) => sheet.rows.length === 8 || sheet.doubts.some(({ what }) => what === 'quotes'),
					(error) => error.code === 'unclosed-quote',
				);
				expect(outcome).toBe(true);
			},
		),
		RUNS,
	);
});

test('reordering and rebalancing keep ids', async () => {
	const card = fc.record({
		name: fc.constantFrom('Bolt', 'bolt', 'Bolt+', 'Grunt', '雷', '火', '007'),
		set: fc.constantFrom('Core', 'Ice', 'Sand', 'Moon'),
		gold: fc.nat(5),
		newGold: fc.nat(5),
		order: fc.nat(),
	});
	const decks = fc.uniqueArray(card, {
		minLength: 1,
		selector: ({ name, set }) => name.toLowerCase() + set,
	});
	const idsOf = ({ cards }) =>
		Object.fromEntries(cards.map(({ id, name, set }) => [name + set, id]));
	const fileOf = (cards, gold) =>
		toFile([
			['#', 'Name', 'Set', 'Gold'],
			...cards.map((one, place) => [place + 1, one.name, one.set, one[gold]]),
		]);
	await fc.assert(
		fc.asyncProperty(decks, async (deck) => {
			const shuffled = deck.toSorted((a, b) => a.order - b.order);
			const first = await readSpreadsheet(fileOf(deck, 'gold'));
			expect(idsOf(await readSpreadsheet(fileOf(shuffled, 'gold')))).toEqual(idsOf(first));
			const options = { settings: first.settings, live: first.cards };
			expect(idsOf(await readSpreadsheet(fileOf(shuffled, 'newGold'), options))).toEqual(
				idsOf(first),
			);
		}),
		RUNS,
	);
});
