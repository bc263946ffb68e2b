import type { Page } from 'playwright-core';
import { anySize, inTurn, judge, median, type Target } from '../judge.ts';
import type { Row } from '../row.ts';
import type { Stage } from '../stage.ts';

const BASE_SIZE = 300;
/** So many rows are always in view. */
export const ROWS = 8;

/** Gets ready for the nth action, and returns the part to be measured. */
type Action = (page: Page, nth: number) => Promise<() => Promise<unknown>>;

/** Clicks a part of a row with the mouse, and waits until `shows` is painted in that row. */
const click =
	(part: string, shows: (nth: number) => [selector: string, text: string]): Action =>
	async (page, nth) => {
		const row = page.locator('kb-card-list [data-id]').nth(nth % ROWS);
		const id = await row.getAttribute('id');
		const { x, y, width, height } = (await row.locator(part).boundingBox())!;
		await page.mouse.move(x + width / 2, y + height / 2);
		await page.evaluate(() => probe.painted());
		const [selector, text] = shows(nth);
		return async () => {
			await page.mouse.down();
			await page.mouse.up();
			await page.evaluate(
				([path, part]) =>
					probe.painted(() => probe.scroller().querySelector(path)?.textContent!.includes(part)),
				[`#${id}${selector}`, text],
			);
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

export const add = click('[data-action=add]', (nth) => [
	' .count',
	`${Math.floor(nth / ROWS) + 1}`,
]);

const ACTIONS: Record<string, Action> = {
	Scroll: scroll,
	'Select a card': click('.main', () => ['[aria-selected=true]', '']),
	'Add to army': add,
};

const NO_DEARER: Target = { words: 'Within 1.5×', holds: (ours, base) => ours <= base * 1.5 };
const NO_MORE = anySize({ words: 'No more', holds: (ours, base) => ours <= base });

export async function actionRows(stage: Stage): Promise<Row[]> {
	const players = [];
	for (const size of new Set([BASE_SIZE, ...stage.options.sizes])) {
		const { ours } = await stage.pages(size);
		players.push({ size, visit: await (await stage.visit()).open(ours, size), work: [0] });
	}
	const [base, ...others] = players;
	const compared = others.length ? others : [base];
	const peerName = `${BASE_SIZE} cards`;
	if (!stage.options.quick) await players.at(-1)!.visit.settle();

	const rows = [];
	for (const [name, action] of Object.entries(ACTIONS)) {
		for (const player of players) player.work = [];
		for (let nth = 0; nth < stage.times(24, 3); nth++) {
			for (const { visit, work } of inTurn(players, nth)) {
				work.push(await visit.work(await action(visit.page, nth)));
			}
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
