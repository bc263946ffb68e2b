import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cutChunks } from './chunks.ts';

const bytes = (value) => Buffer.byteLength(JSON.stringify(value));
const numbered = (count) =>
	Array.from({ length: count }, (_, n) => [`card-${n}`, `Card ${n}`, 'é'.repeat(n % 90), n % 15]);

function newChunks(before, after, chunkBytes) {
	const known = new Set(cutChunks(before, chunkBytes).map((chunk) => JSON.stringify(chunk)));
	return cutChunks(after, chunkBytes).filter((chunk) => !known.has(JSON.stringify(chunk))).length;
}

describe('cutChunks', () => {
	it('keeps every row, in order, within the size in UTF-8', () => {
		const row = fc.tuple(fc.string(), fc.string({ unit: 'binary', maxLength: 30 }));
		fc.assert(
			fc.property(
				fc.array(row, { maxLength: 80 }),
				fc.integer({ min: 20, max: 600 }),
				(rows, max) => {
					const chunks = cutChunks(rows, max);
					expect(chunks.flat()).toEqual(rows);
					for (const chunk of chunks) {
						expect(chunk.length).toBeGreaterThan(0);
						if (chunk.length > 1) expect(bytes(chunk)).toBeLessThanOrEqual(max);
					}
				},
			),
			{ seed: 1 },
		);
	});

	it('cuts only past the limit', () => {
		const rows = numbered(10);
		expect(cutChunks(rows, bytes(rows))).toHaveLength(1);
		expect(cutChunks(rows, bytes(rows) - 1)).toHaveLength(2);
	});

	it('fills about half of each chunk, also when ids count up', () => {
		const rows = numbered(20_000);
		expect(cutChunks(rows, 20_000).length).toBeLessThan((2.4 * bytes(rows)) / 20_000);
	});

	it.each([
		['changed', (rows, n) => rows.with(n, [...rows[n].slice(0, 2), 'new text'.repeat(20), 1])],
		['added', (rows, n) => rows.toSpliced(n, 0, [`new-${n}`, 'New', 'text'.repeat(30), 1])],
		['removed', (rows, n) => rows.toSpliced(n, 1)],
	])('makes about one new chunk when a card is %s', (_, edit) => {
		const rows = numbered(2000);
		const counts = Array.from({ length: 40 }, (__, n) => newChunks(rows, edit(rows, n * 47), 8000));
		expect(Math.max(...counts)).toBeLessThanOrEqual(3);
		expect(counts.reduce((sum, count) => sum + count) / counts.length).toBeLessThan(1.3);
	});
});
