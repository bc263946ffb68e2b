import type { Card, Settings } from '../cards/types.ts';
import { showValue } from '../cards/values.ts';
import { groupBy } from '../intake/tally.ts';
import { describeRule } from '../rules/describe.ts';
import { cardTestReader } from '../rules/evaluate.ts';
import { itemReader, ruleField, toItems, valueReader } from '../rules/fields.ts';
import { meetsAll } from '../rules/read-rule.ts';
import { type Held, isHeld, nodesOf, type Test } from '../rules/tree.ts';
import { __, locale } from '../shared/i18n.ts';
import { memo } from '../shared/memo.ts';
import { Refusal } from '../shared/refusal.ts';
import { phrasesIn } from './phrases.ts';
import { canMeet } from './reach.ts';

/** Something that can be saved, but will not do what the owner means with these cards. */
export interface RuleFlag {
	/** `rules.0`, `sections.KEY`, `leader` or `unlisted`. */
	at: string;
	/** That place in words. */
	where: string;
	message: string;
}

type Subject = Omit<RuleFlag, 'message'> & { trees: unknown[] };

/** Values that no card has, and mistakes in the cells that `fits:` reads. Rules that are off have none. */
export function findRuleFlags(settings: Settings, cards: Card[]): RuleFlag[] {
	const lacking = lackFinder(settings, cards);
	return subjectsOf(settings).flatMap(({ trees, ...place }) => {
		const messages = nodesOf(trees).flatMap((node) => {
			if (node.type === 'fits') return cellMistakes(node.cells, settings, cards);
			return 'values' in node ? lacking(node) : [];
		});
		return [...new Set(messages)].map((message) => ({ ...place, message }));
	});
}

function subjectsOf(settings: Settings): Subject[] {
	const { leader = [], sections = [], rules = [] } = settings;
	const phrases = phrasesIn(settings).filter(({ tree }) => !(tree instanceof Refusal));
	const byPlace = groupBy(phrases, ({ path }) => [path.slice(0, 2).join('.')]);
	const treesAt = (...start: (string | number)[]) =>
		byPlace.get(start.join('.'))?.map(({ tree }) => tree) ?? [];
	return [
		{ at: 'leader', where: __('Leader'), trees: [meetsAll(leader)] },
		...sections.map(({ key, label }, place) => ({
			at: `sections.${key}`,
			where: __('The section “%s”', label),
			trees: treesAt('sections', place),
		})),
		...rules.map((rule, place) => ({
			at: `rules.${place}`,
			where: __('The rule “%s”', describeRule(rule, settings)),
			trees: rule.off ? [] : 'where' in rule ? [meetsAll(rule.where)] : treesAt('rules', place),
		})),
		{ at: 'unlisted', where: __('Cards that are never listed'), trees: treesAt('unlisted') },
	];
}

function lackFinder(settings: Settings, cards: Card[]) {
	const itemsIn = memo((key: string) => {
		const read = itemReader(settings, key, ruleField(settings, key)?.caseSensitive);
		return new Set(cards.flatMap(read));
	}, new Map());
	return ({ type, field: key, values }: Extract<Test, { values: unknown }>): string[] => {
		const field = ruleField(settings, key);
		if (!field) return [];
		const lacking = values.filter((value) => {
			if (value === null || isHeld(value)) return false;
			const [[wanted], items] = [toItems(value, field.caseSensitive), itemsIn(key)];
			return type === 'contains'
				? ![...items].some((item) => item.includes(wanted))
				: !items.has(wanted);
		});
		if (!lacking.length) return [];
		const named = new Intl.ListFormat(locale(), { type: 'disjunction' }).format(
			lacking.map((value) => __('“%s”', String(value))),
		);
		/* translators: 1: values, such as "“Hero” or “Chief”"; 2: a field, such as "Type". */
		return [__('No card has %1$s in %2$s. Check the spelling there and here.', named, field.label)];
	};
}

function cellMistakes({ of, field }: Held, settings: Settings, cards: Card[]): string[] {
	const isRead = canMeet(of === 'leader' ? { type: of } : of, settings);
	const [read, label] = [valueReader(settings, field), ruleField(settings, field)!.label];
	return cards.flatMap((card) => {
		const text = showValue(read(card), '').trim();
		const test = text && isRead(card) && cardTestReader(settings)(text);
		if (!(test instanceof Refusal)) return [];
		/* translators: 1: a field; 2: a card's name; 3: what is wrong with the condition in that cell. */
		return __('The %1$s of %2$s has a mistake: %3$s', label, card.name, test.message);
	});
}
