import { expect, it } from 'vitest';
import { averageEv, recentAverage, report } from './metrics.ts';
import { readStatsSheet } from './stats-sheet.ts';

const alice = async (text) => (await readStatsSheet(new TextEncoder().encode(text)))('alice');

it.each([
	'Season 3,,,\nHandle,Main 85,Main 84,Main 83\nbob,1,2,3\nalice,400,0,200',
	',,,,\nName,Hero handle,85,84,83\nAlice,@Alice,400,0,200',
	'Hero,Stars,Rank 85,Last 4,Avg 6,T1,T2,T3,T4\nalice,7,12,999,999,400,0,200,',
	'Who;Spring;Summer;Autumn\r\nHandle;Spring Cup;Summer Open;Tournament C\r\nalice;399,5;0;200,5\r\n',
	'Handle,Score,Week 1,Week 2,Week 3\nalice,600,400,DNP,200\nbob,3,1,1,1',
	'Scores\n\nHandle,Date,Score,Season 1\nalice,2026-03-01,400,9\nalice,2026-03-08,0,9\nalice,2026-03-15,200,9',
	'Handle,Score,Season 1,Season 2\nalice,400,9,9\nalice,0,9,9\nalice,200,9,9',
	'Handle,Stars,Price,Main 12,Elite 3,Week one\nalice,7,0.25,400,0,200',
	'Handle,Main 1,Main 2,Week change,Followers 2026,Volume 24,% L5\nalice,400,200,3,9000,5,80',
	'[{"handle":"alice","Main 1":400,"Main 2":0,"Main 3":200}]',
])('finds an EV of 600 / 2 in %j', async (text) => {
	expect(averageEv(await alice(text))).toBe(300);
});

it.each([
	'Scores\nHandle,2026-03-20,Main 2 (2026-03-17),2026-03-10\nalice,400,0,200',
	',2026-03-20,2026-03-17,2026-03-10\nHandle,Main 3,Main 2,Main 1\nalice,400,0,200',
])('dates each tournament by its header or the cell above, in %j', async (text) => {
	const stats = await alice(text);
	const now = new Date(2026, 2, 22, 12).getTime();
	expect([7, 14].map((days) => recentAverage(stats, days, now))).toEqual([400, 300]);
});

it('takes no other figure for a score, and says what is missing', async () => {
	const stats = await alice('Handle,Rank,Followers,Average 7\nalice,4,900,55');
	expect([averageEv(stats), stats.averages[7]]).toEqual([null, 55]);
	expect(stats.whyNoScores).toContain('“Tournament 1”');
});

it('says which columns it counted, and which it did not', async () => {
	const stats = await alice('Handle,Stars,Main 12,Elite,Week one,Price\nalice,7,400,90,200,0.25');
	const { rows, notes } = report(
		'alice',
		{ answer: { stats, source: 'S', time: 0 }, failures: [] },
		[{ kind: 'ev' }],
		0,
	);
	expect([rows[0].value, notes]).toEqual(['300', ['Tournaments counted (2): Main 12, Week one.']]);
	expect(stats.uncountedColumns).toEqual(['Stars', 'Elite', 'Price']);
});
