import { expect, it } from 'vitest';
import { readSpreadsheet } from '../core/intake/index.ts';
import { makeCards, SETTINGS, toCsv } from './cards.ts';

it('makes the same cards from a seed, with unique names and about 150 characters of text', () => {
	const cards = makeCards(5000, 7);
	expect(makeCards(50, 7)).toEqual(cards.slice(0, 50));
	expect(makeCards(50, 8)).not.toEqual(cards.slice(0, 50));
	expect(new Set(cards.map(({ name }) => name)).size).toBe(5000);
	const length = cards.reduce((sum, { text }) => sum + text.length, 0) / cards.length;
	expect(Math.abs(length - 150)).toBeLessThan(15);
});

it('writes a file that reads back as those cards', async () => {
	const cards = makeCards(200);
	const reading = await readSpreadsheet(toCsv(cards), { settings: SETTINGS });
	expect(reading.problems).toEqual([]);
	expect(reading.cards).toMatchObject(cards.map((card) => ({ ...card, id: expect.any(String) })));
});
