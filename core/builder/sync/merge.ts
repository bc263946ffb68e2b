import { LIMITS } from '../../shared/limits.ts';
import { applyAction, stepBetween } from '../army/actions.ts';
import { type Army, type ArmyStep, type Entry, entryKey, formatFor } from '../army/army.ts';
import { areAlike, type Contents } from './snapshot.ts';

export interface Merged {
	contents: Contents;
	/** Whether some of `mine` had to give way, and so must be kept as an army of its own. */
	clashed: boolean;
	/** Whether one side deleted what the other changed. It then stays. */
	revived: boolean;
}

const DETAILS = ['name', 'notes', 'formatKey', 'kingdom'] as const;

const byKey = (entries: Entry[]) => new Map(entries.map((entry) => [entryKey(entry), entry]));

const copies = (entry?: Entry): number => entry?.quantity ?? 0;

const cardIn = (entry?: Entry): string => JSON.stringify([entry?.name, entry?.values, entry?.gone]);

/** Makes the changes that led from `base` to `mine` again, on `theirs`. */
export function merge(base: Contents, mine: Contents, theirs: Contents): Merged {
	let clashed = areRivals(base.entries, mine.entries, theirs.entries);
	const entries = clashed ? theirs.entries : replay(base.entries, mine.entries, theirs.entries);
	const contents = { ...theirs, entries };
	clashed &&= !areAlike(contents, { ...contents, entries: mine.entries });
	for (const key of DETAILS) {
		if (mine[key] === base[key] || mine[key] === theirs[key]) continue;
		if (theirs[key] === base[key]) Object.assign(contents, { [key]: mine[key] });
		else clashed = true;
	}
	const kept = mine.deleted ? theirs : mine;
	const revived = mine.deleted !== theirs.deleted && !base.deleted && !areAlike(base, kept);
	contents.deleted = !revived && (mine.deleted === base.deleted ? theirs : mine).deleted;
	return { contents, clashed: clashed && !contents.deleted, revived };
}

/** Both put something in the place of the same copies, as by changing the leader or importing a list. */
function areRivals(base: Entry[], ...sides: Entry[][]): boolean {
	const [before, mine, theirs] = [base, ...sides].map(byKey);
	const adds = (side: Entry[]): boolean =>
		side.some((entry) => entry.quantity > copies(before.get(entryKey(entry))));
	return (
		sides.every(adds) &&
		[...before].some(([key, was]) => copies(mine.get(key)) + copies(theirs.get(key)) < was.quantity)
	);
}

function replay(...versions: [base: Entry[], mine: Entry[], theirs: Entry[]]): Entry[] {
	const [base, mine, theirs] = versions.map(byKey);
	const isSame = (key: string): boolean => copies(base.get(key)) === copies(theirs.get(key));
	// Where they have changed no quantity, my order stands.
	const order = [...base.keys(), ...theirs.keys()].every(isSame) ? [mine] : [theirs, mine];
	return [...new Set(order.flatMap((side) => [...side.keys()]))].flatMap((key) => {
		const [was, own, other] = [base, mine, theirs].map((side) => side.get(key));
		const quantity = Math.min(LIMITS.quantity, copies(other) + copies(own) - copies(was));
		const entry = own && cardIn(own) !== cardIn(was) ? own : (other ?? own);
		return entry && quantity > 0 ? [{ ...entry, quantity }] : [];
	});
}

/** The army with other contents, and a history that still undoes only this device's changes. */
export function withContents(army: Army, contents: Contents): Army {
	if (areAlike(army, contents)) return army;
	// A step holds only the stretch in which the entries are not the same objects.
	const known = new Map<string, Entry>();
	const shared = (entries: Entry[]): Entry[] =>
		entries.map((entry) => {
			const text = `${entryKey(entry)} ${entry.quantity} ${cardIn(entry)}`;
			return known.get(text) ?? known.set(text, entry).get(text)!;
		});
	function moved(side: 'past' | 'future', type: 'undo' | 'redo'): ArmyStep[] {
		const steps: ArmyStep[] = [];
		let [then, last] = [army, shared(contents.entries)];
		for (const { details: all = {} } of army[side].toReversed()) {
			then = applyAction(then, { type }, 0);
			const entries = shared(replay(army.entries, then.entries, contents.entries));
			const step = stepBetween(last, entries);
			const own = DETAILS.filter((key) => key in all && army[key] === contents[key]);
			if (own.length) step.details = Object.fromEntries(own.map((key) => [key, all[key]]));
			if (step.drop || step.insert.length || step.details) steps.unshift(step);
			last = entries;
		}
		return steps;
	}
	return {
		...army,
		...contents,
		format: army.format > 1 ? army.format : formatFor(contents.entries),
		version: army.version + 1,
		past: moved('past', 'undo'),
		future: moved('future', 'redo'),
	};
}
