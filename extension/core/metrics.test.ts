import { expect, it } from 'vitest';
import { apiStats } from './api.ts';
import { averageEv, PRESET_METRICS, recentAverage, report } from './metrics.ts';
import { readStatsSheet } from './stats-sheet.ts';

const DAY = 86_400_000;
const NOW = new Date(2026, 2, 22, 12).getTime();
const stats = (points, more = {}, ages = []) => ({
	name: '',
	scores: points.map((score, place) => ({
		points: score,
		time: place in ages ? NOW - ages[place] * DAY : null,
	})),
	totalPoints: null,
	averages: {},
	fields: [],
	...more,
});

it('divides total points by the tournaments with a score above zero', () => {
	expect(averageEv(stats([100, 0, null, 50]))).toBe(75);
	expect(averageEv(stats([100, -20]))).toBe(80);
	expect(averageEv(stats([100, 0, 50], { totalPoints: 400 }))).toBe(200);
	expect(averageEv(stats([0, null], { totalPoints: 400 }))).toBeNull();
	expect(averageEv(stats([]))).toBeNull();
});

it('gives the EV of the window, which leaves out zeros, unless the source has the figure', () => {
	const dated = stats([999, 10, 0, null, 50, 999], {}, [-1, 0, 6.9, 1, 7]);
	expect([recentAverage(dated, 7, NOW), recentAverage(dated, 14, NOW)]).toEqual([10, 30]);
	expect(recentAverage(stats([0, 80], {}, [1, 9]), 7, NOW)).toBeNull();
	expect(recentAverage({ ...dated, averages: { 7: 0 } }, 7, NOW)).toBe(0);
	expect(recentAverage(stats([5]), 21, NOW)).toBeNull();
});

it('reports from a sheet, whose columns stand in for an API’s fields', async () => {
	const csv =
		'Handle;Date;Points;21-day average;Win rate\n@Al;2026-03-22;10,5;;\nbo;2026-03-22;1;;\nal;2026-03-15;20;7;55%\n';
	const lookUp = await readStatsSheet(new TextEncoder().encode(csv));
	const fields = [
		{ kind: 'field', path: 'stats.win_rate', label: 'Win rate' },
		{ kind: 'field', path: 'rank', label: 'Rank' },
	];
	const finding = {
		answer: { stats: lookUp('AL'), source: 'S', time: NOW },
		unknown: false,
		failures: [],
	};
	const { rows } = report('AL', finding, [...PRESET_METRICS, ...fields], NOW);
	expect(rows.map(({ value }) => value)).toEqual(['15.25', '10.5', '15.25', '7', '55%', 'no data']);
	expect(lookUp('cy')).toBeUndefined();
	await expect(readStatsSheet(new TextEncoder().encode('Name,Score\na,1'))).rejects.toThrow(
		'no Handle column',
	);
});

it('says why there is no average when no date can be read', () => {
	const notes = (own, metrics = PRESET_METRICS) =>
		report('a', { answer: { stats: own, source: 'S', time: NOW }, failures: [] }, metrics, NOW)
			.notes;
	expect(notes(stats([5]))).toEqual([expect.stringContaining('dates such as')]);
	const others = [
		notes(stats([5], {}, [90])),
		notes(stats([null])),
		notes(stats([5]), [{ kind: 'ev' }]),
	];
	expect(others.flat()).toEqual([]);
});

it('shows any path in an API’s reply, and no namesake for a missing one', () => {
	const own = apiStats({ games: [{ score: 5 }, { score: 8 }], team: { rank: 2 } }, {}, 'a');
	const metrics = ['games.1.score', 'games.*.score', 'stats.rank'].map((path) => ({
		kind: 'field',
		path,
		label: 'Rank',
	}));
	const { rows } = report(
		'a',
		{ answer: { stats: own, source: 'S', time: NOW }, failures: [] },
		metrics,
		NOW,
	);
	expect(rows.map(({ value }) => value)).toEqual(['8', '5, 8', 'no data']);
});
