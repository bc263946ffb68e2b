import type { Army } from '../army/army.ts';
import type { SyncAction } from './record.ts';
import { areAlike } from './snapshot.ts';

/** Adds a browser's armies to an account. None replaces another, and drafts keep their kingdoms. */
export function joining(
	armies: Army[],
	held: (id: string) => Army | undefined,
	newId: () => string,
): [id: string, action: SyncAction][] {
	const isFree = (army: Army): boolean => areAlike(held(army.id) ?? army, army);
	const ids = new Map(armies.map((army) => [army.id, isFree(army) ? army.id : newId()]));
	return armies.map((army) => {
		const kingdom = ids.get(army.kingdom ?? '') ?? army.kingdom;
		return [ids.get(army.id)!, { type: 'adopt', army: { ...army, kingdom } }];
	});
}
