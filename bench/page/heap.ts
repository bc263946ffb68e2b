import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { atMost, judge } from '../judge.ts';
import type { Row } from '../row.ts';
import type { Stage } from '../stage.ts';
import { keystrokesOf, PHRASES } from '../typing.ts';

const QUERIES = PHRASES.flatMap(keystrokesOf);

/** Searches, scrolls, selects, adds and removes in turn. Returns how many cards it added. */
function play(page: Page, actions: number): Promise<number> {
	return page.evaluate(
		async ([queries, count]) => {
			const list = probe.scroller();
			const press = (selector: string) => list.querySelector<HTMLElement>(selector)?.click();
			const chosen = '[aria-selected=true]';
			let added = 0;
			const steps = [
				(round: number) => probe.enter(queries[round % queries.length]),
				(round: number) => list.scrollTo(0, (round % 7) * 300),
				() => press('[data-id] .main'),
				() => press(`${chosen} [data-action=add]`),
				() => {
					added += Number(list.querySelector(`${chosen} .count`)?.textContent ?? 0);
					press(`${chosen} [data-action=remove]`);
				},
			];
			for (let done = 0; done < count; done++) {
				steps[done % steps.length](Math.floor(done / steps.length));
				await (done % 50 === 1 ? probe.painted() : probe.task());
			}
			probe.enter('');
			// Saving, and the work that waits for a pause, finish meanwhile.
			await new Promise((resolve) => setTimeout(resolve, 500));
			return added;
		},
		[QUERIES, actions] as const,
	);
}

export async function heapRows(stage: Stage): Promise<Row[]> {
	const rows = [];
	for (const size of stage.options.sizes) {
		const pages = await stage.pages(size);
		const visits = [];
		for (const address of [pages.ours, pages.peer]) {
			visits.push(await (await stage.visit()).open(address, size));
		}
		if (!stage.options.quick) await visits[0].settle();
		const heaps = [];
		for (const visit of visits) {
			await visit.page.evaluate(
				async (queries) => {
					for (const query of queries) await (probe.enter(query), probe.painted());
				},
				QUERIES.slice(0, 20),
			);
			heaps.push(await visit.heap());
		}
		const figures = { ours: heaps[0], peer: heaps[1], peerName: 'DataTables', unit: 'MB' };
		const below = { words: 'Below', holds: (ours: number, peer: number) => ours < peer };
		rows.push(judge('JS heap after 20 keystrokes', size, figures, below));

		if (size === stage.largest) {
			const [visit, peer] = visits;
			await peer.close();
			// The first actions compile code and fill the undo history and the caches, all bounded.
			await play(visit.page, stage.times(1000, 25));
			const before = await visit.heap();
			const actions = stage.times(5000, 100);
			assert.ok(await play(visit.page, actions), 'The actions added no card.');
			const name = `JS heap growth over ${actions.toLocaleString('en')} actions`;
			const growth = { ours: (await visit.heap()) - before, unit: 'MB' };
			rows.push(judge(name, size, growth, atMost(1, 'MB')));
		}
		await stage.closeVisits();
	}
	return rows;
}
