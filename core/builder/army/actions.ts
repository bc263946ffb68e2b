import { LIMITS } from '../../shared/limits.ts';
import {
	areEntries,
	type Army,
	type ArmyContents,
	type Details,
	type Entry,
	hasDetails,
	NO_DETAILS,
	type ArmyStep,
} from './army.ts';

/** Actions say what the player did, not what resulted, so two tabs' actions both count. */
export type ArmyAction =
	| { type: 'add'; entries: Entry[] }
	| { type: 'remove'; id: string }
	| { type: 'replace'; entries: Entry[] }
	| { type: 'set'; details: Partial<Details> }
	/** Takes these entries' names and values, but not their quantities. */
	| { type: 'renew'; entries: Entry[] }
	| { type: 'create'; contents: ArmyContents }
	| { type: 'delete'; deleted: boolean }
	| { type: 'undo' }
	| { type: 'redo' };

/** The army after the action; the same object if nothing changed. */
export function applyAction(army: Army, action: ArmyAction, time: number): Army {
	const changes = changesBy(army, action);
	// A change from a tab that had not heard of the deletion brings the army back, rather than be lost.
	const stamp = { updated: time, version: army.version + 1 };
	return changes ? { ...army, deleted: false, ...changes, ...stamp } : army;
}

function changesBy(army: Army, action: ArmyAction): Partial<Army> | undefined {
	switch (action.type) {
		case 'add':
			return edit(army, merge(army.entries, action.entries));
		case 'remove':
			return edit(army, withoutCopy(army.entries, action.id));
		case 'replace':
			return edit(army, merge([], action.entries));
		case 'set':
			return setDetails(army, action.details);
		case 'renew':
			return renew(army, merge([], action.entries));
		case 'create':
			return army.version
				? undefined
				: { ...detailsIn(action.contents), entries: merge([], action.contents.entries) };
		case 'delete':
			return army.deleted === action.deleted ? undefined : { deleted: !!action.deleted };
		case 'undo':
			return travel(army, 'past', 'future');
		case 'redo':
			return travel(army, 'future', 'past');
	}
}

function merge(entries: Entry[], added: Entry[]): Entry[] {
	if (!areEntries(added)) throw new TypeError('Not army entries');
	const byId = new Map(entries.map((entry) => [entry.id, entry]));
	for (const entry of added) {
		const held = byId.get(entry.id);
		const quantity = Math.min(LIMITS.quantity, (held?.quantity ?? 0) + entry.quantity);
		if (quantity !== held?.quantity) byId.set(entry.id, { ...(held ?? entry), quantity });
	}
	return [...byId.values()];
}

function withoutCopy(entries: Entry[], id: string): Entry[] {
	return entries
		.map((entry) => (entry.id === id ? { ...entry, quantity: entry.quantity - 1 } : entry))
		.filter((entry) => entry.quantity > 0);
}

function edit(army: Army, entries: Entry[]): Partial<Army> | undefined {
	const same = ({ id, quantity }: Entry, place: number): boolean =>
		id === army.entries[place].id && quantity === army.entries[place].quantity;
	if (entries.length === army.entries.length && entries.every(same)) return undefined;
	return { entries, ...noting(army, stepBetween(entries, army.entries)) };
}

function noting(army: Army, back: ArmyStep): Pick<Army, 'past' | 'future'> {
	return { past: [...army.past, back].slice(-LIMITS.undoSteps), future: [] };
}

function renew(army: Army, fresh: Entry[]): Partial<Army> | undefined {
	const byId = new Map(fresh.map((entry) => [entry.id, entry]));
	if (!army.entries.some(({ id }) => byId.has(id))) return undefined;
	const entries = army.entries.map((held) => {
		const entry = byId.get(held.id);
		return entry ? { ...entry, quantity: held.quantity } : held;
	});
	return { entries, ...noting(army, stepBetween(entries, army.entries)) };
}

function setDetails(army: Army, asked: Partial<Details>): Partial<Army> | undefined {
	const details = detailsIn(asked);
	const before = detailsIn(army, details);
	if (JSON.stringify(before) === JSON.stringify(details)) return undefined;
	return { ...details, ...noting(army, { at: 0, drop: 0, insert: [], details: before }) };
}

/** The details of `source` that `like` has too, and nothing else. */
function detailsIn(source: Partial<Details>, like = source): Partial<Details> {
	const keys = (Object.keys(NO_DETAILS) as (keyof Details)[]).filter(
		(key) => like[key] !== undefined,
	);
	const details = Object.fromEntries(keys.map((key) => [key, source[key]]));
	if (!hasDetails({ ...NO_DETAILS, ...details })) throw new TypeError('Not army details');
	return details;
}

function travel(
	army: Army,
	from: 'past' | 'future',
	to: 'past' | 'future',
): Partial<Army> | undefined {
	const step = army[from].at(-1);
	if (!step) return undefined;
	const entries = [...army.entries];
	const dropped = entries.splice(step.at, step.drop, ...step.insert);
	const back: ArmyStep = { at: step.at, drop: step.insert.length, insert: dropped };
	if (step.details) back.details = detailsIn(army, step.details);
	return { entries, ...step.details, [from]: army[from].slice(0, -1), [to]: [...army[to], back] };
}

/** Unchanged entries are the same objects, so a step holds only the stretch that differs. */
function stepBetween(from: Entry[], to: Entry[]): ArmyStep {
	const shorter = Math.min(from.length, to.length);
	let head = 0;
	let tail = 0;
	while (head < shorter && from[head] === to[head]) head++;
	while (head + tail < shorter && from.at(-1 - tail) === to.at(-1 - tail)) tail++;
	return { at: head, drop: from.length - head - tail, insert: to.slice(head, to.length - tail) };
}
