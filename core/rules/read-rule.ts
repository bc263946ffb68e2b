import type { Condition, Holding, MeasureRule, Rule, Section, Settings } from '../cards/types.ts';
import { __ } from '../shared/i18n.ts';
import { ruleField } from './fields.ts';
import { parseCondition, parseFormula } from './parse.ts';
import { Mistake } from './scanner.ts';
import { COPIES, joined, not } from './tree.ts';
import type { Formula, HoldingTree, Literal, RuleTree, Test } from './tree.ts';

const is = (field: string, values: Literal[]): Test => ({ type: 'is', field, values });

/** What a stored list of conditions asks: every one of them. */
export const meetsAll = (conditions: Condition[]): Test =>
	joined(
		'and',
		conditions.map(({ field, values }) => is(field, values)),
	);

/** Any kind of rule in the one shape, leaving aside the cards that it exempts. Throws a `Mistake`. */
export function readRule(rule: Rule, settings: Settings): RuleTree {
	if (rule.type === 'measure') return readMeasureRule(rule, settings);
	const bound: Formula = { type: 'number', value: 'amount' in rule ? rule.amount : 0 };
	const counted = () => ({ cards: meetsAll(rule.where), measure: COPIES });
	switch (rule.type) {
		case 'exactly':
			return { ...counted(), least: bound, most: bound };
		case 'atLeast':
			return { ...counted(), least: bound };
		case 'atMost':
			return { ...counted(), most: bound };
		case 'copies':
			return { ...counted(), each: true, most: bound };
		case 'sum':
			return { ...counted(), measure: { type: 'sum', field: rule.field }, most: bound };
		case 'match': {
			const { field, leaderField, exempt = [] } = rule;
			const differs = not({
				type: 'is',
				field,
				values: [{ type: 'held', of: 'leader', field: leaderField }],
			});
			const follower = [not({ type: 'leader' }), not(is(field, [null])), differs];
			const suitsAll = [is(leaderField, [null]), ...(exempt.length ? [is('id', exempt)] : [])];
			return {
				cards: joined('and', [meetsAll(rule.where), ...follower]),
				unless: { cards: joined('and', [{ type: 'leader' }, joined('or', suitsAll)]), copies: 1 },
				measure: COPIES,
				most: { type: 'number', value: 0 },
			};
		}
	}
	const { type } = rule as Rule;
	throw new Mistake(
		__('This version of Kingdom Builder cannot check a rule of the kind “%s”.', type),
	);
}

function readMeasureRule(rule: MeasureRule, settings: Settings): RuleTree {
	const { when, unless, cards = '', each, measure, least, most } = rule;
	const holding = ({ cards, copies = 1 }: Holding): HoldingTree => ({
		cards: parseCondition(cards, settings),
		copies,
	});
	if (typeof each === 'string' && !ruleField(settings, each)) {
		throw new Mistake(__('There is no field “%s”. Choose another.', each));
	}
	return {
		when: when && holding(when),
		unless: unless && holding(unless),
		cards: parseCondition(cards, settings),
		each: each || undefined,
		measure: measure?.trim() ? parseFormula(measure, settings, 'measure') : COPIES,
		least: least?.trim() ? parseFormula(least, settings) : undefined,
		most: most?.trim() ? parseFormula(most, settings) : undefined,
	};
}

/** A section's limits as a rule. */
export const sectionRule = ({ key, least, most }: Section): Rule => ({
	type: 'measure',
	cards: `in:"${key}"`,
	least,
	most,
});
