import { expect, it } from 'vitest';
import { SETTINGS } from '../testing/cards.ts';
import { describeRule } from '../rules/describe.ts';
import { newRules } from './new-rules.ts';
import { rulesProblems } from './problems.ts';
import { RULE_KINDS } from './rule-kinds.ts';
import { ruleSchema } from './schema.ts';

it.each(Object.entries(RULE_KINDS))('gives the owner every part of “%s”', (type, { form }) => {
	const marks = ['<a>', '<b>', '<c>', '<d>'];
	const { sentence, parts } = form(marks);
	const { required, properties } = ruleSchema({ type });
	const names = parts.map(({ name }) => name);
	expect(Object.keys(properties)).toEqual(expect.arrayContaining(names));
	expect(['type', 'where', ...names]).toEqual(expect.arrayContaining(required));
	expect(sentence.match(/<\w>/g).sort()).toEqual(marks.slice(0, parts.length));
});

it('starts a new rule with likely values', () => {
	expect(newRules(SETTINGS)).toEqual([
		['Number of cards', { type: 'atMost', amount: 1, where: [] }],
		['Copies of a card', { type: 'copies', amount: 1, where: [] }],
		['Sum of a field', { type: 'sum', field: 'gold', amount: 1, where: [] }],
		['Match the leader', { type: 'match', field: 'type', leaderField: 'type', where: [] }],
	]);
});

it.each([
	[{ type: 'copies', amount: 1.5 }, 'Enter a whole amount of 0 or more.'],
	[{ type: 'atLeast', amount: NaN }, 'Enter a whole amount of 0 or more.'],
	[{ type: 'sum', field: 'gold', amount: -1 }, 'Enter an amount of 0 or more.'],
	[{ type: 'sum', field: 'gold', amount: 1.5 }, undefined],
	[{ type: 'sum', field: 'type', amount: 1 }, 'Choose a number field to add up.'],
	[{ type: 'match', field: 'type', leaderField: '' }, 'Choose the two fields that must match.'],
])('tells the owner what is wrong with %j', (rule, message) => {
	expect(rulesProblems({ ...SETTINGS, rules: [{ where: [], ...rule }] })[0]?.message).toBe(message);
});

it.each(['banned', 'constructor'])('says that it cannot check the unknown kind “%s”', (type) => {
	expect(describeRule({ type, amount: 1, where: [] }, SETTINGS)).toBe(
		`This version of Kingdom Builder cannot check a rule of the kind “${type}”.`,
	);
});

it('names the field of a condition that has no values', () => {
	const rule = { type: 'atMost', amount: 1, where: [{ field: 'type', values: [] }] };
	expect(describeRule(rule, SETTINGS)).toBe('Type …: At most 1 card.');
});
