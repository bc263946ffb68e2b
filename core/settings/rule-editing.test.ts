import { describe, expect, it } from 'vitest';
import GUILDS from '../../tests/fixtures/preset-v1-sections.json' with { type: 'json' };
import FLEETS from '../../tests/fixtures/preset-v1.json' with { type: 'json' };
import { readRule } from '../rules/read-rule.ts';
import {
	applyPreset,
	consistencyFault,
	followFields,
	mergeSettings,
	readPreset,
	rulesProblems,
	same,
	withoutField,
	withoutFormat,
} from './index.ts';
import { asMeasureRule, newRules, withSideboard } from './new-rules.ts';
import { keepStartingFormat, withoutPart } from './references.ts';

function edited(edit, settings = GUILDS) {
	const copy = structuredClone(settings);
	edit(copy);
	return copy;
}
const withField = (key, parts, settings = GUILDS) =>
	edited(
		({ fields }) =>
			Object.assign(
				fields.find((one) => one.key === key),
				parts,
			),
		settings,
	);
const keys = (all = []) => all.map(({ key }) => key).join(' ');
/** The places in the fixture of the rules that are left. */
const left = ({ rules }) =>
	rules.map((rule) => GUILDS.rules.findIndex((one) => same(one, rule))).join('');

it('opens the fixture whole, with nothing to correct', () => {
	expect(readPreset(JSON.stringify(GUILDS))).toMatchObject(GUILDS);
	expect(rulesProblems(GUILDS)).toEqual([]);
	expect(followFields(GUILDS, GUILDS)).toEqual(GUILDS);
});

describe('what is removed takes along', () => {
	it.each(GUILDS.fields)(
		'all that names $label, and leaves settings that can be saved',
		({ key }) => {
			const settings = withoutField(GUILDS, key);
			expect(consistencyFault(settings)).toBeUndefined();
			expect(rulesProblems(settings)).toEqual([]);
			expect(followFields(GUILDS, { ...GUILDS, fields: settings.fields })).toEqual(settings);
		},
	);

	it('a rule, a limit and the key of the same card', () => {
		const settings = withoutField(GUILDS, 'rank');
		expect(left(settings)).toBe('01345');
		expect(settings.sections[1]).toEqual({ ...GUILDS.sections[1], least: undefined });
		expect(settings.sameCard).toBeUndefined();
	});

	it('the leader’s section, and then all that needs a leader', () => {
		const settings = withoutField(GUILDS, 'kind');
		expect(keys(settings.sections)).toBe('deck side maybe');
		expect(left(settings)).toBe('024');
		expect([settings.sections[0].least, settings.sections[1].cards, settings.unlisted]).toEqual([
			undefined,
			undefined,
			undefined,
		]);
	});

	it('a derived field with its last source, and then its rules', () => {
		const settings = withoutField(GUILDS, 'aka');
		expect(settings).toMatchObject({ otherNamesField: null, derived: [{ from: ['traits'] }] });
		expect(left(settings)).toBe('012345');
		expect(left(withoutField(settings, 'traits'))).toBe('01345');
		expect(left(withoutPart(GUILDS, 'derived', 'craft'))).toBe('01345');
	});

	it('the rules that name a section', () => {
		expect(left(withoutPart(GUILDS, 'sections', 'side'))).toBe('01235');
		expect(left(withoutPart(GUILDS, 'sections', 'maybe'))).toBe('012345');
	});

	it('a rule whose field’s key is another field’s label', () => {
		expect(left(withoutField(withField('rank', { label: 'Favour' }), 'favour'))).toBe('0235');
	});

	it('no section with its format: the owner is asked', () => {
		const settings = withoutFormat(GUILDS, 'league');
		expect(settings.startFormat).toBeUndefined();
		expect(rulesProblems(settings).map(({ at }) => at)).toEqual(['sections.side.formats']);
		expect(rulesProblems(withoutFormat(settings, 'casual'))).toEqual([]);
	});
});

describe('a field that changes', () => {
	it('its type converts the values in conditions, and loses what needs a number', () => {
		const { rules } = followFields(GUILDS, withField('favour', { type: 'choice' }));
		expect(rules.map(({ measure }) => measure)).not.toContain('sum(favour)');
		expect(rules[3].cards).toBe('in:side favour=0');
		expect(left(followFields(GUILDS, withField('rank', { type: 'text' })))).toBe('01345');
		const listed = edited((all) => (all.unlisted = 'traits="Old, Worn" or traits:Lost'));
		expect(followFields(listed, withField('traits', { type: 'list' }, listed)).unlisted).toBe(
			'traits=(Old or Worn) or traits=Lost',
		);
	});

	it('its label breaks no phrase that was written with the old one', () => {
		const live = edited((all) => (all.unlisted = '"Also called":Dud'));
		expect(followFields(live, withField('aka', { label: 'Nicknames' }, live)).unlisted).toBe(
			'aka=Dud',
		);
	});
});

describe('applyPreset', () => {
	it('changes nothing when the preset is the database’s own', () => {
		expect(applyPreset(GUILDS, GUILDS)).toEqual(GUILDS);
	});

	it('puts the database’s keys in every phrase, whatever they were named by', () => {
		const own = (key, label) => ({ key, label, type: 'text' });
		const fields = [
			own('name', 'Name'),
			own('f1', 'Kind'),
			own('f2', 'Rank'),
			own('f3', 'Also called'),
			own('craft', 'Ship'),
		];
		const preset = edited((all) => {
			all.fields[4].aliases = ['Tier'];
			all.rules = [
				{
					type: 'measure',
					when: { cards: 'in:Main "Also called":X' },
					cards: 'Craft=Smith',
					each: 'craft',
					measure: 'span(Tier)',
					most: 'held(kind=Hall).rank',
				},
			];
		});
		const settings = applyPreset({ ...FLEETS, fields, idField: null }, preset);
		expect(settings).toMatchObject({
			unlisted: 'f1=Token',
			sameCard: ['name', 'f2'],
			otherNamesField: 'f3',
			derived: [{ key: 'craft_2', from: ['traits', 'f3'] }],
			sections: [{ cards: 'f1=Master' }, { least: '20 + leader.f2' }, {}, {}],
			rules: [
				{
					when: { cards: 'in:deck f3=X' },
					cards: 'craft_2=Smith',
					each: 'craft_2',
					measure: 'span(f2)',
					most: 'held(f1=Hall).f2',
				},
			],
		});
		expect(consistencyFault(settings)).toBeUndefined();
	});
});

it('merges sections and derived fields part by part', () => {
	const mine = edited(({ sections, derived }) => {
		sections[2].most = '7';
		sections.push({ key: 'vault', label: 'Vault' });
		derived[0].label = 'Trade';
	});
	const theirs = edited(({ sections, derived }) => {
		sections[2].label = 'Reserve';
		sections.pop();
		derived[0].words = ['Cooper'];
	});
	const { sections, derived } = mergeSettings(GUILDS, mine, theirs);
	expect(keys(sections)).toBe('master deck side vault');
	expect(sections[2]).toMatchObject({ label: 'Reserve', most: '7' });
	expect(derived).toMatchObject([{ label: 'Trade', words: ['Cooper'] }]);
});

it.each([
	['its own budget rises', ({ formats }) => (formats[1].budget = 250), 'patrol'],
	['an earlier format takes its budget', ({ formats }) => (formats[0].budget = 200), 'patrol'],
	['another budget changes', ({ formats }) => (formats[0].budget = 300), undefined],
	['it is removed', ({ formats }) => formats.pop(), undefined],
	['the owner asks for none', (all) => Object.assign(all, { budget: 5, startFormat: null }), null],
])('names the starting format or not when %s', (_, edit, key) => {
	expect(keepStartingFormat(FLEETS, edited(edit, FLEETS)).startFormat).toBe(key);
});

it.each([
	[(all) => (all.rules[0].most = '2 *'), 'rules.0.most', 'Add a number at the end.'],
	[(all) => (all.rules[0].most = '1+'.repeat(2501)), 'rules.0.most', 'longer than'],
	[(all) => delete all.rules[0].most, 'rules.0.most', 'Enter a least, a most, or both.'],
	[(all) => (all.rules[0].least = '4'), 'rules.0.most', 'Swap them.'],
	[(all) => (all.rules[0].total = 'Copies'), 'rules.0.total', 'no single total'],
	[(all) => (all.rules[0].cards = 'house!=()'), 'rules.0.cards', 'Choose a value for House'],
	[(all) => (all.rules[1].unless.copies = 0), 'rules.1.unless', 'whole number of 1 or more'],
	[(all) => (all.rules[2].each = 'trade'), 'rules.2.each', 'no field “trade”'],
	[(all) => (all.rules[5].where[0].values = []), 'rules.5', 'Choose a value for Kind'],
	[(all) => (all.sections[1].hand = 51), 'sections.deck.hand', 'from 1 to 50'],
	[(all) => (all.sections[3].label = 'deck'), 'sections.maybe.label', 'called “Deck”'],
	[(all) => (all.derived[0].words = []), 'derived.craft.words', 'Enter the words'],
	[(all) => (all.unlisted = 'Token'), 'unlisted', 'Say which field holds “Token”'],
])('explains problem %# in its place', (edit, at, words) => {
	expect(rulesProblems(edited(edit))).toMatchObject([
		{ at, message: expect.stringContaining(words) },
	]);
});

describe('new rules', () => {
	it.each(FLEETS.rules)('can stand for a released “$type”', (rule) => {
		const { label, off, formats, exempt } = rule;
		const converted = asMeasureRule(rule, FLEETS);
		expect(readRule(converted, FLEETS)).toEqual(readRule(rule, FLEETS));
		expect(converted).toMatchObject({ type: 'measure', label, off, formats, exempt });
	});

	it('use a column of bans only if most cards leave it empty', () => {
		const [, banned] = newRules().find(([label]) => label === 'Banned cards');
		const settings = withField('art', { key: 'banned' }, FLEETS);
		const conditionFor = (...cells) =>
			banned(
				settings,
				cells.map((cell) => ({ banned: cell })),
			).cards;
		expect(conditionFor('2020', null, null)).toBe('has:banned');
		expect(conditionFor('Yes', 'No', 'No')).toBe('id=()');
	});

	it('keep a new sideboard out of the size, and of nothing else', () => {
		const settings = withSideboard(FLEETS);
		expect(keys(settings.sections)).toBe('main sideboard');
		expect(settings.rules).toEqual(
			FLEETS.rules.with(2, {
				type: 'measure',
				cards: '-in:sideboard',
				least: '3',
				formats: ['patrol'],
			}),
		);
		expect(newRules()[0][1](settings, []).cards).toBe('-in:sideboard');
	});
});
