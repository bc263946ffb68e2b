import { __ } from '../shared/i18n.ts';
import { type Caster, effectsOf } from './caster.ts';
import { type Character, characterLevel, type PowerSource, spellOf } from './character.ts';
import { castingOf, className, type RuleSet } from './rule-set.ts';
import type { Spell } from './spells.ts';

/** A spell that a source gives, outside any class's slots. */
export interface Granted {
	id: string;
	spell: Spell;
	source: PowerSource;
	casterLevel: number;
	/** Both are null for at will. */
	uses: number | null;
	left: number | null;
	problem?: string;
}

/** An item or class feature that gives back what was cast. */
export interface Recall {
	id: string;
	name: string;
	/** The slot level that it would give back for one of this level, if it can now. */
	gives(level: number): number | undefined;
	/** For a class's recovery: the slot levels that it may still give, and whether its one time has passed. */
	levelsLeft?: number;
	isOver?: boolean;
}

/** In `uses`, comes before the key of the class that recovered a slot. */
const RECOVERY = 'recovery:';
/** In place of a slot's level, marks the end of that recovery. */
const ENDED = 0;

const levelsUsed = ({ uses }: Character, id: string): number[] =>
	uses.filter(({ of }) => of === id).map(({ level }) => level);

export function grantedSpells(character: Character, rules: RuleSet): Granted[] {
	return effectsOf(character).flatMap(({ source, effect }) => {
		if (effect.type !== 'grant') return [];
		const { id, uses, casterLevel: tie } = effect;
		let casterLevel =
			typeof tie === 'number' ? tie : character.classes.find(({ key }) => key === tie)?.level;
		if (tie === 'character') casterLevel = Math.max(1, characterLevel(character));
		let problem: string | undefined;
		if (!source.active) problem = __('The character no longer has %s.', source.name);
		else if (!casterLevel)
			problem = __('The character no longer has the class %s.', className(rules, String(tie)));
		const left = uses === null ? null : Math.max(0, uses - levelsUsed(character, id).length);
		const spell = spellOf(character, effect.spell);
		return [{ id, spell, source, casterLevel: casterLevel ?? 0, uses, left, problem }];
	});
}

/** A recovery may give several slots, but at one sitting. Play going on ends one that has begun. */
export function endRecoveries({ uses }: Character): void {
	const begun = new Set(uses.map(({ of }) => of).filter((of) => of.startsWith(RECOVERY)));
	for (const of of begun)
		if (!uses.some((use) => use.of === of && use.level === ENDED)) uses.push({ of, level: ENDED });
}

function recoveriesOf({ character, rules, pool }: Caster): Recall[] {
	return character.classes.flatMap(({ key, level: classLevel }) => {
		const recovery = castingOf(rules, key)?.recovery;
		if (!recovery || !pool.includes(key)) return [];
		const id = RECOVERY + key;
		const used = levelsUsed(character, id);
		const isOver = used.includes(ENDED);
		const levelsLeft = used.reduce(
			(rest, level) => rest - level,
			Math.ceil(classLevel / recovery.levelDivisor),
		);
		const gives = (level: number): number | undefined =>
			!isOver && level <= Math.min(levelsLeft, recovery.highest) ? level : undefined;
		return [{ id, name: recovery.name, gives, levelsLeft, isOver }];
	});
}

/** The narrowest first, so that a pearl for any level is kept for last. */
export function recallsOf(caster: Caster): Recall[] {
	const { character, casting, rules } = caster;
	// Where spells are prepared in slots, it is the spell that comes back, and so only to those who prepare.
	const bySpell = rules.classes.some((each) => each.casting?.casts === 'fromSlots');
	const recalls = effectsOf(character)
		.flatMap(({ source, effect }) =>
			source.active && effect.type === 'recall' ? [{ ...effect, name: source.name }] : [],
		)
		.filter(() => !bySpell || casting.casts === 'fromSlots')
		.sort((a, b) => a.highest - a.lowest - (b.highest - b.lowest))
		.map(({ id, name, lowest, highest, uses }): Recall => {
			const used = levelsUsed(character, id);
			const gives = (level: number): number | undefined => {
				if (used.length >= uses || used.includes(level) || level < lowest) return undefined;
				return bySpell && level > highest ? undefined : Math.min(level, highest);
			};
			return { id, name, gives };
		});
	return [...recoveriesOf(caster), ...recalls];
}
