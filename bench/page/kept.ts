import assert from 'node:assert/strict';
import { keepBuilder } from '../../tests/support/device.ts';
import { makeCards } from '../cards.ts';
import { anySize, judge, median } from '../judge.ts';
import type { Row } from '../row.ts';
import { DESKTOP, PHONE, type Stage } from '../stage.ts';
import { startCompressor } from './compressor.ts';
import { FIRST_QUERY } from './loading.ts';
import { startSlowLink } from './slow-link.ts';
import { SLOW_4G, Visit } from './visit.ts';

const SIZE = 500;

/** A kept builder answers a search, against a page with no block that comes over the same network. */
export async function keptRows(stage: Stage): Promise<Row[]> {
	const site = await stage.site();
	const builder = await stage.builderPage('kept', makeCards(SIZE));
	const plain = await site.createPage('');
	for (const address of [builder, plain]) await (await fetch(address)).text();

	const compressor = await startCompressor(site.url);
	const link = await startSlowLink(compressor.server, SLOW_4G);
	const options = { ...PHONE, proxy: { server: link.server } };
	const [ours, peer]: number[][] = [[], []];
	try {
		const device = await stage.profile(options);
		const first = await Visit.start(device);
		await first.page.setViewportSize(DESKTOP.viewport);
		await first.open(builder, SIZE);
		await keepBuilder(first.page);
		await first.page.close();

		for (let round = 0; round < stage.times(5); round++) {
			const visit = await Visit.start(device);
			// As on another day: the worker has to start, and only what was kept is at hand.
			const devtools = await device.newCDPSession(visit.page);
			await devtools.send('ServiceWorker.enable');
			await devtools.send('ServiceWorker.stopAllWorkers');
			await devtools.send('Network.clearBrowserCache');
			await visit.throttle(4);
			ours.push(await visit.firstUse(builder, FIRST_QUERY));
			assert.ok(await visit.page.evaluate(() => !!navigator.serviceWorker.controller));
			// Its check for a newer page must not take the plain page's bandwidth.
			await visit.page.waitForTimeout(stage.times(3000, 0));
			await visit.page.close();

			const other = await stage.visit(options);
			await other.throttle(4);
			await other.page.goto(plain, { waitUntil: 'commit' });
			peer.push(await other.page.evaluate(() => probe.plainReady()));
			await other.close();
		}
	} finally {
		await stage.closeVisits();
		link.stop();
		compressor.stop();
	}
	return [
		judge(
			'Kept on the device: a search answers on slow 4G, CPU ÷ 4',
			SIZE,
			{ ours: median(ours), peer: median(peer), peerName: 'No block', unit: 'ms' },
			anySize({ words: 'Sooner', holds: (kept, without) => kept < without }),
		),
	];
}
