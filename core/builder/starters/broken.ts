import { Catalog } from '../../cards/catalog.ts';
import type { Manifest } from '../../cards/types.ts';
import type { Contents } from '../../revise/types.ts';
import { describeChange, findChanges } from '../army/changes.ts';
import { checkStarter } from './check.ts';
import { starterContents } from './contents.ts';

export interface BrokenStarter {
	name: string;
	/** Those that it does not have already. */
	faults: string[];
	/** The changed values of its cards, among which is the cause. */
	changes: string[];
}

/** Only for look-ups, so the cards need no order and the revision no name. */
const catalogOf = ({ settings, cards }: Contents): Catalog =>
	new Catalog({ manifest: { settings, count: cards.length } as Manifest, cards }, cards);

/** The starters in which a new revision would cause a fault. */
export function findBrokenStarters(live: Contents, next: Contents): BrokenStarter[] {
	const [before, after] = [live, next].map(catalogOf);
	return (next.settings.starters ?? []).flatMap((starter) => {
		const known = checkStarter(starter, before).faults;
		const faults = checkStarter(starter, after).faults.filter((fault) => !known.includes(fault));
		if (!faults.length) return [];
		const changes = findChanges(starterContents(starter, before).entries, after)
			.filter(({ type }) => type === 'value')
			.map((change) => describeChange(change, next.settings));
		return { name: starter.name, faults, changes };
	});
}
