import { act, type Action } from '../../core/spellbook/act.ts';
import {
	blankCharacter,
	type Character,
	type CharacterProfile,
} from '../../core/spellbook/character.ts';
import type { RuleSet } from '../../core/spellbook/rule-set.ts';
import type { SpellList } from '../../core/spellbook/spell-list.ts';
import type { Spell } from '../../core/spellbook/spells.ts';

/** Plays the actions as a player would, so that an example can break no rule. */
export function play(
	rules: RuleSet,
	id: string,
	profile: CharacterProfile,
	actions: Action[],
): Character {
	const all: Action[] = [{ type: 'setProfile', profile }, ...actions];
	return all.reduce(
		(before, action, place) => {
			const { character, report } = act(before, action, rules, `${id}-${place}`);
			const [refused] = report.refused;
			if (refused)
				throw new Error(`${profile.name}, ${refused.spell?.name ?? action.type}: ${refused.why}`);
			return character;
		},
		blankCharacter(id, rules),
	);
}

/** Finds spells by their names, joined by commas. */
export function finder(list: SpellList): (names: string) => Spell[] {
	return (names) =>
		names.split(', ').map((name) => {
			const spell = list.named(name);
			if (!spell) throw new Error(`There is no spell called ${name}.`);
			return spell;
		});
}

const classKey = 'wizard';

const captured = (id: string, name: string, spells: Spell[]): Action[] => [
	{
		type: 'saveBook',
		isNew: true,
		details: { id, name, kind: 'standard', pages: 100, own: false },
	},
	{ type: 'stock', book: id, spells },
];

/** A 3.5 specialist who holds a captured book. */
export function evoker(rules: RuleSet, list: SpellList): Character {
	const find = finder(list);
	const profile = {
		name: 'Ysolde the Evoker',
		abilities: { int: 17, wis: 12, cha: 10 },
		classes: [
			{
				key: classKey,
				level: 5,
				specialty: 'Evocation',
				prohibited: ['Enchantment', 'Necromancy'],
			},
		],
		metamagic: ['empower', 'extend', 'silent'],
	};
	const known =
		'Candle Thought, Dry Boots, Smell Magic, Sting, Cinder Fan, Door Bell, Glass Coat, Hornet Dart, Slick Floor, Thistledown, Ember Lance, Out of Mind, Thunder Clap, Kiln Burst, Unpick';
	const prepared =
		'Candle Thought, Dry Boots, Smell Magic, Sting, Sting, Glass Coat, Hornet Dart, Hornet Dart, Slick Floor, Ember Lance, Ember Lance, Out of Mind, Kiln Burst, Unpick';
	const pearl = { id: 'pearl-use', type: 'recall', lowest: 1, highest: 1, uses: 1 } as const;
	return play(rules, 'evoker', profile, [
		{ type: 'learn', classKey, spells: find(known), free: true },
		...captured(
			'smuggler',
			'Smuggler’s grimoire',
			find(
				'Borrowed Face, Glass Coat, Grave Chill, Lullaby, Chalk Door, Rope of Smoke, Heron Wings, Sidestep',
			),
		),
		{ type: 'prepare', classKey, spells: find(prepared) },
		{
			type: 'prepare',
			classKey,
			spells: find('Hornet Dart'),
			shaping: { metamagic: ['empower'], heightened: 0 },
		},
		{ type: 'saveSet', name: 'On the road' },
		{
			type: 'saveSource',
			source: {
				id: 'pearl',
				kind: 'item',
				name: 'Pearl of power (1st)',
				active: true,
				effects: [pearl],
			},
			spells: [],
		},
	]);
}

/** A 5e wizard, on the SRD's spells. */
export function scholar(rules: RuleSet, list: SpellList): Character {
	const find = finder(list);
	const profile = {
		name: 'Tamsin the Scholar',
		abilities: { int: 16, wis: 13, cha: 10 },
		classes: [{ key: classKey, level: 5, specialty: '', prohibited: [] }],
		metamagic: [],
	};
	const known =
		'Fire Bolt, Light, Mage Hand, Prestidigitation, Detect Magic, Feather Fall, Mage Armor, Magic Missile, Shield, Sleep, Invisibility, Misty Step, Web, Counterspell, Fireball';
	return play(rules, 'scholar', profile, [
		{ type: 'learn', classKey, spells: find(known), free: true },
		{
			type: 'prepare',
			classKey,
			spells: find('Mage Armor, Magic Missile, Shield, Misty Step, Web, Counterspell, Fireball'),
		},
	]);
}
