import type { Army } from '../../../../core/builder/army/army.ts';

interface DraftGroup {
	army: Army;
	drafts: Army[];
}

/** Each army with all that is drafted from it, in the order given. A draft that has lost its kingdom stands alone. */
export function groupDrafts(armies: Army[]): DraftGroup[] {
	const byId = new Map(armies.map((army) => [army.id, army]));
	function rootOf(army: Army): Army {
		const line = new Set<Army>();
		let root = army;
		for (let next: Army | undefined = army; next; next = byId.get(next.kingdom ?? '')) {
			// Only an edited backup makes a ring.
			if (line.has(next)) return army;
			line.add((root = next));
		}
		return root;
	}
	const groups = new Map<Army, Army[]>();
	for (const army of armies) {
		const root = rootOf(army);
		if (!groups.has(root)) groups.set(root, []);
		if (root !== army) groups.get(root)?.push(army);
	}
	return [...groups].map(([army, drafts]) => ({ army, drafts }));
}
