export const HIGHEST_SPELL_LEVEL = 9;
export const HIGHEST_CLASS_LEVEL = 20;
export const SPELL_LEVELS = Array.from({ length: HIGHEST_SPELL_LEVEL + 1 }, (_, level) => level);

export type ItemEffect =
	| { type: 'double'; tradition: string; level: number }
	/** Gives back `uses` cast spells a day, no two of one level. */
	| { type: 'recall'; lowest: number; highest: number; uses: number };

/** A game's numbers for spellcasting. A file in `presets/spellbook` holds one. */
export interface RuleSet {
	format: 1;
	key: string;
	name: string;
	/** Each casting ability's name, by key. */
	abilities: Record<string, string>;
	schools: string[];
	/** A spell needs this score plus its level. */
	minimumScore?: number;
	/** A modifier gives one more slot for each so many points by which it passes the spell level. */
	bonusSlotStep?: number;
	saveBase: number;
	/** By character level. Where it is given, it takes the spell level's place in a save DC. */
	proficiency?: number[];
	cantripsAtWill?: boolean;
	/** How a new character's switch is set. */
	lowerInHigher: boolean;
	/** Names the table of the slots that classes share. With it, any class's slots cast any class's spells. */
	multiclassSlots?: string;
	classes: { key: string; name: string; casting?: Casting }[];
	books: BookRules;
	metamagic: Metamagic[];
	items: { name: string; effects: ItemEffect[] }[];
	/** A row for each class level and a place for each spell level; null where there is no access. */
	tables: Record<string, (number | null)[][]>;
}

export interface Casting {
	/** What a spell list may call the class. */
	lists: string[];
	ability: string;
	tradition: string;
	/** Up to a table's limit, the whole class list, or whatever is written in books. */
	learns: 'table' | 'list' | 'books';
	/** Any known spell, one spell prepared in each slot, or any of a prepared list. */
	casts: 'freely' | 'fromSlots' | 'fromList';
	/** Names a table, as `knownByLevel` does. */
	slots: string;
	/** Divides the class level, rounded down, towards the shared slots. Without it, the class keeps its own. */
	multiclassDivisor?: number;
	knownByLevel?: string;
	/** By class level, as `cantrips` is. Cantrips do not count towards it. */
	knownInAll?: number[];
	cantrips?: number[];
	/** Divides the class level, for the caster level or the length of a prepared list. */
	levelDivisor?: number;
	/** A domain's spells have a slot of their own, or are always prepared. */
	domains?: 'slot' | 'prepared';
	specialist?: { givesUp: number; givesUpFor: Record<string, number>; neverGivenUp: string[] };
	freeSpells?: { atStart: number; plusModifier?: boolean; eachLevel: number; ofSpecialty?: number };
	/** From this level on, the class has a sorcery point for each level. */
	pointsFrom?: number;
	/** By class level, how many metamagic options it gives. Where no class has this, there is no limit. */
	metamagicKnown?: number[];
	shortRest?: boolean;
	/** Once a day, gives back slots whose levels add up to the divided class level, rounded up. */
	recovery?: { name: string; levelDivisor: number; highest: number };
}

export interface Rate {
	perPage?: number;
	perLevel?: number;
	perSpell?: number;
}

export interface BookRules {
	cantrips: boolean;
	/** A spell fills a page for each level, and at least this many. Absent where pages are not counted. */
	leastPages?: number;
	gold: Rate;
	hours: Rate;
	/** The share of each that a copy from one's own book takes. */
	duplicate: { gold: number; hours: number };
	/** Without it, a book is worth what it would cost to replace. */
	valuePerPage?: number;
	kinds: { key: string; name: string; pages: number; price: number; freeToWrite?: boolean }[];
}

export interface Metamagic {
	key: string;
	name: string;
	/** How much higher a slot it needs. */
	levels?: number;
	/** Raises the spell itself to a level that the player chooses. */
	heightens?: boolean;
	/** Paid when casting. `level` is the spell's level, and at least 1. */
	points?: number | 'level';
	/** Of those paid in points a spell takes one, and any that combine. */
	combines?: boolean;
	notFor?: string[];
}

export function className(rules: RuleSet, key: string): string {
	return rules.classes.find((each) => each.key === key)?.name ?? key;
}

export function castingOf(rules: RuleSet, key: string): Casting | undefined {
	return rules.classes.find((each) => each.key === key)?.casting;
}

export const modifierOf = (score: number): number => Math.floor((score - 10) / 2);
