import { expect, it } from 'vitest';
import { SETTINGS } from '../testing/cards.ts';
import { describeRule } from './describe-rule.ts';

it('words the preset’s rules', () => {
	expect(SETTINGS.rules.map((rule) => describeRule(rule, SETTINGS))).toEqual([
		'Hero: Exactly 1 card.',
		'Unit: Faction must match the Hero’s Faction.',
		'Ability: Owner must match the Hero’s Name.',
		'Item: Slots must add up to 3 at most.',
	]);
});

it('names the field where a value would not speak for itself, and prefers the owner’s words', () => {
	const rule = { type: 'copies', amount: 2, where: [{ field: 'gold', values: [1, null] }] };
	expect(describeRule(rule, SETTINGS)).toBe('Gold 1 or N: At most 2 copies of each card.');
	expect(describeRule({ ...rule, label: 'No swarms.' }, SETTINGS)).toBe('No swarms.');
});
