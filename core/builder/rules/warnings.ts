import type { Card, Settings } from '../../cards/types.ts';
import { roundTotal } from '../../cards/values.ts';
import { describeRule, describeTree } from '../../rules/describe.ts';
import type { List } from '../../rules/evaluate.ts';
import { toItems, valueReader } from '../../rules/fields.ts';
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
						describeRule(rule, settings),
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
	const named = each ? readings : over;
	const cards = [...new Set(named.flatMap((reading) => culprits(demand, reading)))];
	const amounts =
		each === true
			? [over, readings.filter((reading) => missOf(reading) < 0)]
					.filter((some) => some.length)
					.map((some) => wordMiss(roundTotal(some.reduce((sum, one) => sum + missOf(one), 0))))
			: readings.map((reading) => wordReading(reading, each && valueOf(reading, each, settings)));
	const text =
		/* translators: 1: a rule, such as "At most 3 cards."; 2: such as "5 is 2 too many". */
		__('%1$s (%2$s)', wordDemand(demand, readings[0], settings), amounts.join('; '));
	if (each !== true) return { text, cards };
	const excess = new Map(over.map((reading) => [reading.lines[0].card.id, missOf(reading)]));
	return { text, cards, excess };
}

/** Players read the bounds as they stand for their list, not the formulas or the exceptions. */
function wordDemand({ rule, tree }: Demand, reading: Reading, settings: Settings): string {
	if (rule.label || rule.type !== 'measure') return describeRule(rule, settings);
	const fixed = (value: number) =>
		Number.isFinite(value) ? ({ type: 'number', value } as const) : undefined;
	const bounds = !tree.each && { least: fixed(reading.least), most: fixed(reading.most) };
	return describeTree({ ...tree, ...bounds, unless: undefined }, settings);
}

function wordReading(reading: Reading, group?: string): string {
	const [miss, now] = [missOf(reading), reading.amount.toLocaleString(locale())];
	const text =
		miss === reading.amount
			? wordMiss(miss)
			: /* translators: 1: a number; 2: such as "2 too many". */
				__('now %1$s, %2$s', now, wordMiss(miss));
	return group ? __('%1$s: %2$s', group, text) : text;
}

/** A group's value as its cards print it. */
function valueOf({ group, lines }: Reading, field: string, settings: Settings): string {
	const items = [valueReader(settings, field)(lines[0].card)].flat();
	return String(items.find((item) => toItems(item)[0] === group) ?? group);
}

/** The cards that add to a sum, or that hold a value that is counted. */
function culprits({ tree: { measure } }: Demand, { lines }: Reading): Card[] {
	const field = 'field' in measure ? measure.field : undefined;
	const weighs = ({ card }: List[number]): boolean => {
		if (!field) return true;
		if (measure.type === 'values') return card[field] !== null;
		return typeof card[field] === 'number' && (measure.type === 'span' || card[field] > 0);
	};
	return lines.filter(weighs).map(({ card }) => card);
}
