import type { BrowserContext, CDPSession, Page } from 'playwright-core';
import { bundle } from '../bundle.ts';

declare global {
	/** In the page only. */
	const probe: typeof import('./probe.ts');
}

export interface Network {
	/** Added to each request, in milliseconds. */
	latency: number;
	kilobits: number;
}

/** Lighthouse's figures for slow 4G. */
export const SLOW_4G: Network = { latency: 150, kilobits: 1600 };

/** Longer than the builder waits before it fetches its dialogs and the grid. */
const SETTLE_MS = 2200;

let script: string | undefined;

/** One tab, with the probe in its pages and Chromium's own meters. */
export class Visit {
	readonly page: Page;
	private readonly devtools: CDPSession;
	private opened = 0;

	static async start(context: BrowserContext): Promise<Visit> {
		await context.addInitScript((script ??= bundle('page/probe.ts', 'probe')));
		const page = await context.newPage();
		const devtools = await context.newCDPSession(page);
		await devtools.send('Performance.enable');
		return new Visit(page, devtools);
	}

	private constructor(page: Page, devtools: CDPSession) {
		this.page = page;
		this.devtools = devtools;
	}

	/** Opens a page, waits for all its cards and scrolls to them. */
	async open(address: string, size: number): Promise<this> {
		await this.page.goto(address);
		await this.page.evaluate(async (count) => {
			await probe.showing(count);
			document.querySelector('kb-builder, #peer')!.scrollIntoView({ behavior: 'instant' });
		}, size);
		this.opened = performance.now();
		return this;
	}

	/** Waits for what a page does once it is idle. */
	settle(): Promise<void> {
		return this.page.waitForTimeout(Math.max(0, this.opened + SETTLE_MS - performance.now()));
	}

	/** Navigates and searches at once. Returns the milliseconds until the list responded. */
	async firstUse(address: string, query: string): Promise<number> {
		await this.page.addInitScript((text) => {
			Object.assign(window, { firstUse: probe.responds(text) });
		}, query);
		await this.page.goto(address, { waitUntil: 'commit' });
		return this.page.evaluate<number>('firstUse');
	}

	async throttle(cpu: number, network?: Network): Promise<void> {
		await this.devtools.send('Emulation.setCPUThrottlingRate', { rate: cpu });
		if (!network) return;
		const bytes = (network.kilobits * 1000) / 8;
		await this.devtools.send('Network.enable');
		await this.devtools.send('Network.emulateNetworkConditions', {
			offline: false,
			latency: network.latency,
			downloadThroughput: bytes,
			uploadThroughput: bytes / 2,
		});
	}

	/** The milliseconds that the main thread spends on `action`: script, style, layout and paint. */
	async work(action: () => Promise<unknown>): Promise<number> {
		const busy = async () => {
			const { metrics } = await this.devtools.send('Performance.getMetrics');
			return metrics.find(({ name }) => name === 'TaskDuration')!.value * 1000;
		};
		const before = await busy();
		await action();
		return (await busy()) - before;
	}

	/** The megabytes that survive a collection, with those of typed arrays. */
	async heap(): Promise<number> {
		await this.devtools.send('HeapProfiler.collectGarbage');
		await this.devtools.send('HeapProfiler.collectGarbage');
		const { usedSize, backingStorageSize } = await this.devtools.send('Runtime.getHeapUsage');
		return (usedSize + backingStorageSize) / 1e6;
	}

	close(): Promise<void> {
		return this.page.context().close();
	}
}
