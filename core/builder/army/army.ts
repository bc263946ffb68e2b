import type { Card, Value } from '../../cards/types.ts';
import { LIMITS } from '../../shared/limits.ts';
import { isNewer, type Unreadable } from '../../shared/stored-format.ts';

/**
 * The newest format, which adds an entry's section. What has no section is still written in the
 * first, so that the first release can read it. That release would merge a card's lines.
 */
export const ARMY_FORMAT = 2;

export type ArmyFormat = 1 | typeof ARMY_FORMAT;

export interface Entry {
	id: string;
	name: string;
	quantity: number;
	/** The key of the section that the player chose. Without one, the card goes where Add puts it. */
	section?: string;
	/** The card's values when it was added or its changes were accepted, so that it outlives them. */
	values: Record<string, Value>;
	/** The player has been told that the card left the game. */
	gone?: true;
}

/** No two entries of an army have the same. */
export const entryKey = ({ id, section }: Pick<Entry, 'id' | 'section'>): string =>
	`${section ?? ''} ${id}`;

export const areDistinct = (entries: Entry[]): boolean =>
	new Set(entries.map(entryKey)).size === entries.length;

/** The oldest format that can hold these entries. */
export const formatFor = (entries: Entry[]): ArmyFormat =>
	entries.some(({ section }) => section) ? ARMY_FORMAT : 1;

export interface Details {
	/** Empty until the player names it. */
	name: string;
	notes: string;
	/** The key of the game's format; null for the block's default. */
	formatKey: string | null;
	/** The id of the army that this one is drafted from. */
	kingdom: string | null;
	/** A deleted army stays in storage, so that the deletion can be undone. */
	deleted: boolean;
}

export const NO_DETAILS: Details = {
	name: '',
	notes: '',
	formatKey: null,
	kingdom: null,
	deleted: false,
};

/** What makes a new army. */
export type ArmyContents = Partial<Details> & { entries: Entry[] };

/** Takes an army one step through its history: a splice of its entries, and details to set. */
export interface ArmyStep {
	at: number;
	drop: number;
	insert: Entry[];
	details?: Partial<Details>;
}

export interface Army extends Details {
	/** Never falls, since the history may hold what the entries no longer do. */
	format: ArmyFormat;
	kind: 'army';
	id: string;
	/** Milliseconds since 1970. */
	updated: number;
	/** Counts changes, so that an offer to undo one can tell that another followed. */
	version: number;
	/** In the order added. */
	entries: Entry[];
	past: ArmyStep[];
	future: ArmyStep[];
}

export function blankArmy(id: string): Army {
	const empty = { ...NO_DETAILS, entries: [], past: [], future: [] };
	return { format: 1, kind: 'army', id, updated: 0, version: 0, ...empty };
}

export function toEntry(card: Card, quantity: number, section?: string | null): Entry {
	const own = Object.entries(card).filter(([key]) => !/^(id$|name$|_)/.test(key));
	const values = Object.fromEntries(own) as Entry['values'];
	return inSection({ id: card.id, name: card.name, quantity, values }, section);
}

/** The entry in another section, or in none. */
export function inSection({ section: _, ...entry }: Entry, section?: string | null): Entry {
	return section ? { ...entry, section } : entry;
}

export function savedCard({ id, name, values }: Entry): Card {
	return { ...values, id, name };
}

type Unknown = Record<string, unknown> | null | undefined;

const isText = (value: unknown): boolean => typeof value === 'string';

const isValue = (value: unknown): boolean =>
	value === null ||
	isText(value) ||
	Number.isFinite(value) ||
	(Array.isArray(value) && value.every(isText));

export const isKey = (key: unknown): boolean =>
	typeof key === 'string' && /^[a-z][a-z0-9_]*$/.test(key);

const isEntry = (entry: Unknown): boolean =>
	typeof entry?.id === 'string' &&
	isText(entry.name) &&
	Number.isInteger(entry.quantity) &&
	(entry.quantity as number) > 0 &&
	(entry.quantity as number) <= LIMITS.quantity &&
	(entry.section === undefined || isKey(entry.section)) &&
	entry.values instanceof Object &&
	Object.values(entry.values).every(isValue);

export const areEntries = (entries: unknown): entries is Entry[] =>
	Array.isArray(entries) && entries.every(isEntry);

export const hasDetails = (army: Unknown): boolean =>
	isText(army?.name) &&
	isText(army?.notes) &&
	typeof army?.deleted === 'boolean' &&
	[army.formatKey, army.kingdom].every((key) => key === null || isText(key));

const areSteps = (steps: unknown): boolean =>
	Array.isArray(steps) &&
	steps.every(
		(step: Unknown) =>
			Number.isInteger(step?.at) &&
			Number.isInteger(step?.drop) &&
			areEntries(step?.insert) &&
			hasDetails({ ...NO_DETAILS, ...(step?.details as object) }),
	);

/** A stored record as an army, or why it must be left alone. */
export function readArmy(stored: unknown): Army | Unreadable {
	const army = stored as Unknown;
	if (isNewer(army?.format, ARMY_FORMAT)) return 'newer';
	const whole =
		(army?.format === 1 || army?.format === ARMY_FORMAT) &&
		army.kind === 'army' &&
		isText(army.id) &&
		hasDetails(army) &&
		Number.isFinite(army.updated) &&
		Number.isInteger(army.version) &&
		areEntries(army.entries) &&
		areSteps(army.past) &&
		areSteps(army.future);
	return whole ? (stored as Army) : 'damaged';
}
