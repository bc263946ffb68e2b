import { __, _n } from '../shared/i18n.ts';
import type { Caster } from './caster.ts';
import type { Character, CharacterProfile, Shaping } from './character.ts';
import { castingOf, type Metamagic, type RuleSet } from './rule-set.ts';

function chosen(rules: RuleSet, { metamagic }: Shaping): Metamagic[] {
	return rules.metamagic.filter(({ key }) => metamagic.includes(key));
}

/** The slot that a spell of this level needs. */
export function slotNeeded(rules: RuleSet, level: number, shaping: Shaping): number {
	const raised = Math.max(level, shaping.heightened);
	return chosen(rules, shaping).reduce((slot, { levels = 0 }) => slot + levels, raised);
}

export function pointsNeeded(rules: RuleSet, level: number, shaping: Shaping): number {
	return chosen(rules, shaping).reduce(
		(sum, { points = 0 }) => sum + (points === 'level' ? Math.max(1, level) : points),
		0,
	);
}

export function sorceryPoints(
	character: Character,
	rules: RuleSet,
): { left: number; total: number } {
	const total = character.classes.reduce(
		(sum, { key, level }) =>
			sum + (level >= (castingOf(rules, key)?.pointsFrom ?? Infinity) ? level : 0),
		0,
	);
	return { total, left: Math.max(0, total - character.spentPoints) };
}

/** How many metamagic options the character may have. */
export function mostMetamagic({ classes }: CharacterProfile, rules: RuleSet): number {
	if (!rules.classes.some(({ casting }) => casting?.metamagicKnown)) return Infinity;
	return classes.reduce(
		(sum, { key, level }) => sum + (castingOf(rules, key)?.metamagicKnown?.[level - 1] ?? 0),
		0,
	);
}

export function whyTooMuchMetamagic(profile: CharacterProfile, rules: RuleSet): string | undefined {
	const most = mostMetamagic(profile, rules);
	if (profile.metamagic.length <= most) return undefined;
	return most
		? _n(
				'The character’s levels allow %1$s metamagic option, not %2$s.',
				'The character’s levels allow %1$s metamagic options, not %2$s.',
				most,
				profile.metamagic.length,
			)
		: __('The character’s levels allow no metamagic.');
}

/** The options beyond the limit, which stay but cannot be used. The earliest keep their places. */
export const surplusMetamagic = (profile: CharacterProfile, rules: RuleSet): string[] =>
	profile.metamagic.slice(mostMetamagic(profile, rules));

export function whyMisshaped(caster: Caster, level: number, shaping: Shaping): string | undefined {
	const feats = chosen(caster.rules, shaping);
	if (feats.length !== shaping.metamagic.length)
		return __('A spell cannot take the same metamagic twice.');
	for (const { key, name, notFor } of feats) {
		if (!caster.character.metamagic.includes(key))
			return __('The character does not have the metamagic %s.', name);
		if (surplusMetamagic(caster.character, caster.rules).includes(key))
			return __(
				'%s is more metamagic than the character’s levels allow. Edit the character to choose which to keep.',
				name,
			);
		if (notFor?.includes(caster.key))
			return __('%1$s spells cannot take the metamagic %2$s.', caster.name, name);
	}
	const rivals = feats.filter(({ points, combines }) => points && !combines);
	if (rivals.length > 1)
		return __('%1$s and %2$s cannot be used on one spell.', rivals[0].name, rivals[1].name);
	const heightens = feats.some((feat) => feat.heightens);
	if (heightens ? shaping.heightened <= level : shaping.heightened) {
		return __('To heighten a spell, choose the Heighten feat and a level above the spell’s own.');
	}
	return caster.whyScoreIsLow(Math.max(level, shaping.heightened));
}

/** Such as "Empower, Heighten to 4". */
export function describeShaping(rules: RuleSet, shaping: Shaping): string {
	return (
		chosen(rules, shaping)
			/* translators: 1: the name of a metamagic feat, 2: a spell level. */
			.map(({ name, heightens }) =>
				heightens ? __('%1$s to %2$s', name, shaping.heightened) : name,
			)
			.join(', ')
	);
}
