/** Long work that yields wherever it may be put down for a while. */
export type Steps<Result = void> = Generator<void, Result, void>;

/** About a millisecond's worth of cards. */
const BATCH = 500;

export function* forEachInSteps<Item>(
	items: Item[],
	visit: (item: Item, place: number) => void,
): Steps {
	for (let start = 0; start < items.length; start += BATCH) {
		const end = Math.min(start + BATCH, items.length);
		for (let place = start; place < end; place++) visit(items[place], place);
		yield;
	}
}

/** Does all the work at once. */
export function finish<Result>(steps: Steps<Result>): Result {
	for (;;) {
		const step = steps.next();
		if (step.done) return step.value;
	}
}
