import { expect, it } from 'vitest';
import { findRuleFlags } from './rule-flags.ts';

const GAME = {
	format: 1,
	fields: [
		{ key: 'name', label: 'Name', type: 'text' },
		{ key: 'type', label: 'Type', type: 'choice' },
		{ key: 'icons', label: 'Icons', type: 'list', caseSensitive: true },
		{ key: 'level', label: 'Level', type: 'number' },
		{ key: 'access', label: 'Access', type: 'text' },
	],
	derived: [{ key: 'rank', label: 'Rank', from: ['name'], words: ['Sir', 'Dame'] }],
};
const CARDS = [
	{ id: 'ada', name: 'Dame Ada', type: 'Champion', access: 'level:0..2' },
	{ id: 'bo', name: 'Bo', type: 'Champion', access: 'levl:1' },
	{ id: 'imp', name: 'Imp', type: 'Unit', icons: ['pot'], level: 1, access: 'Just words.' },
];
const flags = (parts) => findRuleFlags({ ...GAME, ...parts }, CARDS);
const measure = (parts) => ({ type: 'measure', most: '0', ...parts });

it('flags every place that names a value which an upload took away', () => {
	const where = [{ field: 'type', values: ['Hero', 'unit', null] }];
	const found = flags({
		leader: where,
		sections: [{ key: 'top', label: 'Top', cards: 'type=Hero' }],
		unlisted: 'type=Hero',
		rules: [
			{ type: 'exactly', amount: 1, where },
			{ type: 'exactly', amount: 1, where, off: true },
			measure({ when: { cards: 'type!=Hero' }, most: 'copies(type=Hero)' }),
			measure({ cards: 'level<=held(type=Hero).level' }),
		],
	});
	expect(found.map(({ at }) => at).join(' ')).toBe(
		'leader sections.top rules.0 rules.2 rules.3 unlisted',
	);
	for (const { message } of found) expect(message).toMatch(/^No card has “Hero” in Type\./);
});

it.each([
	['type=CHAMPION name:ada icons=pot level=1 rank=Dame id=imp has:type level:7..9', undefined],
	['name=Ada', '“Ada” in Name'],
	['name:Eve', '“Eve” in Name'],
	['icons within (POT or pot or pan)', '“POT” or “pan” in Icons'],
	['level=2', '“2” in Level'],
	['rank=Sir', '“Sir” in Rank'],
	['type=(', undefined],
])('compares as the rule does in %s', (cards, named) => {
	expect(flags({ rules: [measure({ cards })] }).map(({ message }) => message)).toEqual(
		named ? [expect.stringContaining(named)] : [],
	);
});

it.each([
	{ leader: [{ field: 'type', values: ['Champion'] }] },
	{ sections: [{ key: 'top', label: 'Top', cards: 'type=Champion', byChoice: true, leads: true }] },
])('flags a mistake in the cell of a card that can lead, and of no other', (leading) => {
	expect(flags({ ...leading, rules: [measure({ cards: '-fits:leader.access' })] })).toMatchObject([
		{ at: 'rules.0', message: expect.stringMatching(/^The Access of Bo has a mistake: .*“levl”/) },
	]);
});
