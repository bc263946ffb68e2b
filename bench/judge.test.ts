import { expect, it } from 'vitest';
import { readCommand } from './command.ts';
import { anySize, atMost, faster, judge, median, p95 } from './judge.ts';
import { notRun } from './row.ts';
import { toTable } from './table.ts';

const race = (cards, ours, peer) => judge('Race', cards, { ours, peer, unit: 'ms' }, faster(3));

it('judges the figures as measured, not as rounded', () => {
	expect(race(30_000, 100, 300).met).toBe(true);
	expect(race(30_000, 100.1, 300)).toMatchObject({ ours: 100, peer: 300, met: false });
});

it('gives no verdict below the size that a target is for', () => {
	expect(race(3000, 1, 300)).toMatchObject({ target: null, met: null });
	expect(judge('Weight', 300, { ours: 46, unit: 'kB' }, anySize(atMost(45, 'kB'))).met).toBe(false);
});

it('refuses a figure that comes from no samples', () => {
	expect(() => race(30_000, median([]), 1)).toThrow('no samples');
});

it('takes percentiles by rank', () => {
	const samples = Array.from({ length: 100 }, (_, n) => 100 - n);
	expect([median(samples), p95(samples), median([9, 100, 10])]).toEqual([50, 95, 10]);
});

it('counts a row that could not run as neither met nor missed', () => {
	const table = toTable([race(30_000, 1, 3), race(30_000, 2, 3), notRun('Load', 1, 'no nginx')]);
	expect(table).toContain('Not run: no nginx');
	expect(table).toContain('1 met, 1 missed, 1 not run.');
});

it.each([
	[['--only', 'speed'], 'Choose from search, heap'],
	[['--sizes', '3k'], '--sizes takes numbers of cards'],
	[['--sizes', '60000'], 'to 50000'],
	[['--fast'], 'Usage:'],
])('says what is wrong with %j', (args, message) => {
	expect(() => readCommand(args, ['search', 'heap'])).toThrow(message);
});
