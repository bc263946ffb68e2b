import type { Card } from '../../core/cards/types.ts';
import { naiveFilter } from '../typing.ts';
import type { Answer } from './probe.ts';
import type { Visit } from './visit.ts';

/** Lets a key's frame leave the compositor before the next key, as it does for the fastest typist. */
const BETWEEN_KEYS_MS = 25;
const FRAME_MS = 1000 / 60;

/**
 * The wait before the nth key or click, spread evenly over a frame. With a set wait, each would
 * come at the same point of the screen's cycle, and that point would decide the time to paint.
 */
export const pause = (nth: number): number => BETWEEN_KEYS_MS + ((nth * 0.618) % 1) * FRAME_MS;

export interface Samples {
	/** From each event to the end of the frame that answers it. */
	times: number[];
	/** All that the main thread did meanwhile. */
	work: number[];
}

/** Types with real key events. A key is done when the page shows what a naive filter finds. */
export class Typist implements Samples {
	readonly visit: Visit;
	times: number[] = [];
	work: number[] = [];
	private readonly find?: (query: string) => Card[];

	/** @param cards None for a page that has only a search box. */
	constructor(visit: Visit, cards?: Card[]) {
		this.visit = visit;
		this.find = cards && naiveFilter(cards);
	}

	async type(phrase: string): Promise<void> {
		const { page } = this.visit;
		await page.evaluate(async (all) => {
			probe.searchBox().focus();
			probe.enter('');
			await (all ? probe.showing(all.count) : probe.painted());
		}, this.answer(''));
		for (const [at, key] of [...phrase].entries()) {
			await page.evaluate((answer) => probe.awaitKey(answer), this.answer(phrase.slice(0, at + 1)));
			await page.waitForTimeout(pause(this.times.length));
			let time = 0;
			const busy = await this.visit.work(async () => {
				await page.keyboard.press(key);
				time = await page.evaluate(() => probe.timeTaken());
			});
			if (key === ' ') continue;
			this.times.push(time);
			this.work.push(busy);
		}
	}

	private answer(query: string): Answer | undefined {
		const found = this.find?.(query);
		return found && { count: found.length, first: found[0]?.name };
	}
}
