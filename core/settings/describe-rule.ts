import type { Settings } from '../cards/types.ts';
import { findField, showValue } from '../cards/values.ts';
import { __, _n, locale } from '../shared/i18n.ts';
import type { Condition, Rule } from '../cards/rule-types.ts';

/** A rule as a sentence, unless the owner has worded it. */
export function describeRule(rule: Rule, settings: Settings): string {
	if (rule.label) return rule.label;
	const demand = describeDemand(rule, settings);
	if (!rule.where.length) return demand;
	/* translators: 1: which cards a rule is about, such as "Type Hero"; 2: what it asks of them. */
	return __('%1$s: %2$s', describeCards(rule.where, settings), demand);
}

function describeDemand(rule: Rule, settings: Settings): string {
	switch (rule.type) {
		case 'exactly':
			return _n('Exactly %s card.', 'Exactly %s cards.', rule.amount);
		case 'atMost':
			return _n('At most %s card.', 'At most %s cards.', rule.amount);
		case 'atLeast':
			return _n('At least %s card.', 'At least %s cards.', rule.amount);
		case 'copies':
			return _n('At most %s copy of each card.', 'At most %s copies of each card.', rule.amount);
		case 'sum':
			return __('%1$s must add up to %2$s at most.', labelOf(rule.field, settings), rule.amount);
		case 'match': {
			const [field, theirs] = [rule.field, rule.leaderField].map((key) => labelOf(key, settings));
			const leader = settings.leader?.length === 1 && describeValues(settings.leader[0], settings);
			/* translators: 1 and 2: fields, such as "Faction"; 3: the kind of card that leads, such as "Hero". */
			return __('%1$s must match the %3$s’s %2$s.', field, theirs, leader || __('leader'));
		}
	}
}

/** A choice speaks for itself ("Hero"); a number or an empty value needs its field ("Gold 2"). */
function describeCards(where: Condition[], settings: Settings): string {
	return where
		.map((condition) => {
			const values = describeValues(condition, settings);
			const plain = condition.values.every(
				(value) => typeof value === 'string' && value.length > 3,
			);
			return plain ? values : `${labelOf(condition.field, settings)} ${values}`;
		})
		.join(', ');
}

function describeValues({ values }: Condition, { nullLabel }: Settings): string {
	const either = new Intl.ListFormat(locale(), { type: 'disjunction' });
	return either.format(values.map((value) => showValue(value, nullLabel)));
}

function labelOf(key: string, settings: Settings): string {
	return findField(settings, key)?.label ?? key;
}
