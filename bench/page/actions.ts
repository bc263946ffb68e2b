import type { Page } from 'playwright-core';
import { anySize, inTurn, judge, median, SMALL_SIZE, type Target } from '../judge.ts';
import type { Row } from '../row.ts';
import type { Stage } from '../stage.ts';
import { PHRASES } from '../typing.ts';
import { pause, Typist } from './typist.ts';

/** So many rows are always in view. */
export const ROWS = 8;

/** Gets ready for the nth action, and returns the part to be measured. */
type Action = (page: Page, nth: number) => Promise<() => Promise<unknown>>;

/**
 * Clicks a part of a row with the mouse, and waits until `shows` is painted in that row.
 *
 * @param event The one on which the builder acts, and from which the click is timed.
 */
const click =
	(part: string, event: string, shows: (nth: number) => [selector: string, text: string]): Action =>
	async (page, nth) => {
		const row = page.locator('kb-card-list [data-id]').nth(nth % ROWS);
		const id = await row.getAttribute('id');
		const { x, y, width, height } = (await row.locator(part).boundingBox())!;
		await page.mouse.move(x + width / 2, y + height / 2);
		const [selector, text] = shows(nth);
		await page.evaluate(
			([start, path, part]) => {
				probe.time(start, () => probe.scroller().querySelector(path)?.textContent!.includes(part));
				return probe.painted();
			},
			[event, `#${id}${selector}`, text],
		);
		await page.waitForTimeout(pause(nth));
		return async () => {
			await page.mouse.down();
			await page.mouse.up();
			await page.evaluate(() => probe.timeTaken());
		};
	};

/** Jumps about the whole list, so that every row in view is new. */
const scroll: Action = async (page, nth) => () =>
	page.evaluate(
		(share) => {
			const list = probe.scroller();
			const firstId = () => list.querySelector('[data-id]')!.id;
			const before = firstId();
			list.scrollTop = share * (list.scrollHeight - list.clientHeight);
			return probe.painted(() => firstId() !== before);
		},
		((nth + 1) * 0.382) % 1,
	);

export const add = click('[data-action=add]', 'pointerup', (nth) => [
	' .count',
	`${Math.floor(nth / ROWS) + 1}`,
]);

const ACTIONS: Record<string, Action> = {
	Scroll: scroll,
	'Select a card': click('.main', 'pointerdown', () => ['[aria-selected=true]', '']),
	'Add to army': add,
};

const NO_DEARER: Target = { words: 'Within 1.5×', holds: (ours, base) => ours <= base * 1.5 };
const QUICKER = anySize({ words: 'Within 0.75×', holds: (ours, key) => ours <= key * 0.75 });
const NO_MORE = anySize({ words: 'No more', holds: (ours, base) => ours <= base });

export async function actionRows(stage: Stage): Promise<Row[]> {
	const players = [];
	for (const size of new Set([SMALL_SIZE, ...stage.options.sizes])) {
		const { ours } = await stage.pages(size);
		players.push({ size, visit: await (await stage.visit()).open(ours, size), work: [0] });
	}
	const [base, ...others] = players;
	const compared = others.length ? others : [base];
	const peerName = `${SMALL_SIZE} cards`;
	const small = await stage.pages(SMALL_SIZE);
	const typist = stage.options.quick
		? undefined
		: new Typist(await (await stage.visit()).open(small.peer, SMALL_SIZE), small.cards);
	if (!stage.options.quick) await players.at(-1)!.visit.settle();

	const rows = [];
	for (const [name, action] of Object.entries(ACTIONS)) {
		for (const player of players) player.work = [];
		const rival = action === scroll ? undefined : typist;
		const times = [];
		if (rival) Object.assign(rival, { times: [], work: [] });
		for (let nth = 0; nth < stage.times(24, 3); nth++) {
			for (const { visit, work } of inTurn(players, nth)) {
				work.push(await visit.work(await action(visit.page, nth)));
			}
			if (!rival) continue;
			times.push(await base.visit.page.evaluate(() => probe.timeTaken()));
			if (nth % 4 === 0) await rival.type(PHRASES[nth / 4]);
		}
		if (rival) {
			const against = (ours: number[], keys: number[]) => ({
				ours: median(ours),
				peer: median(keys),
				peerName: 'A key in DataTables',
				unit: 'ms',
			});
			rows.push(
				judge(`${name}: click to paint`, SMALL_SIZE, against(times, rival.times), QUICKER),
				judge(`${name}: main-thread work`, SMALL_SIZE, against(base.work, rival.work), QUICKER),
			);
		}
		for (const { size, work } of compared) {
			const figures = { ours: median(work), peer: median(base.work), peerName, unit: 'ms' };
			rows.push(judge(`${name}: main-thread work`, size, figures, NO_DEARER));
		}
		if (action !== scroll) continue;

		const count = (page: Page) => page.evaluate(() => probe.elements(probe.scroller()).length);
		const peer = await count(base.visit.page);
		for (const { size, visit } of compared) {
			const figures = { ours: await count(visit.page), peer, peerName, unit: '' };
			rows.push(judge('Elements in the list after scrolling', size, figures, NO_MORE));
		}
		for (const { visit } of players) {
			await visit.page.evaluate(() => (probe.scroller().scrollTo(0, 0), probe.painted()));
		}
	}
	return rows;
}
