import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { BROWSER_FLAGS, findLightBrowser } from '../../tools/browser.ts';
import { SIZE_LIMITS } from '../../tools/package/limits.ts';
import { anySize, atMost, faster, inTurn, judge, median, SMALL_SIZE } from '../judge.ts';
import { notRun, type Row } from '../row.ts';
import { DESKTOP, PHONE, type Stage } from '../stage.ts';
import { naiveFilter } from '../typing.ts';
import { Visit } from './visit.ts';

/** Some of the first cards have it, and some do not. */
export const FIRST_QUERY = 'heal';

const CHUNK = /\/build\/chunks\//;

export async function navigationRows(stage: Stage): Promise<Row[]> {
	const rows = [];
	for (const size of stage.options.sizes) {
		const pages = await stage.pages(size);
		const found = naiveFilter(pages.cards)(FIRST_QUERY).length;
		const runners = [pages.ours, pages.peer].map((address) => ({
			address,
			first: [] as number[],
			whole: [] as number[],
		}));
		for (
			let round = 0;
			round < stage.times(size === stage.largest || size === SMALL_SIZE ? 7 : 3);
			round++
		) {
			for (const { address, first, whole } of inTurn(runners, round)) {
				const visit = await stage.visit();
				await visit.page.addInitScript((count) => {
					Object.assign(window, { whole: probe.showing(count) });
				}, found);
				first.push(await visit.firstUse(address, FIRST_QUERY));
				whole.push(await visit.page.evaluate<number>('whole'));
				await visit.close();
			}
		}
		const [ours, peer] = runners;
		const compare = (key: 'first' | 'whole') => ({
			ours: median(ours[key]),
			peer: median(peer[key]),
			peerName: 'DataTables',
			unit: 'ms',
		});
		const target = size === SMALL_SIZE ? anySize(faster(1)) : faster(2);
		rows.push(
			judge('Navigation to a list that responds', size, compare('first'), target),
			judge('Navigation to a search of every card', size, compare('whole')),
		);
	}
	return rows;
}

/** What a page has asked for by the time that a search answers. */
async function weigh(stage: Stage, withChunks: boolean) {
	const visit = await stage.visit();
	const { page } = visit;
	if (!withChunks) await page.route(CHUNK, (route) => route.abort());
	const ready = await visit.firstUse((await stage.pages(stage.largest)).ours, FIRST_QUERY);
	await page.waitForLoadState();
	const files = [];
	for (const { address, startTime } of await page.evaluate(() => probe.resources())) {
		if (!/\.(m?js|css)$/.test(new URL(address).pathname)) continue;
		if (!withChunks && CHUNK.test(address)) continue;
		files.push({ address, startTime, text: await (await fetch(address)).text() });
	}
	const ours = files.filter(
		({ address, startTime }) => address.includes('/plugins/') && startTime < ready,
	);
	assert.ok(ours.length, 'The page loaded no script of the plugin.');
	const inline = await page.locator('style[id^=kingdom], script[id^=kingdom]').allTextContents();
	const texts = [...ours.map(({ text }) => text), ...inline.filter(Boolean)];
	const weight = texts.reduce((sum, text) => sum + gzipSync(text).length, 0) / 1000;
	const react = files.filter(({ text }) => /react\.(transitional\.)?element/.test(text)).length;
	await visit.close();
	return { weight, react };
}

export async function scriptRows(stage: Stage): Promise<Row[]> {
	const size = stage.largest;
	const [needed, asked] = [await weigh(stage, false), await weigh(stage, true)];
	return [
		judge(
			'Scripts and styles before first use, gzipped',
			size,
			{ ours: asked.weight, unit: 'kB' },
			anySize(atMost(SIZE_LIMITS.firstBundle / 1000, 'kB')),
		),
		judge('Of those, what first use waits for', size, { ours: needed.weight, unit: 'kB' }),
		judge('Scripts that hold React', size, { ours: asked.react, unit: '' }, anySize(atMost(0, ''))),
	];
}

/** The worse of a desktop and a phone. Requests are delayed, so that each stage is painted. */
export async function shiftRows(stage: Stage): Promise<Row[]> {
	const rows = [];
	for (const size of stage.options.sizes) {
		const { ours } = await stage.pages(size);
		const shifts = [];
		for (const device of [DESKTOP, PHONE]) {
			const visit = await stage.visit(device);
			await visit.throttle(1, { latency: 150, kilobits: 200_000 });
			await visit.page.goto(ours);
			await visit.page.evaluate((count) => probe.showing(count), size);
			await visit.page.waitForTimeout(stage.times(500, 100));
			shifts.push(await visit.page.evaluate(() => probe.shifted()));
			await visit.close();
		}
		const target = anySize({ words: 'Under 0.02', holds: (shift) => shift < 0.02 });
		const figures = { ours: Math.max(...shifts), unit: '' };
		rows.push(judge('Layout shift while loading', size, figures, target));
	}
	return rows;
}

/** Uses a profile on disk, as visitors do: a private window's cache refuses large entries. */
export async function repeatRows(stage: Stage): Promise<Row[]> {
	const name = 'Repeat visit: cards downloaded';
	const size = stage.largest;
	const { ours } = await stage.pages(size);
	const profile = mkdtempSync(join(tmpdir(), 'kb-profile-'));
	const visitOnce = async (): Promise<number> => {
		const context = await chromium.launchPersistentContext(profile, {
			...DESKTOP,
			executablePath: findLightBrowser(),
			args: [...BROWSER_FLAGS, '--disable-gpu'],
		});
		try {
			const { page } = await (await Visit.start(context)).open(ours, size);
			await page.waitForLoadState('networkidle');
			return (await page.evaluate(() => probe.resources()))
				.filter(({ address }) => address.includes('kingdom_builder=cards'))
				.reduce((sum, { transferSize }) => sum + transferSize / 1000, 0);
		} finally {
			await context.close();
		}
	};
	try {
		const first = await visitOnce();
		if (!first) return [notRun(name, size, 'so few cards come in the page itself')];
		const figures = { ours: await visitOnce(), peer: first, peerName: 'First visit', unit: 'kB' };
		return [judge(name, size, figures, anySize(atMost(0, 'kB')))];
	} finally {
		rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
	}
}
