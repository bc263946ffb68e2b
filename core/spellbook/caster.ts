import { __, _n } from '../shared/i18n.ts';
import {
	type Character,
	characterLevel,
	type ClassLevel,
	type Effect,
	type PowerSource,
	spellOf,
	USUAL_SCORE,
} from './character.ts';
import {
	type Casting,
	castingOf,
	className,
	modifierOf,
	type RuleSet,
	SPELL_LEVELS,
} from './rule-set.ts';
import { sharedSlots, type SlotRow } from './slot-pool.ts';
import { levelOn, lowest, sameName, type Spell } from './spells.ts';

/** One spell level's slots. `special` is the domain or specialist slot. */
export interface Slots {
	table: number;
	bonus: number;
	items: number;
	general: number;
	special: number;
	total: number;
}

/** In `uses`, a slot beyond the class's own, which a higher one came back as. */
export const gainedSlot = (classKey: string): string => `gained:${classKey}`;

export function effectsOf({ sources }: Character): { source: PowerSource; effect: Effect }[] {
	return sources.flatMap((source) => source.effects.map((effect) => ({ source, effect })));
}

/** One class of one character, as the rules see it now. Make a new one after any change. */
export class Caster {
	readonly character: Character;
	readonly rules: RuleSet;
	readonly key: string;
	readonly name: string;
	readonly casting: Casting;
	/** Of level 0 once the character has lost the class. */
	readonly taken: ClassLevel;
	readonly score: number;
	readonly modifier: number;
	/** The keys of the classes that spend the same slots, this one among them. */
	readonly pool: string[];
	/** By spell level. */
	readonly slots: Slots[];
	/** The highest spell level that the class can cast, or -1. Shared slots may go higher. */
	readonly highest: number;
	private readonly effects: { source: PowerSource; effect: Effect }[];
	private chosen?: Map<string, string | undefined>;

	constructor(character: Character, rules: RuleSet, key: string, casting: Casting) {
		this.character = character;
		this.rules = rules;
		this.key = key;
		this.name = className(rules, key);
		this.casting = casting;
		this.taken = character.classes.find((each) => each.key === key) ?? {
			key,
			level: 0,
			specialty: '',
			prohibited: [],
		};
		this.score = character.abilities[casting.ability] ?? USUAL_SCORE;
		this.modifier = modifierOf(this.score);
		const shared = sharedSlots(character, rules);
		const pooled = shared?.classKeys.includes(key) ? shared : undefined;
		this.pool = pooled?.classKeys ?? [key];
		this.effects = effectsOf(character).filter(({ source, effect }) => {
			const concerned = effect.type === 'slots' ? this.pool : [key];
			return source.active && (!('classKey' in effect) || concerned.includes(effect.classKey));
		});
		const slotsIn = (row?: SlotRow): Slots[] =>
			SPELL_LEVELS.map((level) => this.countSlots(level, row?.[level] ?? null));
		const own = slotsIn(rules.tables[casting.slots][this.taken.level - 1]);
		this.slots = pooled ? slotsIn(pooled.row) : own;
		this.highest = own.findLastIndex(({ table, bonus }) => table + bonus > 0);
	}

	private countSlots(level: number, table: number | null): Slots {
		const { casting, modifier, taken, rules, pool } = this;
		const gained = this.character.uses.filter(
			(use) => use.level === level && pool.map(gainedSlot).includes(use.of),
		).length;
		if (table === null)
			return { table: 0, bonus: 0, items: gained, general: gained, special: 0, total: gained };
		const step = rules.bonusSlotStep;
		const bonus =
			step && level > 0 && modifier >= level ? Math.floor((modifier - level) / step) + 1 : 0;
		let [doubled, extra] = [false, gained];
		for (const { effect } of this.effects) {
			if (effect.type === 'slots' && effect.level === level) extra += effect.count;
			if (effect.type === 'double' && effect.level === level)
				doubled ||= pool.some((key) => castingOf(rules, key)?.tradition === effect.tradition);
		}
		const items = extra + (doubled ? table : 0);
		const special = Number(
			casting.domains === 'slot' ? level > 0 : !!casting.specialist && !!taken.specialty,
		);
		const general = table + bonus + items;
		return { table, bonus, items, general, special, total: general + special };
	}

	private extendedLevel(spell: Spell, among: (source: PowerSource) => boolean): number | undefined {
		return lowest(
			this.effects.map(({ source, effect }) => {
				if (!among(source)) return undefined;
				if (effect.type === 'list') return levelOn(spell, [effect.list]);
				return effect.type === 'extend' && effect.spell === spell.id ? effect.level : undefined;
			}),
		);
	}

	/** Its level on the class's list, extensions included, but not domains that have their own rule. */
	listLevel(spell: Spell): number | undefined {
		const extended = this.extendedLevel(
			spell,
			({ kind }) => kind !== 'domain' || !this.casting.domains,
		);
		return lowest([levelOn(spell, this.casting.lists), extended]);
	}

	domainLevel(spell: Spell): number | undefined {
		return this.casting.domains && this.extendedLevel(spell, ({ kind }) => kind === 'domain');
	}

	/** The level to file the spell under, even if the class cannot have it. */
	levelOf(spell: Spell): number {
		return lowest([this.listLevel(spell), this.domainLevel(spell)]) ?? spell.level;
	}

	isOnList(spell: Spell): boolean {
		return (this.listLevel(spell) ?? this.domainLevel(spell)) !== undefined;
	}

	isAtWill(level: number): boolean {
		return level === 0 && !!this.rules.cantripsAtWill;
	}

	isAlwaysPrepared(spell: Spell): boolean {
		return this.casting.domains === 'prepared' && this.domainLevel(spell) !== undefined;
	}

	/** Whether the class has the spell without choosing it. */
	isAutomatic(spell: Spell): boolean {
		return (
			this.isAlwaysPrepared(spell) ||
			(this.casting.learns === 'list' && !this.isAtWill(this.levelOf(spell)))
		);
	}

	isExcluded({ id }: Spell): boolean {
		return this.character.excluded.some(
			({ classKey, spell }) => classKey === this.key && spell === id,
		);
	}

	whyScoreIsLow(level: number): string | undefined {
		const { minimumScore, abilities } = this.rules;
		if (minimumScore === undefined || this.score >= minimumScore + level) return undefined;
		return __(
			'A level %1$s spell needs %2$s %3$s.',
			level,
			abilities[this.casting.ability],
			minimumScore + level,
		);
	}

	/** Why the class cannot have the spell, whatever else it knows. */
	whyBarred(spell: Spell): string | undefined {
		const { taken, name } = this;
		if (!taken.level) return __('The character no longer has the class %s.', name);
		if (!this.isOnList(spell)) return __('It is not on the %s list.', name);
		if (taken.prohibited.some((school) => sameName(school, spell.school))) {
			return __('%s is a prohibited school.', spell.school);
		}
		const level = this.levelOf(spell);
		const inReach = this.isAtWill(level) ? !!this.casting.cantrips : level <= this.highest;
		if (!inReach) return __('%1$s %2$s cannot cast level %3$s spells.', name, taken.level, level);
		return this.whyScoreIsLow(level);
	}

	/** How many spells may be chosen of this level or, if `shared`, of all levels above 0. */
	knownLimit(level: number): { most: number; shared: boolean } | undefined {
		const { knownByLevel, knownInAll, cantrips } = this.casting;
		const row = this.taken.level - 1;
		if (this.isAtWill(level)) return { most: cantrips?.[row] ?? 0, shared: false };
		if (knownByLevel)
			return { most: this.rules.tables[knownByLevel][row]?.[level] ?? 0, shared: false };
		return knownInAll && { most: knownInAll[row] ?? 0, shared: true };
	}

	/** How many of the chosen spells count towards that level's limit. */
	knownCount(level: number): number {
		const shared = this.knownLimit(level)?.shared;
		return [...this.choices].filter(([id, problem]) => {
			if (problem) return false;
			const other = this.levelOf(spellOf(this.character, id));
			return shared ? other > 0 : other === level;
		}).length;
	}

	whyFull(level: number): string | undefined {
		const limit = this.knownLimit(level);
		if (!limit || this.knownCount(level) < limit.most) return undefined;
		const who = `${this.name} ${this.taken.level}`;
		return limit.shared
			? _n(
					'%2$s knows at most %1$s spell. Forget one first.',
					'%2$s knows at most %1$s spells. Forget one first.',
					limit.most,
					who,
				)
			: _n(
					'%2$s knows at most %1$s spell of level %3$s. Forget one first.',
					'%2$s knows at most %1$s spells of level %3$s. Forget one first.',
					limit.most,
					who,
					level,
				);
	}

	/** The ids of the spells that were chosen, each with why it no longer fits. The earliest fit first. */
	get choices(): ReadonlyMap<string, string | undefined> {
		if (this.chosen) return this.chosen;
		const chosen = (this.chosen = new Map());
		for (const { classKey, spell: id } of this.character.known) {
			if (classKey !== this.key) continue;
			const spell = spellOf(this.character, id);
			chosen.set(id, this.whyBarred(spell) ?? this.whyFull(this.levelOf(spell)));
		}
		return chosen;
	}

	whyUnknown(spell: Spell): string | undefined {
		const barred = this.whyBarred(spell);
		if (barred) return barred;
		if (this.isAutomatic(spell))
			return this.isExcluded(spell) ? __('It is excluded from the known spells.') : undefined;
		return this.choices.has(spell.id)
			? this.choices.get(spell.id)
			: __('It is not a known spell. Learn it first.');
	}

	knows(spell: Spell): boolean {
		return !this.whyUnknown(spell);
	}

	get dividedLevel(): number {
		return Math.floor(this.taken.level / (this.casting.levelDivisor ?? 1));
	}

	/** The length of the prepared list, for a class that has one. */
	get mostPrepared(): number {
		return this.highest > 0 ? Math.max(1, this.modifier + this.dividedLevel) : 0;
	}

	/** For a class that spends its slots as it casts. After a lost level, there may be more than it has. */
	slotsSpent(level: number): Character['spentSlots'] {
		return this.character.spentSlots.filter(
			(slot) => slot.level === level && this.pool.includes(slot.classKey),
		);
	}

	slotsLeft(level: number): number {
		return Math.max(0, this.slots[level].total - this.slotsSpent(level).length);
	}

	/** Whose slots they are, such as "Cleric / Wizard". */
	get poolName(): string {
		return this.pool.map((key) => className(this.rules, key)).join(' / ');
	}

	saveDc(level: number): number {
		const { saveBase, proficiency } = this.rules;
		const added = proficiency?.slice(0, characterLevel(this.character)).at(-1) ?? level;
		return saveBase + this.modifier + added;
	}
}

/** The casting classes, and then lost ones that left spells behind. */
export function castersOf(character: Character, rules: RuleSet): Caster[] {
	const keys = [
		...character.classes.map(({ key }) => key),
		...[...character.known, ...character.prepared].map(({ classKey }) => classKey),
	];
	return [...new Set(keys)].flatMap((key) => {
		const casting = castingOf(rules, key);
		return casting ? [new Caster(character, rules, key, casting)] : [];
	});
}

/** One class for each other set of slots that can pay for this one's spells. */
export function lendersOf({ character, rules, pool, highest }: Caster): Caster[] {
	if (!rules.multiclassSlots || highest < 0) return [];
	return castersOf(character, rules).filter(
		(other) => other.highest > 0 && other.key === other.pool[0] && !pool.includes(other.key),
	);
}
