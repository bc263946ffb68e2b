import type { Rule, Settings } from '../../cards/types.ts';
import { memo } from '../../shared/memo.ts';

function mostOf(rule: Rule): Rule[] {
	if (rule.type === 'atLeast') return [];
	if (rule.type === 'exactly') return [{ ...rule, type: 'atMost' }];
	return [rule.type === 'measure' ? { ...rule, least: undefined } : rule];
}

const hasLeast = (rule: Rule): boolean =>
	rule.type === 'measure' ? !!rule.least : rule.type === 'atLeast' || rule.type === 'exactly';

/**
 * The settings with their advice made into rules: all of it, only its mosts, or none. Those that
 * come to the same are the same object.
 */
export const heeding = memo((settings: Settings): Record<'all' | 'mosts' | 'none', Settings> => {
	const { rules = [] } = settings;
	const advice = rules.filter((rule) => rule.advice && !rule.off);
	const heed = (heeded: Rule[]): Settings => {
		if (!advice.length) return settings;
		const binding = heeded.map((rule) => ({ ...rule, advice: false }));
		return { ...settings, rules: [...rules.filter((rule) => !rule.advice), ...binding] };
	};
	const all = heed(advice);
	return { all, mosts: advice.some(hasLeast) ? heed(advice.flatMap(mostOf)) : all, none: heed([]) };
});
