import { LIMITS } from '../shared/limits.ts';
import { isNewer, type Unreadable } from '../shared/stored-format.ts';
import { type Book, type Character, CHARACTER_FORMAT, SOURCE_KINDS } from './character.ts';
import { HIGHEST_CLASS_LEVEL, HIGHEST_SPELL_LEVEL } from './rule-set.ts';
import type { Spell } from './spells.ts';

type Test = (value: unknown) => boolean;

export const MOST_SCORE = 99;
export const MOST_PAGES = 9999;
export const MOST_USES = 99;

const text: Test = (value) => typeof value === 'string';
const flag: Test = (value) => typeof value === 'boolean';
const exactly =
	(...allowed: unknown[]): Test =>
	(value) =>
		allowed.includes(value);
const either =
	(...tests: Test[]): Test =>
	(value) =>
		tests.some((test) => test(value));
const optional = (test: Test): Test => either(exactly(undefined), test);
const whole =
	(least: number, most: number): Test =>
	(value) =>
		Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
const isObject = (value: unknown): value is Record<string, unknown> =>
	typeof value === 'object' && value !== null;
const shape =
	(tests: Record<string, Test>): Test =>
	(value) =>
		isObject(value) && Object.entries(tests).every(([key, test]) => test(value[key]));
/** @param unique The key whose value no two items may share. */
const list =
	(test: Test, unique?: string): Test =>
	(value) =>
		Array.isArray(value) &&
		value.length <= LIMITS.listLines &&
		value.every(test) &&
		(!unique || new Set(value.map((item) => item[unique])).size === value.length);

const level = whole(0, HIGHEST_SPELL_LEVEL);
const uses = whole(1, MOST_USES);
const amount: Test = (value) => Number.isFinite(value) && (value as number) >= 0;
const classSpell = { classKey: text, spell: text };
const preparation = { ...classSpell, slot: level, metamagic: list(text), heightened: level };
const effect = (type: string, tests: Record<string, Test>): Test =>
	shape({ id: text, type: exactly(type), ...tests });

const listed: Test = (value) => Array.isArray(value) && text(value[0]) && level(value[1]);

const spells = list(
	shape({ id: text, name: text, school: text, level, lists: list(listed) }),
	'id',
);

const holding = {
	id: text,
	own: flag,
	mastered: flag,
	entries: list(shape({ spell: text, level, paid: amount }), 'spell'),
};

const book = shape({ ...holding, name: text, kind: text, pages: whole(1, MOST_PAGES) });

const effects = list(
	either(
		effect('grant', {
			spell: text,
			casterLevel: either(text, whole(1, MOST_SCORE)),
			uses: either(exactly(null), uses),
		}),
		effect('extend', { ...classSpell, level }),
		effect('list', { classKey: text, list: text }),
		effect('slots', { classKey: text, level, count: uses }),
		effect('double', { tradition: text, level }),
		effect('recall', { lowest: level, highest: level, uses }),
	),
	'id',
);

const character = shape({
	format: exactly(CHARACTER_FORMAT),
	id: text,
	deleted: flag,
	name: text,
	abilities: (value) => isObject(value) && Object.values(value).every(whole(1, MOST_SCORE)),
	classes: list(
		shape({
			key: text,
			level: whole(1, HIGHEST_CLASS_LEVEL),
			specialty: text,
			prohibited: list(text),
		}),
		'key',
	),
	metamagic: list(text),
	sources: list(
		shape({ id: text, kind: exactly(...SOURCE_KINDS), name: text, active: flag, effects }),
		'id',
	),
	known: list(shape({ ...classSpell, free: flag })),
	forgottenFree: optional(list(shape(classSpell))),
	paysToLearn: optional(flag),
	excluded: list(shape(classSpell)),
	books: list(book, 'id'),
	absentBooks: optional(list(shape({ ...holding, place: amount }), 'id')),
	defaultBook: either(text, exactly(null)),
	lowerInHigher: flag,
	prepared: list(shape({ ...preparation, id: text, cast: flag }), 'id'),
	sets: list(shape({ name: text, prepared: list(shape(preparation)) }), 'name'),
	spentSlots: list(shape({ classKey: text, level })),
	spentPoints: amount,
	uses: list(shape({ of: text, level })),
	spells,
});

export const isBook = (value: unknown): value is Book => book(value);
export const areSpells = (value: unknown): value is Spell[] => spells(value);

/** Checks every part, since a character may come from a file or a link. */
export function readCharacter(stored: unknown): Character | Unreadable {
	if (isObject(stored) && isNewer(stored.format, CHARACTER_FORMAT)) return 'newer';
	return character(stored) ? (stored as Character) : 'damaged';
}
