import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { notRun, type Options, type Row } from '../row.ts';
import { missingPrograms } from '../server/daemons.ts';
import { block, type Stack, withStack } from '../server/stack.ts';
import { type Publisher, SLUG, stageEditions } from './editions.ts';
import { POINTER_MS, STALE, stalePageRows } from './stale-pages.ts';
import { parameter, revisionOf } from './verify.ts';
import { type Addresses, type Answer, total, underLoad, wrk } from './wrk.ts';

const SOUND = 'Many visitors: errors and mixed revisions';
const POOLS = 'Many visitors: requests answered by the first PHP pool';
const REACH = 'Many visitors: requests for cards that reach PHP';

/** Too many for a page to carry, so that visitors need the cards' own address. */
const FEWEST_CARDS = 3000;

type Trial = Awaited<ReturnType<typeof runTrial>>;
type Figures = Omit<Row, 'cards' | 'peer' | 'peerName'> & Partial<Row>;

/** Visitors come while revisions are published: first straight to PHP, then through nginx's cache. */
export async function loadRows({ sizes, quick }: Options): Promise<Row[]> {
	const cards = quick ? FEWEST_CARDS : Math.max(FEWEST_CARDS, ...sizes);
	const missing = [...missingPrograms(), ...(wrk ? [] : ['wrk'])];
	if (missing.length) {
		return [SOUND, POOLS, REACH, ...STALE].map((name) =>
			notRun(name, cards, `needs ${missing.join(', ')}`),
		);
	}
	return withStack(async (stack) => {
		const publisher = await stageEditions(stack.transport, cards);
		const addresses = {
			page: await stack.site.createPage(block(SLUG)),
			current: `${stack.url}/?kingdom_builder=current&database=${SLUG}`,
			oldest: (await publisher.publishNext()).cardsUrl,
		};
		const seconds = quick ? 0 : 5;
		const direct = await runTrial(stack, publisher, addresses, seconds);
		await stack.turnCacheOn();
		const cached = await runTrial(stack, publisher, addresses, seconds);

		const figures = [
			...trialRows(direct, 'no cache'),
			poolRow(direct),
			...trialRows(cached, 'cached'),
			...cacheRows(cached),
		];
		return [
			...figures.map((row) => ({ cards, peer: null, peerName: null, ...row })),
			...(await stalePageRows(stack, publisher, cards)),
		];
	});
}

async function runTrial(stack: Stack, publisher: Publisher, addresses: Addresses, seconds: number) {
	const before = { answered: stack.answered(), logged: stack.logged().length };
	const load = await underLoad(stack.workDir, addresses, async () => {
		const end = performance.now() + seconds * 1000;
		do {
			await sleep(250);
			await publisher.publishNext();
		} while (performance.now() < end);
		// Time for visitors to meet the last one.
		await sleep(POINTER_MS);
	});

	// Visitors got the same few bodies, and a large one is slow to check.
	const checked = new Map<string, string | null>();
	const check = ({ path, status, body }: Answer) => {
		if (status !== 200) return null;
		const text = body();
		const key = path + createHash('sha256').update(text).digest('hex');
		if (!checked.has(key)) checked.set(key, revisionOf(path, text, publisher.published));
		return checked.get(key);
	};
	const answers = load.answers.map((answer) => ({ ...answer, revision: check(answer) }));
	const logged = stack.logged().slice(before.logged);
	for (const line of logged) console.error(line);
	return {
		...load,
		answers,
		faults: load.broken + logged.length + total(answers.filter(({ revision }) => !revision)),
		pools: stack.answered().map((lines, pool) => lines.slice(before.answered[pool].length)),
	};
}

const asking = (what: string, { answers }: Trial) =>
	answers.filter(({ path }) => parameter(path, 'kingdom_builder') === what);

/** The lines of a pool's log that answered one of the two public addresses. */
const answering = (what: string, lines: string[]) =>
	lines.filter((line) => line.startsWith(`200 kingdom_builder=${what}&`));

function trialRows(trial: Trial, label: string): Figures[] {
	const requests = total(trial.answers);
	const revisions = new Set(asking('cards', trial).map(({ revision }) => revision)).size;
	return [
		{
			name: `${SOUND}, ${label}`,
			ours: trial.faults,
			unit: 'faults',
			target: `None, in ${requests} answers from ${revisions} revisions`,
			// Visitors who never saw the cards change would have shown nothing.
			met: trial.faults === 0 && revisions > 1,
		},
		{
			name: `Many visitors: throughput, ${label}`,
			ours: requests / trial.seconds,
			unit: 'requests/s',
			target: null,
			met: null,
		},
	];
}

function poolRow({ pools }: Trial): Figures {
	const [first, second] = pools.map((lines) => answering('cards', lines));
	return {
		name: POOLS,
		ours: pools[0].length,
		peer: pools[1].length,
		peerName: 'the second pool',
		unit: 'requests',
		target: 'Both answer, with the cards of one database',
		met: first.some((line) => second.includes(line)),
	};
}

function cacheRows(trial: Trial): Figures[] {
	const [cards, current] = ['cards', 'current'].map((what) => answering(what, trial.pools.flat()));
	const asked = total(asking('cards', trial));
	const shared = { peerName: 'made by visitors', unit: 'requests' };
	return [
		{
			...shared,
			name: REACH,
			ours: cards.length,
			peer: asked,
			target: 'Only the first for each revision',
			met: cards.length > 0 && new Set(cards).size === cards.length && asked > cards.length,
		},
		{
			...shared,
			name: 'Many visitors: requests for the current revision that reach PHP',
			ours: current.length,
			peer: total(asking('current', trial)),
			target: 'At most one a second',
			met: current.length > 0 && current.length <= Math.ceil(trial.seconds),
		},
	];
}
