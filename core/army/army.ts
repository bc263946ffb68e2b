import type { Card, Value } from '../cards/types.ts';
import { LIMITS } from '../limits.ts';

export const ARMY_FORMAT = 1;

export interface Entry {
	id: string;
	name: string;
	quantity: number;
	/** The card's values when it was added, so that it outlives its database. */
	values: Record<string, Value>;
}

/** Takes an army one step through its history: a splice of its entries. */
export interface Step {
	at: number;
	drop: number;
	insert: Entry[];
}

export interface Army {
	format: typeof ARMY_FORMAT;
	kind: 'army';
	id: string;
	/** Milliseconds since 1970. */
	updated: number;
	/** Counts changes, so that an offer to undo one can tell that another followed. */
	version: number;
	/** In the order added. */
	entries: Entry[];
	past: Step[];
	future: Step[];
}

export function blankArmy(id: string): Army {
	const empty = { entries: [], past: [], future: [] };
	return { format: ARMY_FORMAT, kind: 'army', id, updated: 0, version: 0, ...empty };
}

export function toEntry(card: Card, quantity: number): Entry {
	const values = Object.entries(card).filter(([key]) => !/^(id$|name$|_)/.test(key));
	return { id: card.id, name: card.name, quantity, values: Object.fromEntries(values) as never };
}

export function savedCard({ id, name, values }: Entry): Card {
	return { ...values, id, name };
}

type Unknown = Record<string, unknown> | null | undefined;

const isValue = (value: unknown): boolean =>
	value === null ||
	typeof value === 'string' ||
	Number.isFinite(value) ||
	(Array.isArray(value) && value.every((item) => typeof item === 'string'));

const isEntry = (entry: Unknown): boolean =>
	typeof entry?.id === 'string' &&
	typeof entry.name === 'string' &&
	Number.isInteger(entry.quantity) &&
	(entry.quantity as number) > 0 &&
	(entry.quantity as number) <= LIMITS.quantity &&
	entry.values instanceof Object &&
	Object.values(entry.values).every(isValue);

export const areEntries = (entries: unknown): entries is Entry[] =>
	Array.isArray(entries) && entries.every(isEntry);

const areSteps = (steps: unknown): boolean =>
	Array.isArray(steps) &&
	steps.every(
		(step: Unknown) =>
			Number.isInteger(step?.at) && Number.isInteger(step?.drop) && areEntries(step?.insert),
	);

/** A stored record as an army, or why it must be left alone. */
export function readArmy(stored: unknown): Army | 'newer' | 'damaged' {
	const army = stored as Unknown;
	if (typeof army?.format === 'number' && army.format > ARMY_FORMAT) return 'newer';
	const whole =
		army?.format === ARMY_FORMAT &&
		army.kind === 'army' &&
		typeof army.id === 'string' &&
		Number.isFinite(army.updated) &&
		Number.isInteger(army.version) &&
		areEntries(army.entries) &&
		areSteps(army.past) &&
		areSteps(army.future);
	return whole ? (stored as Army) : 'damaged';
}
