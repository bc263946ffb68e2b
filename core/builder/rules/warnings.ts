import type { Card, Settings, Value } from '../../cards/types.ts';
import { roundTotal } from '../../cards/values.ts';
import { describeRule, describeTree } from '../../rules/describe.ts';
import { type CardTest, groupReader } from '../../rules/evaluate.ts';
import { valueReader } from '../../rules/fields.ts';
import { measuresIn, type RuleTree } from '../../rules/tree.ts';
import { __, _n, locale } from '../../shared/i18n.ts';
import type { Demand, Reading } from './demands.ts';
import type { Fault, Verdict } from './verdict.ts';

export interface Warning {
	/** What is wrong, and by how much. */
	text: string;
	/** The cards that break it; none where the fault is that cards are lacking. */
	cards: Card[];
	/** For a rule on each card, how far over each is, by id. */
	excess?: Map<string, number>;
}

/** The faults in the owner's order, then the rules that went unchecked. The budget is not here. */
export function wordWarnings({ faults, unchecked }: Verdict, settings: Settings): Warning[] {
	return [
		...faults.map((fault) => wordFault(fault, settings)),
		...unchecked.map(({ rule, reason, holder }) => ({
			text: holder
				? /* translators: 1: a rule; 2: what is wrong with a condition that a card holds. */
					__(
						'Not checked: %1$s The site’s owner must correct this card: %2$s',
						ended(describeRule(rule, settings)),
						reason,
					)
				: __('A rule was not checked. The site’s owner must correct it: %s', reason),
			cards: holder ? [holder] : [],
		})),
	];
}

/** For where no counter shows it. */
export function budgetWarnings({ total }: Verdict, budget: number | null): Warning[] {
	if (budget === null || total <= budget) return [];
	return [{ text: __('The total of %1$s is over the budget of %2$s.', total, budget), cards: [] }];
}

function wordFault(fault: Fault, settings: Settings): Warning {
	if (fault.type === 'rule') return wordBreach(fault.demand, fault.readings, settings);
	const text =
		fault.type === 'draft'
			? __('This draft has more copies of these cards than the list that it was drafted from:')
			: __('These cards cannot be in %s:', fault.section.label);
	return { text, cards: fault.cards };
}

/** Positive where there is too much, and negative where there is too little. */
const missOf = ({ amount, least, most }: Reading): number =>
	roundTotal(amount - (amount > most ? most : least));

const wordMiss = (miss: number): string =>
	miss > 0 ? _n('%s too many', '%s too many', miss) : _n('%s too few', '%s too few', -miss);

function wordBreach(demand: Demand, readings: Reading[], settings: Settings): Warning {
	const { each } = demand.tree;
	const over = readings.filter((reading) => missOf(reading) > 0);
	const cards = [...new Set((each ? readings : over).flatMap(culpritFinder(demand, settings)))];
	const amounts =
		each === true && readings.length > 1
			? [over, readings.filter((reading) => missOf(reading) < 0)]
					.filter((some) => some.length)
					.map((some) => roundTotal(some.reduce((sum, one) => sum + missOf(one), 0)))
					/* translators: %s: such as "2 too many". */
					.map((miss) => __('%s in all', wordMiss(miss)))
			: readings.map((reading) => wordReading(reading, each, settings));
	const text = [wordDemand(demand, readings[0], settings), ...amounts].map(ended).join(' ');
	if (each !== true) return { text, cards };
	const excess = new Map(over.map((reading) => [reading.lines[0].card.id, missOf(reading)]));
	return { text, cards, excess };
}

/** The owner's own wording may lack its full stop. */
const ended = (text: string): string =>
	/\p{Sentence_Terminal}["”’)]?$/u.test(text.trim()) ? text.trim() : __('%s.', text.trim());

/** Players read the bounds as they stand for their list, not the formulas or the exceptions. */
function wordDemand({ rule, tree }: Demand, reading: Reading, settings: Settings): string {
	if (rule.label || rule.type !== 'measure') return describeRule(rule, settings);
	const fixed = (value: number) =>
		Number.isFinite(value) ? ({ type: 'number', value } as const) : undefined;
	const bounds = !tree.each && { least: fixed(reading.least), most: fixed(reading.most) };
	return describeTree({ ...tree, ...bounds, unless: undefined }, settings);
}

function wordReading(reading: Reading, each: RuleTree['each'], settings: Settings): string {
	const [now, miss] = [reading.amount.toLocaleString(locale()), wordMiss(missOf(reading))];
	if (typeof each === 'string') {
		/* translators: 1: a value, such as a faction's name; 2: a number; 3: such as "2 too many". */
		return __('%1$s has %2$s: %3$s', valueOf(reading, each, settings), now, miss);
	}
	/* translators: 1: how many the list has; 2: such as "2 too many". */
	return missOf(reading) === reading.amount ? miss : __('Now %1$s: %2$s', now, miss);
}

/** A group's value as its cards print it. */
function valueOf({ group, lines }: Reading, field: string, settings: Settings): string {
	const { card } = lines[0];
	const place = groupReader(field, settings)(card).indexOf(group);
	return String([valueReader(settings, field)(card)].flat()[place]);
}

/** The cards that add to a measure, or that stand at either end of a span. */
function culpritFinder({ tree }: Demand, settings: Settings): (reading: Reading) => Card[] {
	const measures = measuresIn(tree.measure);
	return ({ lines }) => {
		const cards = lines.map(({ card }) => card);
		const tests = measures.map(({ type, field }): CardTest => {
			if (!field) return () => true;
			const read = valueReader(settings, field);
			if (type === 'values') return (card) => read(card) !== null;
			const numbers = cards.map(read).filter((value) => typeof value === 'number');
			const ends = [Math.min(...numbers), Math.max(...numbers)];
			const named = new Set<Value>(type === 'span' ? ends : numbers.filter((one) => one > 0));
			return (card) => named.has(read(card));
		});
		return cards.filter((card) => tests.some((test) => test(card)));
	};
}
