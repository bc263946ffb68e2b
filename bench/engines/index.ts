import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { byName } from '../../core/cards/order.ts';
import { bundle } from '../bundle.ts';
import { makeCards } from '../cards.ts';
import { faster, inTurn, judge, median, p95 } from '../judge.ts';
import type { Row } from '../row.ts';
import type { Stage } from '../stage.ts';
import { keystrokesOf, PHRASES } from '../typing.ts';
import type { EngineName } from './engines.ts';

declare const engine: typeof import('./in-page.ts');

/** An isolated page has a clock that ticks in 5 µs rather than 100. */
const ISOLATED = {
	'Cross-Origin-Opener-Policy': 'same-origin',
	'Cross-Origin-Embedder-Policy': 'require-corp',
};
const WARM_UP = keystrokesOf('frozen lancer');
const COLD_KEYSTROKES = 15;

let script: string | undefined;

const cardsAsJson = (size: number): string => JSON.stringify(makeCards(size).sort(byName));

/** Each engine has a page of its own, so that none collects another's garbage. No server is asked. */
async function openPage(stage: Stage, cards: string): Promise<Page> {
	const page = await (await stage.profile()).newPage();
	await page.route('**/*', (route) =>
		route.request().url().endsWith('.json')
			? route.fulfill({ contentType: 'application/json', body: cards })
			: route.fulfill({ contentType: 'text/html', headers: ISOLATED, body: '<!doctype html>' }),
	);
	await page.goto('https://engines.test/');
	await page.addScriptTag({ content: (script ??= bundle('engines/in-page.ts', 'engine')) });
	await page.evaluate(() => engine.load());
	return page;
}

const index = (page: Page, name: EngineName) => page.evaluate((one) => engine.index(one), name);
const type = (page: Page, queries: string[]) => page.evaluate((all) => engine.type(all), queries);

/** Ours must be right. The peers match by rules of their own, but must find something. */
async function check(page: Page, name: EngineName): Promise<void> {
	if (name === 'ours' || name === 'counting') await page.evaluate(() => engine.check());
	else assert.ok(await page.evaluate(() => engine.found()), `${name} found nothing.`);
}

export async function searchRows(stage: Stage): Promise<Row[]> {
	const rows = [];
	for (const size of stage.options.sizes) {
		const cards = cardsAsJson(size);
		const runners = [];
		for (const name of ['counting', 'ItemsJS', 'uFuzzy'] as const) {
			const page = await openPage(stage, cards);
			await index(page, name);
			await type(page, WARM_UP);
			runners.push({ name, page, times: [] as number[] });
		}
		for (const [round, phrase] of PHRASES.slice(0, stage.times(PHRASES.length, 2)).entries()) {
			for (const { name, page, times } of inTurn(runners, round)) {
				times.push(...(await type(page, keystrokesOf(phrase))));
				await check(page, name);
			}
		}
		const [ours, ...peers] = runners;
		for (const { name, times } of peers) {
			const figures = { ours: p95(ours.times), peer: p95(times), peerName: name, unit: 'ms' };
			const target = faster(name === 'ItemsJS' ? 30 : 1);
			rows.push(judge('Text search with every facet count, p95', size, figures, target));
		}
		await stage.closeVisits();
	}
	return rows;
}

export async function coldRows(stage: Stage): Promise<Row[]> {
	const queries = PHRASES.flatMap(keystrokesOf).slice(0, COLD_KEYSTROKES);
	const rows = [];
	for (const size of stage.options.sizes) {
		const cards = cardsAsJson(size);
		const names = ['ours', 'FlexSearch', 'MiniSearch', 'Fuse'] as const;
		const runners = names.map((name) => ({ name, times: [] as number[] }));
		for (let round = 0; round < stage.times(3); round++) {
			for (const { name, times } of inTurn(runners, round)) {
				const page = await openPage(stage, cards);
				const parts = [await index(page, name), ...(await type(page, queries))];
				times.push(parts.reduce((sum, part) => sum + part));
				await check(page, name);
				await stage.closeVisits();
			}
		}
		const [ours, ...peers] = runners;
		for (const { name, times } of peers) {
			const figures = { ours: median(ours.times), peer: median(times), peerName: name, unit: 'ms' };
			rows.push(judge('From cold: index and 15 keystrokes', size, figures, faster(3)));
		}
	}
	return rows;
}
