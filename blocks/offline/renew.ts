import { makeCopy } from './make-copy.ts';
import { endsKeeping, isStorageFull, Obstacle } from './obstacle.ts';
import type { Standing } from './site.ts';
import { type Copy, FORMAT, type Store } from './store.ts';

/** Only the revisions are compared: a site may be reached under more than one name. */
const revisions = (cards: string[]): string =>
	[...new Set(cards.map((address) => new URL(address).search))].sort().join();

export const isCurrent = (copy: Copy, { version, cards }: Standing): boolean =>
	copy.version === version && revisions(copy.cards) === revisions(cards) && Date.now() < copy.due;

/**
 * Brings a page's copy up to the site's, and deletes the copies that no tab uses. Throws only if
 * the page is no longer to be kept.
 */
export function renew(
	store: Store,
	standing: Standing,
	inTabs: () => Promise<string[]>,
): Promise<void> {
	return store.exclusively(async () => {
		const copy = await store.copy();
		if (copy?.format !== FORMAT) return;
		const id = crypto.randomUUID();
		let wanted = [copy.id];
		try {
			if (!isCurrent(copy, standing) || !(await caches.has(store.cacheOf(copy.id)))) {
				const made = await makeCopy(store, { id, withArt: copy.withArt });
				if (await store.copy()) await store.use(made.copy);
				wanted = [id];
			}
		} catch (error) {
			if (endsKeeping(error)) throw error;
			// The art that did arrive serves the next try.
			if (!isStorageFull(error)) wanted.push(id);
		}
		// The player has removed it meanwhile, so what was stored since must go too.
		if (!(await store.copy())) throw new Obstacle('gone');
		wanted.push(...(await inTabs()));
		await store.sweep((one) => !wanted.includes(one));
	});
}
