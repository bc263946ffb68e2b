import { expect, it } from 'vitest';
import { apiStats } from './api.ts';
import { averageEv, report } from './metrics.ts';

const hero = (handle, rank, scores, key = 'handle') => ({
	[key]: handle,
	stats: { rank },
	games: scores.map((score) => ({ score })),
});
/** Alice has 600 in two tournaments. Merged with the other's, it would be 1,511 in six: 251.83. */
const heroes = (key) => [
	hero('alice_eth', 9, [100, 211, 250, 350], key),
	hero('@Alice', 4, [400, 0, 200], key),
];
const SCORES = { scores: '*.games.*.score' };
const ev = (reply, paths, handle = 'alice') => {
	const stats = apiStats(reply, paths, handle);
	return stats && averageEv(stats);
};

it.each([
	['no handle is chosen', heroes(), SCORES],
	['the handle is chosen after the scores', heroes(), { ...SCORES, handle: '*.handle' }],
	['the scores start from the item', heroes(), { scores: 'games.*.score', handle: '*.handle' }],
	['the scores were taken from the first item', heroes(), { scores: '0.games.*.score' }],
	['the handles have an unusual name', heroes('x'), SCORES],
	['the list repeats her', [...heroes(), heroes()[1], hero('alice', 4, [1])], SCORES],
	[
		'the reply repeats the search',
		{ name: 'alice', hits: heroes() },
		{ scores: 'hits.*.games.*.score' },
	],
	[
		'the list is in groups',
		heroes().map((one) => ({ all: [one] })),
		{ scores: '*.all.*.games.*.score' },
	],
	['the heroes are under their ids', { ...heroes() }, { ...SCORES, handle: '*.handle' }],
	[
		'another hero has her handle for a name',
		[
			{ name: 'Alice', ...heroes()[0] },
			{ name: 'A.', ...heroes()[1] },
		],
		SCORES,
	],
	[
		'each item is one tournament',
		[
			['alice', 400],
			['alice_eth', 50],
			['alice', 0],
			['alice', 200],
		].map(([handle, score]) => ({ handle, score })),
		{ scores: '*.score' },
	],
	[
		'the reply is hers and lists rivals',
		{ ...heroes()[1], rivals: [heroes()[0]] },
		{ scores: 'games.*.score' },
	],
	[
		'the reply lacks her handle and lists rivals',
		{ games: heroes()[1].games, rivals: [heroes()[0]] },
		{ scores: 'games.*.score' },
	],
	[
		'the reply has her name, and each tournament’s winner',
		{
			name: 'A.',
			games: [
				[400, 'alice'],
				[0, 'bob'],
				[200, 'cy'],
			].map(([score, winner]) => ({ score, winner })),
		},
		{ name: 'name', scores: 'games.*.score' },
	],
	[
		'the reply is a list of her named tournaments',
		[400, 0, 200].map((score, place) => ({ name: `Main ${place}`, score })),
		{ scores: '*.score' },
	],
])('gives one hero’s EV when %s', (_, reply, paths) => {
	expect(ev(reply, paths)).toBe(300);
});

it('takes no near miss for the card', () => {
	const misses = [
		ev(heroes().slice(0, 1), SCORES),
		ev(heroes(), SCORES, 'ali'),
		ev(heroes('x'), SCORES, 'ali'),
		ev(heroes('x'), { ...SCORES, name: '*.x' }, 'bob'),
		ev(heroes()[0], { handle: 'handle' }),
	];
	expect(misses).toStrictEqual(Array(5).fill(undefined));
});

it('keeps the rows that were chosen before the handle was', () => {
	const metrics = ['hits.*.stats.rank', 'stats.rank', 'season'].map((path) => ({
		kind: 'field',
		path,
		label: path,
	}));
	const stats = apiStats({ season: 3, hits: heroes() }, { handle: 'hits.*.handle' }, 'alice');
	const { rows } = report(
		'alice',
		{ answer: { stats, source: 'S', time: 0 }, failures: [] },
		metrics,
		0,
	);
	expect(rows.map(({ value }) => value)).toEqual(['4', '4', '3']);
});

it('does not merge cards that are under keys of their own', () => {
	const heroes = {
		7: { handle: 'alice_eth', games: [100, 5] },
		9: { handle: 'alice', games: [400, 0, 200] },
	};
	const of = (handle) => apiStats({ heroes }, { scores: 'heroes.*.games.*' }, handle);
	expect([averageEv(of('alice')), of('bob')]).toEqual([300, undefined]);
});
