import { fold } from '../cards/fold.ts';
import type { Card, Field, Value } from '../cards/types.ts';
import { HIGHEST_SPELL_LEVEL, type RuleSet } from './rule-set.ts';

/** All that the rules need of a card. Characters keep these, so that they outlive the card. */
export interface Spell {
	id: string;
	name: string;
	school: string;
	/** Its lowest level on any list. */
	level: number;
	/** The classes and domains that have it, each with its level there. */
	lists: [list: string, level: number][];
}

/** Which of a database's fields say what. */
export interface SpellFields {
	/** Holds either `Sor/Wiz 3, Fire 3` or a bare level. */
	level: Field;
	/** Names the lists, beside a bare level. */
	classes?: Field;
	school?: Field;
}

const SAMPLE = 200;
const textOf = (value: Value | undefined): string => [value ?? []].flat().join(', ');

function readLists(value: Value | undefined): Spell['lists'] {
	return textOf(value)
		.split(/[,;|\n]/)
		.flatMap((part) => {
			const [, names, level] = /^(\D*[^\d\s:])[\s:]*(\d)$/.exec(part.trim()) ?? [];
			if (!names || /^(level|lvl)$/i.test(names)) return [];
			return names.split('/').map((name): [string, number] => [name.trim(), +level]);
		});
}

function readLevel(value: Value | undefined): number | undefined {
	const text = fold(textOf(value));
	const level = text.includes('cantrip') ? 0 : Number(/^(?:level |lvl )?(\d+)/.exec(text)?.[1]);
	return level <= HIGHEST_SPELL_LEVEL ? level : undefined;
}

/** Finds the columns by their headers, or else by what they hold. Null if no column gives levels. */
export function findSpellFields(fields: Field[], cards: Card[]): SpellFields | null {
	const sample = cards.slice(0, SAMPLE);
	const named = (pattern: RegExp): Field[] =>
		fields.filter(({ key, label }) => pattern.test(key) || pattern.test(fold(label)));
	const mostly = ({ key }: Field, test: (value: Value | undefined) => boolean): boolean =>
		sample.filter((card) => test(card[key])).length > sample.length / 2;
	const holdsLists = (field: Field): boolean =>
		mostly(field, (value) => readLists(value).length > 0);
	const levels = named(/^(spell[ _])?(levels?|lvl)$/);
	const [classes] = named(/^(class|classes|lists?|spell[ _]lists?)$/);
	const [school] = named(/^school/);
	const listed = [...levels, classes].find((field) => field && holdsLists(field));
	if (listed) return { level: listed, school };
	const bare = levels.find((field) => mostly(field, (value) => readLevel(value) !== undefined));
	if (bare && classes) return { level: bare, classes, school };
	const unnamed = fields.find((field) => field.key !== 'name' && holdsLists(field));
	return unnamed ? { level: unnamed, school } : null;
}

/** Null for a card with no level. */
export function readSpell(card: Card, fields: SpellFields): Spell | null {
	const value = card[fields.level.key];
	const bare = readLevel(value);
	let lists = readLists(value);
	if (fields.classes && bare !== undefined) {
		const names = textOf(card[fields.classes.key]).split(/[,;|/\n]/);
		lists = names.filter((name) => name.trim()).map((name) => [name.trim(), bare]);
	}
	const level = lists.length ? Math.min(...lists.map(([, each]) => each)) : bare;
	if (level === undefined) return null;
	// "Conjuration (Creation) [Acid]" is of the school Conjuration.
	const school = textOf(fields.school && card[fields.school.key])
		.split(/[([]/)[0]
		.trim();
	return { id: card.id, name: card.name, school, level, lists };
}

export const sameName = (a: string, b: string): boolean => fold(a) === fold(b);

/** The spell's lowest level on any of the lists named. */
export function levelOn(spell: Spell, names: string[]): number | undefined {
	return lowest(
		spell.lists.map(([list, level]) =>
			names.some((name) => sameName(name, list)) ? level : undefined,
		),
	);
}

export function lowest(levels: (number | undefined)[]): number | undefined {
	const given = levels.filter((level) => level !== undefined);
	return given.length ? Math.min(...given) : undefined;
}

/** The rule set whose classes the most spells name, for a block that has not chosen one. */
export function likeliestRules(ruleSets: RuleSet[], spells: Spell[]): RuleSet {
	const sample = spells.slice(0, SAMPLE);
	const score = ({ classes }: RuleSet): number => {
		const names = classes.flatMap(({ casting }) => casting?.lists[0] ?? []);
		return sample.filter((spell) => levelOn(spell, names) !== undefined).length;
	};
	return ruleSets.reduce((best, rules) => (score(rules) > score(best) ? rules : best));
}
