import { holds } from './books.ts';
import type { Caster } from './caster.ts';
import { type Character, spellOf } from './character.ts';
import { sameName, type Spell } from './spells.ts';

/** One starting or level-up spell: of a level that could be cast then, and perhaps of one school. */
interface Pick {
	highest: number;
	school: string;
}

function picksOf({ casting, taken, modifier, rules }: Caster): Pick[] {
	if (!casting.freeSpells) return [];
	const { atStart, plusModifier, eachLevel, ofSpecialty = 0 } = casting.freeSpells;
	return rules.tables[casting.slots].slice(0, taken.level).flatMap((row, gained) => {
		const length = gained ? eachLevel : atStart + (plusModifier ? Math.max(0, modifier) : 0);
		return Array.from({ length }, (_, place) => ({
			highest: row.length - 1,
			school: gained && place < ofSpecialty ? taken.specialty : '',
		}));
	});
}

/** Matches spells to picks, moving earlier spells aside where that makes room. */
function unusedPicks(caster: Caster, extra: Spell[] = []): number {
	const { character, key } = caster;
	const picks = picksOf(caster);
	const holders = new Map<Pick, Spell>();
	const place = (spell: Spell, tried: Set<Pick>): boolean => {
		const level = caster.levelOf(spell);
		return picks.some((pick) => {
			if (tried.has(pick) || level > pick.highest) return false;
			if (pick.school && !sameName(pick.school, spell.school)) return false;
			tried.add(pick);
			const holder = holders.get(pick);
			return (!holder || place(holder, tried)) && !!holders.set(pick, spell);
		});
	};
	const free = [
		...character.known.filter((entry) => entry.free),
		...(character.forgottenFree ?? []),
	]
		.filter((entry) => entry.classKey === key)
		.map(({ spell }) => spellOf(character, spell));
	for (const spell of [...free, ...extra]) if (caster.levelOf(spell) > 0) place(spell, new Set());
	return picks.length - holders.size;
}

export const freeSpellsLeft = (caster: Caster): number => unusedPicks(caster);

/** Whether it can count as a starting or level-up spell. Every cantrip is a starting spell. */
export function canBeFree(caster: Caster, spell: Spell): boolean {
	return caster.levelOf(spell) === 0 || unusedPicks(caster, [spell]) < unusedPicks(caster);
}

/** In the character's own books, with those that are lent or lost. Another's book owes nothing to a free spell. */
export function timesWritten({ books, absentBooks = [] }: Character, id: string): number {
	return [...books, ...absentBooks].filter((book) => book.own && holds(book, id)).length;
}

/** A forgotten spell stops counting as a free one when its last copy is erased, by whomever. */
export function releaseUnwritten(character: Character): void {
	character.forgottenFree &&= character.forgottenFree.filter(({ spell }) =>
		timesWritten(character, spell),
	);
}

/** A first book holds every cantrip that the class may learn. These are the ones not known yet. */
export function startingCantrips(caster: Caster, spells: Spell[]): Spell[] {
	if (!caster.casting.freeSpells || !caster.rules.books.cantrips) return [];
	return spells.filter(
		(spell) =>
			caster.levelOf(spell) === 0 && !caster.whyBarred(spell) && !caster.choices.has(spell.id),
	);
}
