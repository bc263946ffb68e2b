import { createContext } from '@wordpress/element';
import type { Card, Settings } from '../../core/cards/types.ts';
import { listedTest } from '../../core/rules/layout.ts';
import { readRule } from '../../core/rules/read-rule.ts';
import { not, type Test, turnsOnList } from '../../core/rules/tree.ts';
import { findRuleFlags, type RuleFlag } from '../../core/settings/index.ts';
import { canMeet } from '../../core/settings/reach.ts';
import { _n } from '../../core/shared/i18n.ts';
import { orRefusal, Refusal } from '../../core/shared/refusal.ts';

/** What the cards say of the settings. */
export interface Findings {
	flags: RuleFlag[];
	/** How many cards something is about, in words, by its place. */
	counts: Map<string, string>;
}

export const FindingsContext = createContext<Findings | undefined>(undefined);

export function examine(settings: Settings, cards: Card[]): Findings {
	const listed = cards.filter(listedTest(settings));
	const counts = new Map([['unlisted', _n('%s card', '%s cards', cards.length - listed.length)]]);
	const count = (at: string, test: Test, among = listed) => {
		const { length } = among.filter(canMeet(test, settings));
		const isOpen = length > 0 && turnsOnList(test);
		counts.set(
			at,
			isOpen ? _n('Up to %s card', 'Up to %s cards', length) : _n('%s card', '%s cards', length),
		);
	};
	count('leader', { type: 'leader' });
	for (const { key } of settings.sections ?? [])
		count(`sections.${key}`, { type: 'in', section: key });
	for (const { key } of settings.derived ?? []) {
		count(`derived.${key}`, not({ type: 'is', field: key, values: [null] }), cards);
	}
	for (const [place, rule] of (settings.rules ?? []).entries()) {
		const [tree, exempt] = [orRefusal(() => readRule(rule, settings)), new Set(rule.exempt)];
		if (tree instanceof Refusal) continue;
		count(
			`rules.${place}`,
			tree.cards,
			cards.filter(({ id }) => !exempt.has(id)),
		);
	}
	return { flags: findRuleFlags(settings, cards), counts };
}
