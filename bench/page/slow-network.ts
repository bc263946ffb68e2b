import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Card } from '../../core/cards/types.ts';
import { makeCards } from '../cards.ts';
import { anySize, atMost, judge, median } from '../judge.ts';
import type { Row } from '../row.ts';
import { PHONE, type Stage } from '../stage.ts';
import { naiveFilter } from '../typing.ts';
import { startCompressor } from './compressor.ts';
import { FIRST_QUERY } from './loading.ts';
import { SLOW_4G, type Visit } from './visit.ts';

const SIZE = 500;
const WIDTHS = { full: 745, thumbnail: 320 };

/** Cards whose art is noise, which weighs what a scan does. Each has addresses of its own. */
async function cardsWithArt(stage: Stage): Promise<Card[]> {
	const { dir } = await stage.site();
	const visit = await stage.visit();
	for (const [kind, width] of Object.entries(WIDTHS)) {
		const jpeg = await visit.page.evaluate((across) => {
			const canvas = document.createElement('canvas');
			Object.assign(canvas, { width: across, height: Math.round((across * 88) / 63) });
			const noise = new ImageData(canvas.width, canvas.height);
			noise.data.forEach((_, at) => (noise.data[at] = at % 4 === 3 ? 255 : Math.random() * 128));
			canvas.getContext('2d')!.putImageData(noise, 0, 0);
			return canvas.toDataURL('image/jpeg', 0.85).split(',')[1];
		}, width);
		writeFileSync(join(dir, `wp-content/art-${kind}.jpg`), jpeg, 'base64');
	}
	await visit.close();
	return makeCards(SIZE).map((card, place) => ({
		...card,
		_image: [
			String(place + 1),
			...Object.keys(WIDTHS).map((kind) => `/wp-content/art-${kind}.jpg?${card.id}`),
		],
	}));
}

/** In the page. Times the first frame that has cards' names down to the foot of the window. */
function watchRows(): void {
	const fills = (): boolean =>
		[...document.querySelectorAll('.kb-first-name')].some(
			(name) => name.getBoundingClientRect().top > innerHeight - 120,
		);
	Object.assign(window, { rows: Promise.race([probe.painted(fills), probe.listed()]) });
}

/** In the page. Types into the first screen's box, and times the list of all that match. */
function typeEarly({ query, found }: { query: string; found: number }): void {
	const box = () => document.querySelector<HTMLInputElement>('.kb-first input');
	const answer = probe.painted(box).then(() => {
		box()!.focus();
		box()!.value = query;
		return Promise.all([probe.showing(found), probe.listed()]);
	});
	Object.assign(window, { answer: answer.then((times) => Math.max(...times)) });
}

export async function slowRows(stage: Stage): Promise<Row[]> {
	const site = await stage.site();
	const cards = await cardsWithArt(stage);
	const found = naiveFilter(cards)(FIRST_QUERY).length;
	const builder = await stage.builderPage('art', cards);
	const plain = await site.createPage('');
	for (const address of [builder, plain]) await (await fetch(address)).text();

	const { server, stop } = await startCompressor(site.url);
	const slowVisit = async () => {
		const visit = await stage.visit({ ...PHONE, proxy: { server } });
		await visit.throttle(4, SLOW_4G);
		return visit;
	};
	const [visible, answered, typedEarly, painted, ready]: number[][] = [[], [], [], [], []];
	const firstPaint = ({ page }: Visit) =>
		page.evaluate(() => performance.getEntriesByName('first-contentful-paint')[0].startTime);
	try {
		for (let round = 0; round < stage.times(5); round++) {
			let visit = await slowVisit();
			await visit.page.addInitScript(watchRows);
			answered.push(await visit.firstUse(builder, FIRST_QUERY));
			visible.push(Math.max(await visit.page.evaluate<number>('rows'), await firstPaint(visit)));
			await stage.closeVisits();

			visit = await slowVisit();
			await visit.page.addInitScript(typeEarly, { query: FIRST_QUERY, found });
			await visit.page.goto(builder, { waitUntil: 'commit' });
			typedEarly.push(await visit.page.evaluate<number>('answer'));
			await stage.closeVisits();

			visit = await slowVisit();
			await visit.page.goto(plain, { waitUntil: 'commit' });
			ready.push(await visit.page.evaluate(() => probe.plainReady()));
			painted.push(await firstPaint(visit));
			await stage.closeVisits();
		}
	} finally {
		stop();
	}
	const row = (name: string, ours: number[], peer: number[], times: number): Row =>
		judge(
			`Slow 4G, CPU ÷ 4: ${name}`,
			SIZE,
			{ ours: median(ours), peer: median(peer), peerName: 'No block', unit: 'ms' },
			anySize({ words: `Within ${times}×`, holds: (time, without) => time <= times * without }),
		);
	return [
		row('real rows visible', visible, painted, 1.2),
		row('a search answers', answered, ready, 2),
		row('a search typed at first paint answers', typedEarly, ready, 2),
		...(await imageRows(stage, builder)),
	];
}

/** Opens the list and then the grid, and compares the art requested with the tiles in view. */
async function imageRows(stage: Stage, address: string): Promise<Row[]> {
	const visit = await stage.visit(PHONE);
	const { page } = visit;
	const requested: URL[] = [];
	page.on('request', (request) => {
		if (request.url().includes('/art-')) requested.push(new URL(request.url()));
	});
	await visit.open(address, SIZE);
	await page.getByRole('button', { name: 'Image grid' }).tap();
	await page.locator('.tile img:not(.waiting)').first().waitFor();
	await page.waitForTimeout(500);
	const inView = await page.evaluate(() => {
		const frame = probe.scroller().getBoundingClientRect();
		return [...probe.scroller().querySelectorAll<HTMLElement>('.tile')]
			.filter((tile) => tile.getBoundingClientRect().top < Math.min(frame.bottom, innerHeight))
			.map((tile) => `?${tile.dataset.id}`);
	});
	assert.ok(inView.every((id) => requested.some(({ search }) => search === id)));
	const unseen = requested.filter(({ search }) => !inView.includes(search)).length;
	const full = requested.filter(({ pathname }) => pathname.includes('full')).length;
	const none = anySize(atMost(0, ''));
	return [
		judge('Images loaded out of view', SIZE, { ours: unseen, unit: '' }, none),
		judge('Full-size images loaded by the grid', SIZE, { ours: full, unit: '' }, none),
	];
}
