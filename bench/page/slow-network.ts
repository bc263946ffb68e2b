import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Card } from '../../core/cards/types.ts';
import { makeCards } from '../cards.ts';
import { anySize, atMost, judge, median } from '../judge.ts';
import type { Row } from '../row.ts';
import { PHONE, type Stage } from '../stage.ts';
import { startCompressor } from './compressor.ts';
import { FIRST_QUERY } from './loading.ts';
import { SLOW_4G } from './visit.ts';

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

export async function slowRows(stage: Stage): Promise<Row[]> {
	const site = await stage.site();
	const builder = await stage.builderPage('art', await cardsWithArt(stage));
	const plain = await site.createPage('');
	for (const address of [builder, plain]) await (await fetch(address)).text();

	const { server, stop } = await startCompressor(site.url);
	const slowVisit = async () => {
		const visit = await stage.visit({ ...PHONE, proxy: { server } });
		await visit.throttle(4, SLOW_4G);
		return visit;
	};
	const [ours, peer]: number[][] = [[], []];
	try {
		for (let round = 0; round < stage.times(5); round++) {
			ours.push(await (await slowVisit()).firstUse(builder, FIRST_QUERY));
			await stage.closeVisits();
			const { page } = await slowVisit();
			await page.goto(plain, { waitUntil: 'commit' });
			peer.push(await page.evaluate(() => probe.plainReady()));
			await stage.closeVisits();
		}
	} finally {
		stop();
	}
	return [
		judge(
			'Usable on slow 4G, CPU ÷ 4',
			SIZE,
			{ ours: median(ours), peer: median(peer), peerName: 'No block', unit: 'ms' },
			anySize({ words: 'Within 1 s', holds: (usable, without) => usable - without <= 1000 }),
		),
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
