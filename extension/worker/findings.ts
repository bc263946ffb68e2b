import { handleKey } from '../core/handles.ts';
import type { Finding, SiteProfile } from '../core/types.ts';
import { find } from '../sources/index.ts';
import { clearCache, FRESH_FOR } from '../sources/cache.ts';

/** Long enough that hovering again does not hammer a failing source. */
const FAILURE_KEPT_FOR = 10_000;
const PREFIX = 'finding ';

type Kept = { until: number; finding: Finding };

/** Session storage, because Chrome stops an idle worker. */
const { session } = chrome.storage;
let underWay = new Map<string, Promise<Finding>>();

/** What the sources say of a handle. They are asked once, however many tabs and hovers want it. */
export function findingFor({ origin, sources }: SiteProfile, handle: string): Promise<Finding> {
	const name = `${PREFIX}${origin} ${handleKey(handle)}`;
	const requests = underWay;

	async function load(): Promise<Finding> {
		const kept = (await session.get(name))[name] as Kept | undefined;
		if (kept && kept.until > Date.now()) return kept.finding;
		const finding = await find(sources, handle);
		const failed = !finding.answer && finding.failures.length;
		const until = Date.now() + (failed ? FAILURE_KEPT_FOR : FRESH_FOR);
		await drop((old) => old.until <= Date.now());
		// The settings may have changed meanwhile. And a full store only costs another request.
		if (requests === underWay) await session.set({ [name]: { until, finding } }).catch(() => {});
		return finding;
	}

	if (!requests.has(name))
		requests.set(
			name,
			load().finally(() => requests.delete(name)),
		);
	return requests.get(name)!;
}

export function forgetFindings(): Promise<void> {
	underWay = new Map();
	clearCache();
	return drop(() => true);
}

async function drop(isUnwanted: (kept: Kept) => boolean): Promise<void> {
	const all = await session.get(null);
	await session.remove(
		Object.keys(all).filter((name) => name.startsWith(PREFIX) && isUnwanted(all[name] as Kept)),
	);
}
