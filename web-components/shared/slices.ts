import type { Steps } from '../../core/shared/steps.ts';

/** Half a frame, which leaves the other half to the player. */
const SLICE_MS = 8;

let sliceEnd = 0;

/** Lets input and painting through if a slice's time is up. */
export async function giveWay(): Promise<void> {
	if (performance.now() < sliceEnd) return;
	await nextTask();
	sliceEnd = performance.now() + SLICE_MS;
}

/** Comes after any input and painting that is due. */
export function nextTask(): Promise<unknown> {
	// Chromium paints only every 100 ms while ordinary tasks are waiting.
	if (globalThis.scheduler && !document.hidden) {
		return scheduler.postTask(() => {}, { priority: 'background' });
	}
	// Unlike a timer, a message is not put off by 4 ms, nor by a second in a hidden tab.
	const { port1, port2 } = new MessageChannel();
	return new Promise((resolve) => {
		port1.onmessage = () => resolve(port1.close());
		port2.postMessage(0);
	});
}

export async function inSlices<Result>(steps: Steps<Result>): Promise<Result> {
	for (;;) {
		const step = steps.next();
		if (step.done) return step.value;
		await giveWay();
	}
}
