import { LIMITS } from '../../shared/limits.ts';
import {
	areEntries,
	type Army,
	ARMY_FORMAT,
	type ArmyContents,
	type ArmyFormat,
	type Details,
	type Entry,
	entryKey,
	formatFor,
	hasDetails,
	inSection,
	NO_DETAILS,
	type ArmyStep,
} from './army.ts';

/** Actions say what the player did, not what resulted, so two tabs' actions both count. */
export type ArmyAction =
	| { type: 'add'; entries: Entry[] }
	| { type: 'remove'; id: string; section?: string }
	/** Takes copies from one of a card's entries to another, as many as there are. */
	| { type: 'move'; id: string; section?: string; to?: string; quantity: number }
	| { type: 'replace'; entries: Entry[] }
	| { type: 'set'; details: Partial<Details> }
	/** Takes these entries' names and values, but not their quantities or sections. */
	| { type: 'renew'; entries: Entry[] }
	| { type: 'create'; contents: ArmyContents }
	| { type: 'delete'; deleted: boolean }
	| { type: 'undo' }
	| { type: 'redo' };

/** The format of an action's journal note: the first only if neither it nor the army has a section. */
export function noteFormat(army: Army, action: ArmyAction): ArmyFormat {
	if (army.format > 1 || action.type === 'move') return ARMY_FORMAT;
	if (action.type === 'remove') return action.section ? ARMY_FORMAT : 1;
	const { entries } = action.type === 'create' ? action.contents : { entries: [], ...action };
	return formatFor(entries);
}

/**
 * The army after the action; the same object if nothing changed.
 *
 * @param seen The format of the action's note. A tab that saw no sections changes none.
 */
export function applyAction(
	army: Army,
	action: ArmyAction,
	time: number,
	seen: number = ARMY_FORMAT,
): Army {
	const changes = seen < army.format ? blindChangesBy(army, action) : changesBy(army, action);
	// A change from a tab that had not heard of the deletion brings the army back, rather than be lost.
	const stamp = { updated: time, version: army.version + 1 };
	if (!changes) return army;
	const format = army.format > 1 ? army.format : formatFor(changes.entries ?? []);
	return { ...army, deleted: false, ...changes, ...stamp, format };
}

function blindChangesBy(army: Army, action: ArmyAction): Partial<Army> | undefined {
	const chosen = ({ entries = army.entries }: Partial<Army>) =>
		entries.filter(({ section }) => section);
	if (action.type === 'replace') return edit(army, merge(chosen(army), action.entries));
	const changes = changesBy(army, action);
	return changes && areSame(chosen(changes), chosen(army)) ? changes : undefined;
}

function changesBy(army: Army, action: ArmyAction): Partial<Army> | undefined {
	switch (action.type) {
		case 'add':
			return edit(army, merge(army.entries, action.entries));
		case 'remove':
			return edit(army, without(army.entries, action, 1));
		case 'move': {
			const held = (section?: string) =>
				army.entries.find((entry) => entry.id === action.id && entry.section === section);
			const from = held(action.section);
			const room = LIMITS.quantity - (held(action.to)?.quantity ?? 0);
			const quantity = Math.min(action.quantity, from?.quantity ?? 0, room);
			if (!from || !quantity || action.to === action.section) return undefined;
			const moved = inSection({ ...from, quantity }, action.to);
			return edit(army, merge(without(army.entries, from, quantity), [moved]));
		}
		case 'replace':
			return edit(army, merge([], action.entries));
		case 'set':
			return setDetails(army, action.details);
		case 'renew':
			return renew(army, merge([], action.entries));
		case 'create': {
			const { contents } = action;
			// A tab that cannot read this note may have opened the army as an empty one, and added to it.
			if (army.version && formatFor(contents.entries) <= army.format) return undefined;
			const entries = merge(army.entries, contents.entries);
			return { ...detailsIn(contents), entries, past: [], future: [] };
		}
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
	const byKey = new Map(entries.map((entry) => [entryKey(entry), entry]));
	for (const entry of added) {
		const held = byKey.get(entryKey(entry));
		const quantity = Math.min(LIMITS.quantity, (held?.quantity ?? 0) + entry.quantity);
		if (quantity !== held?.quantity) byKey.set(entryKey(entry), { ...(held ?? entry), quantity });
	}
	return [...byKey.values()];
}

function without(entries: Entry[], { id, section }: Partial<Entry>, copies: number): Entry[] {
	return entries
		.map((entry) =>
			entry.id === id && entry.section === section
				? { ...entry, quantity: entry.quantity - copies }
				: entry,
		)
		.filter((entry) => entry.quantity > 0);
}

const areSame = (some: Entry[], others: Entry[]): boolean =>
	some.length === others.length &&
	some.every(
		(entry, place) =>
			entryKey(entry) === entryKey(others[place]) && entry.quantity === others[place].quantity,
	);

function edit(army: Army, entries: Entry[]): Partial<Army> | undefined {
	if (areSame(entries, army.entries)) return undefined;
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
		return entry ? inSection({ ...entry, quantity: held.quantity }, held.section) : held;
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
export function stepBetween(from: Entry[], to: Entry[]): ArmyStep {
	const shorter = Math.min(from.length, to.length);
	let head = 0;
	let tail = 0;
	while (head < shorter && from[head] === to[head]) head++;
	while (head + tail < shorter && from.at(-1 - tail) === to.at(-1 - tail)) tail++;
	return { at: head, drop: from.length - head - tail, insert: to.slice(head, to.length - tail) };
}
