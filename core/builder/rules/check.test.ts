import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { card, SETTINGS } from '../../testing/cards.ts';
import { canAdd, checkRules } from './check.ts';
import { copiesOf, faults, games, situation } from './testing/referee.ts';

const KAARTHUL = card('Kaar’thul', { type: 'Hero', faction: 'Gath' });
const ANWYN = card('Anwyn', { type: 'Hero', faction: 'Sylvan' });
const GRUNT = card('Grunt', { type: 'Unit', faction: 'Gath', gold: 2 });
const ARCHER = card('Archer', { type: 'Unit', faction: 'Sylvan', gold: 3 });
const SELLSWORD = card('Sellsword', { type: 'Unit', gold: 5 });
const ALL = [KAARTHUL, ANWYN, GRUNT, ARCHER, SELLSWORD];

const one = (...cards) => cards.map((card) => [1, card]);
const names = (cards) => cards.map(({ name }) => name);
const warnings = (...how) =>
	checkRules(situation(...how)).map(({ text, cards }) => [text, ...names(cards)]);
const addable = (...how) => names(ALL.filter(canAdd(situation(...how))));

describe('checkRules', () => {
	it('says nothing of an empty army, a legal one, or the budget', () => {
		expect(warnings([])).toEqual([]);
		expect(warnings([...one(KAARTHUL, SELLSWORD), [99, GRUNT]])).toEqual([]);
	});

	it('names the rule and the cards that break it', () => {
		expect(warnings(one(GRUNT, ARCHER))).toEqual([['Hero: Exactly 1 card. This army has 0.']]);
		expect(warnings(one(KAARTHUL, ANWYN, GRUNT, ARCHER))).toEqual([
			['Hero: Exactly 1 card. This army has 2.', 'Kaar’thul', 'Anwyn'],
		]);
		expect(warnings(one(ANWYN, GRUNT, ARCHER))).toEqual([
			['Unit: Faction must match the Hero’s Faction.', 'Grunt'],
		]);
	});

	it('matches whatever the case or apostrophe, and by any item of a list', () => {
		const settings = { rules: SETTINGS.rules.map((rule) => ({ ...rule, off: false })) };
		const hex = card('Hex', { type: 'ability', owner: "KAAR'THUL" });
		const scout = card('Scout', { type: ['Beast', 'Unit'], faction: ['Arengard', 'Gath'] });
		expect(warnings(one(KAARTHUL, hex, scout), { settings })).toEqual([]);
		expect(warnings(one(ANWYN, hex, scout), { settings }).map(([, name]) => name)).toEqual([
			'Scout',
			'Hex',
		]);
	});

	it('does not judge a rule of a kind that it does not know', () => {
		const settings = { rules: [{ type: 'banned', amount: 1, where: [] }] };
		expect(warnings([[3, GRUNT]], { settings })).toEqual([]);
		expect(addable([[3, GRUNT]], { settings })).toEqual(names(ALL));
	});

	it('holds a draft to its kingdom even with the rules switched off', () => {
		const how = {
			settings: { features: { rules: false } },
			limits: new Map([
				['grunt', 2],
				['archer', 1],
			]),
		};
		expect(warnings([[3, GRUNT], ...one(ARCHER, SELLSWORD)], how)).toEqual([
			[
				'This draft has more copies of these cards than the army that it was drafted from:',
				'Grunt',
				'Sellsword',
			],
		]);
	});

	it('warns of just the rules that a plain reading finds broken', () => {
		const property = fc.property(games, ({ situation }) => {
			const rules = situation.settings.rules.map((rule, place) => ({ ...rule, label: `${place}` }));
			const found = checkRules({ ...situation, settings: { ...situation.settings, rules } });
			const broken = [...faults(situation, copiesOf(situation.lines)).keys()]
				.filter((name) => name !== 'budget' && situation.lines.length)
				.map((name) => name.split(' ')[0].replace('limit', 'This'));
			expect(new Set(found.map(({ text }) => text.split(' ')[0]))).toEqual(new Set(broken));
		});
		fc.assert(property, { seed: 4, numRuns: 2000 });
	});
});
