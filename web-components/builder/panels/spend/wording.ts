import type { Spending } from '../../../../core/builder/rules/spend.ts';
import type { Fault } from '../../../../core/builder/rules/verdict.ts';
import { wordWarnings } from '../../../../core/builder/rules/warnings.ts';
import { describeRule } from '../../../../core/rules/describe.ts';
import { hasEffect } from '../../../../core/search/filter.ts';
import { __, __list, _n } from '../../../../core/shared/i18n.ts';
import type { BuildState } from '../../state.ts';
import { totalWords } from '../../total.ts';

/** `hidden` is no way with the cards shown, where the others may hold one. */
export type Answer = Omit<Spending, 'verdict'> & { verdict: Spending['verdict'] | 'hidden' };

/** What the player is hiding cards by, as a sentence. */
export function whyHidden({ words, filters, narrowing }: BuildState): string | undefined {
	const [search, filtered] = [words.join(' '), filters.some(hasEffect)];
	if (search && filtered)
		return __('Your filters and your search for “%s” hide other cards.', search);
	if (search) return __('Your search for “%s” hides other cards.', search);
	return filtered || narrowing?.on ? __('Your filters hide other cards.') : undefined;
}

/** The outcome, then what the player can do about it. */
export function wordAnswer({ verdict, ways, rules = [] }: Answer, state: BuildState): string[] {
	const fills = state.budget === null;
	const inTheWay = rules.map((rule) => describeRule(rule, state.catalog.settings));
	switch (verdict) {
		case 'spent':
			return [
				fills
					? __list(state, 'The army has all the cards that its rules ask for.')
					: __('The budget is spent exactly.'),
			];
		case 'gave-up':
			return [
				__('No way was found, but there were too many combinations to try them all.'),
				__('Narrow the filters or add a few cards yourself, and try again.'),
			];
		case 'beyond':
			return [
				__('No way was found, but there may be one.'),
				...inTheWay.map((rule) => __('The search cannot try everything under this rule: %s', rule)),
				__('Add or change a few cards yourself, and try again.'),
			];
		case 'unadvised':
			return [
				__list(
					state,
					'The army can be finished legally, but no way was found that follows the game’s advice.',
				),
				...inTheWay.map((rule) => __('Suggestions keep to this: %s', rule)),
				__list(state, 'Change a card in the army, or finish it yourself.'),
			];
		case 'hidden':
			return [
				__list(state, 'The cards shown are not enough to finish the army.'),
				whyHidden(state) ?? '',
			];
		case 'none':
			return [
				fills
					? __list(state, 'There is no legal way to finish the army by adding cards.')
					: __('There is no legal way to reach the budget exactly.'),
				...remedies(state),
			];
		case 'found':
			return ways.length ? wordFound(state) : [__('No other ways were found.')];
	}
}

/** Whether cards are lacking, which adding some can put right. */
const isLack = (fault: Fault): boolean =>
	fault.type === 'rule' && fault.readings.every(({ amount, least }) => amount < least);

function wordFound(state: BuildState): string[] {
	const { budget, matches, verdict } = state;
	const found =
		budget === null
			? _n(
					'Each option adds what the rules still ask for, from the %s card shown.',
					'Each option adds what the rules still ask for, from the %s cards shown.',
					matches.length,
				)
			: _n(
					'Each option reaches the budget exactly, from the %s card shown.',
					'Each option reaches the budget exactly, from the %s cards shown.',
					matches.length,
				);
	return verdict.faults.every(isLack)
		? [found]
		: [found, __list(state, 'The army already breaks a rule. No option makes that worse.')];
}

function remedies(state: BuildState): string[] {
	if (totalWords(state).over)
		return [__list(state, 'The army is over its budget. Remove a card first.')];
	const { verdict, catalog } = state;
	const lacks = { ...verdict, faults: verdict.faults.filter(isLack), unchecked: [] };
	return [
		...wordWarnings(lacks, catalog.settings).map(({ text }) =>
			__list(state, 'The army does not meet this rule yet: %s', text),
		),
		__list(state, 'Change a card in the army, and try again.'),
	];
}
