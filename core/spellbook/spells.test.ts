import { expect, it } from 'vitest';
import { RULE_SETS } from '../../presets/spellbook/index.ts';
import { likeliestRules } from './spells.ts';
import { listOf, LISTS } from './testing/table.ts';

it.each([
	[
		'Name,Level\nKiln,"Sor/Wiz 3, Fire 3"',
		[
			['Sor', 3],
			['Wiz', 3],
			['Fire', 3],
		],
	],
	[
		'Name,Niveau\nKiln,Wizard 3; Fire Domain: 4',
		[
			['Wizard', 3],
			['Fire Domain', 4],
		],
	],
	[
		'Name,Level,Classes\nKiln,3rd-level,"Wizard, Bard"',
		[
			['Wizard', 3],
			['Bard', 3],
		],
	],
	['Name,Spell Level,Class\nKiln,Cantrip,Wizard', [['Wizard', 0]]],
	['Name,Level,Classes\nKiln,Level 2,Wizard', [['Wizard', 2]]],
])('reads the levels in %j', async (csv, lists) => {
	expect((await listOf(csv)).all[0].lists).toEqual(lists);
});

it('reads the school without its brackets, and leaves out a spell with no level', async () => {
	const list = await listOf(
		'Name,School,Level\nA,Conjuration (Creation) [Acid],Wiz 1\nB,Illusion,Brd 2\nC,Illusion,',
	);
	expect(list.all.map(({ school }) => school)).toEqual(['Conjuration', 'Illusion']);
});

it('finds no spells among other cards', async () => {
	expect((await listOf('Name,Type,Gold\nGrunt,Unit,2')).fields).toBeNull();
});

it.each(['3.5', '5e'])('tells a %s list by its classes', (key) => {
	expect(likeliestRules(RULE_SETS, LISTS[key].all).key).toBe(key);
});

it.each(RULE_SETS)('gives every class of $name twenty levels', ({ classes, tables }) => {
	for (const { slots, knownByLevel, knownInAll, cantrips } of classes.flatMap(
		({ casting }) => casting ?? [],
	)) {
		expect(tables[slots]).toHaveLength(20);
		for (const rows of [knownByLevel && tables[knownByLevel], knownInAll, cantrips].filter(Boolean))
			expect(rows).toHaveLength(20);
	}
});
