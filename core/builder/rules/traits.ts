import type { Card, Settings, Value } from '../../cards/types.ts';
import { compileTest, groupReader, type List, type Placed } from '../../rules/evaluate.ts';
import { valueReader } from '../../rules/fields.ts';
import { EVERY_CARD, joined, measuresIn, nodesOf, turnsOnList } from '../../rules/tree.ts';
import type { Measure, RuleTree, Test } from '../../rules/tree.ts';
import { memo } from '../../shared/memo.ts';
import type { Demand } from './demands.ts';

/** Cards that a rule looks at, and the fields that it reads from them. */
export interface Probe {
	test: Test;
	fields: (string | undefined)[];
}

/** What one rule can see of a card, whatever list it joins. */
export interface Sight {
	/** Equal for cards that the rule cannot tell apart, unless the list holds one of them. */
	trait: (line: Placed) => string;
	/** Whether the card may change how the rule treats the others. */
	feeds: (line: Placed) => boolean;
	groups: (card: Card) => string[];
}

const NO_LIST: List = [];

/** The cards that wake a rule, lift it, or lend it their values. */
export const triggersOf = (tree: RuleTree): Probe[] => [
	...[tree.when, tree.unless].flatMap((one) => (one ? { test: one.cards, fields: [] } : [])),
	...nodesOf(tree).flatMap((node) =>
		node.type === 'held'
			? { test: node.of === 'leader' ? { type: node.of } : node.of, fields: [node.field] }
			: [],
	),
];

/** A field's value as a text that ends plainly. Few values recur on many cards. */
function textReader(settings: Settings, key: string): (line: Placed) => string {
	const read = valueReader(settings, key);
	const textOf = memo((value: Value) => `${JSON.stringify(value)},`, new Map());
	return ({ card }) => textOf(read(card));
}

/** Whether a card meets a test, or else a text that is equal for cards that fare alike in any list. */
function outcomeReader(test: Test, settings: Settings): (line: Placed) => boolean | string {
	if (!turnsOnList(test)) {
		const check = compileTest(test, settings);
		return (line) => check(line, NO_LIST);
	}
	if ('field' in test) return textReader(settings, test.field);
	if ('part' in test) {
		const part = outcomeReader(test.part, settings);
		return (line) => {
			const outcome = part(line);
			return typeof outcome === 'string' ? outcome : !outcome;
		};
	}
	if (!('parts' in test)) return ({ card }) => card.id;
	const parts = test.parts.map((part) => outcomeReader(part, settings));
	const decisive = test.type === 'or';
	return (line) => {
		let text = '';
		for (const part of parts) {
			const outcome = part(line);
			if (outcome === decisive) return decisive;
			text += `${outcome},`;
		}
		return `(${text})`;
	};
}

/** What the probes find in a card, as a text. It is empty if they all pass the card by. */
export function probeReader(probes: Probe[], settings: Settings): (line: Placed) => string {
	const readers = probes.map(({ test, fields }, place) => ({
		mark: `${place}:`,
		outcomeOf: outcomeReader(test, settings),
		values: fields.flatMap((key) => (key ? textReader(settings, key) : [])),
	}));
	return (line) => {
		let text = '';
		for (const { mark, outcomeOf, values } of readers) {
			const outcome = outcomeOf(line);
			if (!outcome) continue;
			text += outcome === true ? mark : mark + outcome;
			for (const read of values) text += read(line);
		}
		return text;
	};
}

export function sightOf({ tree, rule }: Demand, settings: Settings): Sight {
	const { cards, each, measure, least, most } = tree;
	const among = (all: Test) => (one: Measure) => ({
		test: joined('and', [all, one.where ?? EVERY_CARD]),
		fields: [one.field],
	});
	const own = nodesOf(tree).flatMap((node) => (node.type === 'own' ? node.field : []));
	const parts = measuresIn(measure).filter(({ where }) => where);
	const whole = measuresIn(measure).filter(({ where }) => !where);
	const fields = [each === true ? undefined : each, ...own, ...whole.map(({ field }) => field)];
	const taken = probeReader([{ test: cards, fields }, ...parts.map(among(cards))], settings);
	const fed = probeReader(
		[...triggersOf(tree), ...measuresIn([least, most]).map(among(EVERY_CARD))],
		settings,
	);
	const exempt = new Set(rule.exempt);
	return {
		trait(line) {
			const [takes, feeds] = [
				exempt.size && exempt.has(line.card.id) ? '' : taken(line),
				fed(line),
			];
			return feeds ? `${takes}|${feeds}` : takes;
		},
		feeds: (line) => !!fed(line),
		groups: each ? groupReader(each, settings) : () => [''],
	};
}
