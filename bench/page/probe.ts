// Runs in every page before its own scripts. It knows the builder and DataTables by their DOM alone.

export const within = (tag: string): ShadowRoot | null | undefined =>
	document.querySelector('kb-builder')?.shadowRoot?.querySelector(tag)?.shadowRoot;

const pick = <Found extends Element>(tag: string, ours: string, peers: string) =>
	within(tag)?.querySelector<Found>(ours) ?? document.querySelector<Found>(peers);

export const searchBox = () =>
	pick<HTMLInputElement>('kb-filters', '[type=search]', '.dt-search input')!;

export const scroller = () => within('kb-card-list')!.querySelector('[role=grid]')!;

const firstRow = () => pick('kb-card-list', '[data-id]', '#cards tbody td + td');

const tally = (): string => pick('kb-card-list', '.tally', '.dt-info')?.textContent ?? '';

/** How many cards the page says that it has found. NaN while it has only some of them. */
export function matches(): number {
	if (tally().includes('so far')) return NaN;
	const [, count] = /^(?:Showing \d+ to \d+ of )?([\d,]+)/.exec(tally()) ?? [];
	return Number(count?.replaceAll(',', ''));
}

export const task = (): Promise<void> =>
	new Promise((resolve) => {
		const { port1, port2 } = new MessageChannel();
		port1.onmessage = () => resolve(port1.close());
		port2.postMessage(null);
	});

/** The time at which the main thread has finished the first frame in which `holds` is true. */
export async function painted(holds: () => unknown = () => true): Promise<number> {
	const deadline = performance.now() + 60_000;
	do {
		if (performance.now() > deadline) throw new Error(`The page never came to ${holds}.`);
		await new Promise(requestAnimationFrame);
	} while (!holds());
	await task();
	return performance.now();
}

export const listed = (): Promise<number> => painted(firstRow);

export const showing = (count: number): Promise<number> => painted(() => matches() === count);

export function enter(query: string): void {
	const box = searchBox();
	box.value = query;
	box.dispatchEvent(new InputEvent('input', { bubbles: true, composed: true }));
}

/** Searches as soon as there is a list. Gives the time at which the list shows an answer. */
export async function responds(query: string): Promise<number> {
	await listed();
	const before = tally();
	enter(query);
	return painted(() => tally() !== before && firstRow());
}

/** What a search finds: how many cards, and the name of the first. */
export interface Answer {
	count: number;
	first?: string;
}

/** A count that has run ahead of its rows is no answer. */
const answers = ({ count, first }: Answer) =>
	matches() === count &&
	(!first || pick('kb-card-list', '[data-id] .name', '#cards tbody td')?.textContent === first);

let timed: Promise<number>;

/** Times the next `start` event, from when the browser received it until a frame shows `holds`. */
export function time(start: string, holds?: () => unknown, from = start): void {
	timed = new Promise((resolve, reject) => {
		let began: number;
		const once = { once: true, capture: true };
		addEventListener(start, ({ timeStamp }) => (began = timeStamp), once);
		addEventListener(from, () => painted(holds).then((end) => resolve(end - began), reject), once);
	});
}

/** Times the next key. Without an answer, it is done once the box shows the letter. */
export const awaitKey = (answer?: Answer): void =>
	time('keydown', answer && (() => answers(answer)), 'input');

export const timeTaken = (): Promise<number> => timed;

/** The longest that the main thread was unable to take a key, from `start` until `done`. */
export async function longestBlock(start: () => void, done: () => unknown): Promise<number> {
	let [longest, last, watching] = [0, performance.now(), true];
	const beats = (async () => {
		while (watching) {
			await new Promise((resolve) => setTimeout(resolve));
			longest = Math.max(longest, performance.now() - last);
			last = performance.now();
		}
	})();
	start();
	await painted(done).finally(() => (watching = false));
	await beats;
	return longest;
}

/** The elements in a tree and its shadow trees. */
export function elements(root: ParentNode = document): Element[] {
	return [...root.querySelectorAll('*')].flatMap((element) => [
		element,
		...(element.shadowRoot ? elements(element.shadowRoot) : []),
	]);
}

export const resources = () =>
	(performance.getEntriesByType('resource') as PerformanceResourceTiming[]).map(
		({ name, startTime, transferSize }) => ({ address: name, startTime, transferSize }),
	);

/** The sum of every layout shift so far, which is never less than the page's CLS. */
export function shifted(): number {
	const observer = new PerformanceObserver(() => {});
	observer.observe({ type: 'layout-shift', buffered: true });
	const shifts = observer.takeRecords() as (PerformanceEntry & { value: number })[];
	observer.disconnect();
	return shifts.reduce((sum, { value }) => sum + value, 0);
}

/** When a page with no list is usable: it has been painted, and its scripts have run. */
export async function plainReady(): Promise<number> {
	const paint = () => performance.getEntriesByName('first-contentful-paint')[0];
	const loaded = () =>
		(performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming)
			.domContentLoadedEventEnd;
	await painted(() => paint() && loaded());
	return Math.max(paint().startTime, loaded());
}
