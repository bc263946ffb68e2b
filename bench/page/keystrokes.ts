import { atMost, faster, inTurn, judge, median, p95 } from '../judge.ts';
import type { Row } from '../row.ts';
import type { Stage } from '../stage.ts';
import { naiveFilter, PHRASES } from '../typing.ts';
import type { Visit } from './visit.ts';

/** Lets a key's frame leave the compositor before the next key, as it does for the fastest typist. */
const BETWEEN_KEYS_MS = 25;

interface Typist {
	visit: Visit;
	times: number[];
	work: number[];
}

/** Types with real key events. A key is done when the page shows as many cards as `count` says. */
async function type(typist: Typist, phrase: string, count: (query: string) => number) {
	const { visit, times, work } = typist;
	const { page } = visit;
	await page.evaluate(async (all) => {
		probe.searchBox().focus();
		probe.enter('');
		await probe.showing(all);
	}, count(''));
	for (const [at, key] of [...phrase].entries()) {
		await page.evaluate((found) => probe.awaitKey(found), count(phrase.slice(0, at + 1)));
		await page.waitForTimeout(BETWEEN_KEYS_MS);
		let time = 0;
		const busy = await visit.work(async () => {
			await page.keyboard.press(key);
			time = await page.evaluate(() => probe.keyTime());
		});
		if (key === ' ') continue;
		times.push(time);
		work.push(busy);
	}
}

export async function keystrokeRows(stage: Stage): Promise<Row[]> {
	const rows = [];
	for (const size of stage.options.sizes) {
		const pages = await stage.pages(size);
		const naive = naiveFilter(pages.cards);
		const counts = new Map<string, number>();
		const count = (query: string) =>
			counts.get(query) ?? counts.set(query, naive(query).length).get(query)!;
		const typists: Typist[] = [];
		for (const address of [pages.ours, pages.peer]) {
			typists.push({ visit: await (await stage.visit()).open(address, size), times: [], work: [] });
		}
		const [ours, peer] = typists;
		if (!stage.options.quick) await ours.visit.settle();

		const phrases = PHRASES.slice(0, stage.times(size === stage.largest ? PHRASES.length : 5));
		for (const [round, phrase] of phrases.entries()) {
			for (const typist of inTurn(typists, round)) await type(typist, phrase, count);
		}
		const compare = (figure: (samples: number[]) => number, key: 'times' | 'work') => ({
			ours: figure(ours[key]),
			peer: figure(peer[key]),
			peerName: 'DataTables',
			unit: 'ms',
		});
		rows.push(
			judge('Keystroke to painted list, median', size, compare(median, 'times'), faster(3)),
			judge('Keystroke to painted list, p95', size, compare(p95, 'times'), faster(2)),
			judge('Main-thread work a keystroke', size, compare(median, 'work'), atMost(16, 'ms')),
		);

		if (size === stage.largest) {
			const slowed: Typist = { visit: ours.visit, times: [], work: [] };
			await slowed.visit.throttle(4);
			for (const phrase of phrases.slice(0, 6)) await type(slowed, phrase, count);
			const figures = { ours: median(slowed.work), unit: 'ms' };
			rows.push(judge('Main-thread work a keystroke, CPU ÷ 4', size, figures, atMost(50, 'ms')));
		}
		await stage.closeVisits();
	}
	return rows;
}
