import { __ } from '../shared/i18n.ts';
import { className, type ItemEffect, type RuleSet } from './rule-set.ts';
import type { Spell } from './spells.ts';

export const CHARACTER_FORMAT = 1;
export const SOURCE_KINDS = ['race', 'class', 'feat', 'domain', 'template', 'item'] as const;
export const USUAL_SCORE = 10;

export interface ClassLevel {
	key: string;
	level: number;
	/** A school, or empty. */
	specialty: string;
	prohibited: string[];
}

export interface Grant {
	type: 'grant';
	spell: string;
	/** A number, a class's key, or `character` for the sum of all classes. */
	casterLevel: number | string;
	/** Null for at will. */
	uses: number | null;
}

export type Effect = { id: string } & (
	| ItemEffect
	| Grant
	| { type: 'extend'; classKey: string; spell: string; level: number }
	| { type: 'list'; classKey: string; list: string }
	| { type: 'slots'; classKey: string; level: number; count: number }
);

export interface PowerSource {
	id: string;
	kind: (typeof SOURCE_KINDS)[number];
	name: string;
	/** False once it has gone away. What it gave stays, marked. */
	active: boolean;
	effects: Effect[];
}

export interface Book {
	id: string;
	name: string;
	kind: string;
	pages: number;
	/** False for a captured book. */
	own: boolean;
	mastered: boolean;
	/** `level` is the one that the spell was written at, and `paid` the gold that this holder spent. */
	entries: { spell: string; level: number; paid: number }[];
}

/** How a book stood with a character who has parted with it, in case it comes back. */
export interface AbsentBook extends Pick<Book, 'id' | 'own' | 'mastered' | 'entries'> {
	/** Among the character's books, which decides the default one. */
	place: number;
}

export interface ClassSpell {
	classKey: string;
	spell: string;
}

/** What is done to a spell as it is prepared or cast. */
export interface Shaping {
	metamagic: string[];
	/** The level that a heightened spell is raised to, and otherwise 0. */
	heightened: number;
}

export interface Preparation extends ClassSpell, Shaping {
	/** The slot's level. Whether it is a domain or specialist slot is worked out afresh. */
	slot: number;
}

export interface Prepared extends Preparation {
	id: string;
	cast: boolean;
}

export interface CharacterProfile {
	name: string;
	abilities: Record<string, number>;
	classes: ClassLevel[];
	/** The keys of the metamagic that the character has. */
	metamagic: string[];
}

export interface Character extends CharacterProfile {
	format: typeof CHARACTER_FORMAT;
	id: string;
	deleted: boolean;
	sources: PowerSource[];
	/** `free` marks a starting or level-up spell. */
	known: (ClassSpell & { free: boolean })[];
	/** Starting and level-up spells that were forgotten, and still count because they are written down. */
	forgottenFree?: ClassSpell[];
	/** True while the player saves the starting and level-up spells for later. */
	paysToLearn?: boolean;
	/** What a class that knows its whole list does without. */
	excluded: ClassSpell[];
	books: Book[];
	absentBooks?: AbsentBook[];
	defaultBook: string | null;
	lowerInHigher: boolean;
	prepared: Prepared[];
	sets: { name: string; prepared: Preparation[] }[];
	/** Since the last rest: slots of classes that do not prepare in them, and sorcery points. */
	spentSlots: { classKey: string; level: number }[];
	spentPoints: number;
	/** Since the last rest: each use of a granted spell, an item or a class's recovery. */
	uses: { of: string; level: number }[];
	/** Every spell that the character has had to do with. */
	spells: Spell[];
}

export const PLAIN: Shaping = { metamagic: [], heightened: 0 };

export function blankCharacter(id: string, rules: RuleSet): Character {
	return {
		format: CHARACTER_FORMAT,
		id,
		deleted: false,
		name: '',
		abilities: {},
		classes: [],
		metamagic: [],
		sources: [],
		known: [],
		excluded: [],
		books: [],
		defaultBook: null,
		lowerInHigher: rules.lowerInHigher,
		prepared: [],
		sets: [],
		spentSlots: [],
		spentPoints: 0,
		uses: [],
		spells: [],
	};
}

export function spellOf({ spells }: Pick<Character, 'spells'>, id: string): Spell {
	return (
		spells.find((spell) => spell.id === id) ?? { id, name: id, school: '', level: 0, lists: [] }
	);
}

/** Keeps the spell with the character, in place of an older copy. */
export function hold(character: Character, spell: Spell): void {
	const place = character.spells.findIndex(({ id }) => id === spell.id);
	character.spells[place < 0 ? character.spells.length : place] = spell;
}

export function characterLevel({ classes }: CharacterProfile): number {
	return classes.reduce((sum, { level }) => sum + level, 0);
}

/** Such as "Wizard 5 / Cleric 1". */
export function describeClasses({ classes }: CharacterProfile, rules: RuleSet): string {
	const parts = classes.map(({ key, level }) => `${className(rules, key)} ${level}`);
	return parts.join(' / ') || __('No class');
}
