import type { CharacterProfile } from './character.ts';
import { castingOf, HIGHEST_CLASS_LEVEL, type RuleSet } from './rule-set.ts';

/** A table's slots for each spell level. */
export type SlotRow = (number | null)[];

/** The slots that several classes have in common. */
interface SharedSlots {
	classKeys: string[];
	row: SlotRow;
}

/** Undefined unless two or more of the classes share. One that has no slots yet does not count. */
export function sharedSlots(
	{ classes }: CharacterProfile,
	rules: RuleSet,
): SharedSlots | undefined {
	const shares = classes.flatMap(({ key, level }) => {
		const casting = castingOf(rules, key);
		return casting?.multiclassDivisor && rules.tables[casting.slots][level - 1]?.length
			? [{ key, levels: Math.floor(level / casting.multiclassDivisor) }]
			: [];
	});
	if (!rules.multiclassSlots || shares.length < 2) return undefined;
	const level = shares.reduce((sum, { levels }) => sum + levels, 0);
	return {
		classKeys: shares.map(({ key }) => key),
		row: rules.tables[rules.multiclassSlots][Math.min(level, HIGHEST_CLASS_LEVEL) - 1],
	};
}
