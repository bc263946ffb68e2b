import type { Condition, Rule, Settings } from '../cards/types.ts';
import { findField, showValue } from '../cards/values.ts';
import { __, locale } from '../shared/i18n.ts';
import { kindOf } from './rule-kinds.ts';

/** A rule as a sentence, unless the owner has worded it. */
export function describeRule(rule: Rule, settings: Settings): string {
	if (rule.label) return rule.label;
	const leader = settings.leader?.length === 1 && describeValues(settings.leader[0], settings);
	const words = {
		labelOf: (key: string) => labelOf(key, settings),
		leader: leader || __('leader'),
	};
	const demand =
		kindOf(rule)?.describe(rule, words) ??
		__('This version of Kingdom Builder cannot check a rule of the kind “%s”.', rule.type);
	if (!rule.where.length) return demand;
	/* translators: 1: which cards a rule is about, such as "Type Hero"; 2: what it asks of them. */
	return __('%1$s: %2$s', describeCards(rule.where, settings), demand);
}

/** A choice speaks for itself ("Hero"); a number or an empty value needs its field ("Gold 2"). */
function describeCards(where: Condition[], settings: Settings): string {
	return where
		.map((condition) => {
			const values = describeValues(condition, settings);
			const plain = condition.values.every(
				(value) => typeof value === 'string' && value.length > 3,
			);
			return plain && values ? values : `${labelOf(condition.field, settings)} ${values || '…'}`;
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
