import type { Card, Settings } from '../cards/types.ts';
import { copiesIn, roundTotal, showValue } from '../cards/values.ts';
import { memo } from '../shared/memo.ts';
import { orRefusal, Refusal } from '../shared/refusal.ts';
import { cardKeyReader, itemReader, ruleField, toItems, valueReader } from './fields.ts';
import { parseCondition } from './parse.ts';
import { isHeld } from './tree.ts';
import type { Formula, Held, Measure, Operator, Sign, Test } from './tree.ts';

/** Copies of a card where they stand in a list. */
export interface Placed {
	card: Card;
	quantity: number;
	/** Null outside every section. */
	section: string | null;
	leads: boolean;
}

/** The lines that rules see. What is worked out from one is kept, so it must never change. */
export type List = readonly Placed[];

export type Check = (line: Placed, list: List) => boolean;

/** NaN stands for empty. `taken` holds the lines that the rule is measuring. */
export type Amount = (taken: List, list: List) => number;

export type CardTest = (card: Card) => boolean;

const NO_LIST: List = [];

/** For a condition in the language `cards`, which needs no list. */
export function compileCardTest(test: Test, settings: Settings): CardTest {
	const check = compileTest(test, settings);
	return (card) => check({ card, quantity: 1, section: null, leads: false }, NO_LIST);
}

/** The test that a text asks of a card alone, or what is wrong with the text. */
export const cardTestReader = memo((settings: Settings) =>
	memo(
		(text: string) =>
			orRefusal(() => compileCardTest(parseCondition(text, settings, 'cards'), settings)),
		new Map(),
	),
);

const COMPARISONS: Record<Sign, (own: number, other: number) => boolean> = {
	'<': (own, other) => own < other,
	'<=': (own, other) => own <= other,
	'>': (own, other) => own > other,
	'>=': (own, other) => own >= other,
};

const numberIn = (card: Card, field: string): number =>
	typeof card[field] === 'number' ? card[field] : NaN;

export function compileTest(test: Test, settings: Settings): Check {
	switch (test.type) {
		case 'and':
		case 'or': {
			const parts = test.parts.map((part) => compileTest(part, settings));
			const decisive = test.type === 'or';
			return (line, list) => {
				for (const part of parts) if (part(line, list) === decisive) return decisive;
				return !decisive;
			};
		}
		case 'not': {
			const part = compileTest(test.part, settings);
			return (line, list) => !part(line, list);
		}
		case 'compare': {
			const { field, sign, to } = test;
			const other = isHeld(to) ? largestHeld(to, settings) : () => to;
			return ({ card }, list) => COMPARISONS[sign](numberIn(card, field), other(list));
		}
		case 'range':
			return ({ card }) =>
				numberIn(card, test.field) >= test.low && numberIn(card, test.field) <= test.high;
		case 'in':
			return ({ section }) => section === test.section;
		case 'leader':
			return ({ leads }) => leads;
		case 'fits': {
			const cells = heldConditions(test.cells, settings);
			return ({ card }, list) =>
				cells(list).some(({ fits }) => !(fits instanceof Refusal) && fits(card));
		}
		default:
			return compileMatch(test, settings);
	}
}

function compileMatch(test: Extract<Test, { values: unknown }>, settings: Settings): Check {
	const { type, field, values } = test;
	const held = values.filter(isHeld);
	const exact = [test, ...held].every((one) => ruleField(settings, one.field)?.caseSensitive);
	const read = itemReader(settings, field, exact);
	const literals = new Set(values.flatMap((value) => (isHeld(value) ? [] : toItems(value, exact))));
	const sources = held.map((one) => {
		const [holders, theirs] = [heldCards(one, settings), itemReader(settings, one.field, exact)];
		return (list: List) => holders(list).flatMap(theirs);
	});
	const wantedBy = held.length
		? memo((list: List) => new Set([...literals, ...sources.flatMap((source) => source(list))]))
		: () => literals;
	const takesEmpty = type === 'within' || values.includes(null);
	return ({ card }, list) => {
		const items = read(card);
		if (!items.length) return takesEmpty;
		const wanted = wantedBy(list);
		if (type === 'within') return items.every((item) => wanted.has(item));
		if (type === 'is') return items.some((item) => wanted.has(item));
		for (const part of wanted) if (items.some((item) => item.includes(part))) return true;
		return false;
	};
}

function heldCards({ of }: Held, settings: Settings): (list: List) => Card[] {
	const check = compileTest(of === 'leader' ? { type: of } : of, settings);
	return (list) => list.filter((line) => check(line, list)).map(({ card }) => card);
}

function largestHeld(held: Held, settings: Settings): (list: List) => number {
	const holders = heldCards(held, settings);
	return memo((list: List) => extreme(Math.max, numbersIn(holders(list), held.field)));
}

/** The conditions that those cells hold. An empty cell holds none, and so admits nothing. */
export function heldConditions(cells: Held, settings: Settings) {
	const [holders, read] = [heldCards(cells, settings), valueReader(settings, cells.field)];
	return memo((list: List) =>
		holders(list).flatMap((holder) => {
			const text = showValue(read(holder), '').trim();
			return text ? { holder, fits: cardTestReader(settings)(text) } : [];
		}),
	);
}

const numbersIn = (cards: Card[], field: string): number[] =>
	cards.map((card) => numberIn(card, field)).filter((number) => !Number.isNaN(number));

const extreme = (pick: typeof Math.max, numbers: number[]): number =>
	numbers.length ? pick(...numbers) : NaN;

const cardsOf = (lines: List): Card[] => lines.map(({ card }) => card);

const total = (numbers: number[]): number => numbers.reduce((sum, number) => sum + number, 0);

const OPERATIONS: Record<Operator, (parts: number[]) => number> = {
	'+': total,
	'-': (parts) => parts.reduce((left, right) => left - right),
	'*': (parts) => parts.reduce((left, right) => left * right),
	'/': (parts) => parts.reduce((left, right) => (right ? left / right : NaN)),
	floor: ([part]) => Math.floor(roundTotal(part)),
	ceil: ([part]) => Math.ceil(roundTotal(part)),
	min: (parts) => Math.min(...parts),
	max: (parts) => Math.max(...parts),
};

/** @param over The lines that its measures are taken over. */
export function compileFormula(
	formula: Formula,
	settings: Settings,
	over: 'taken' | 'list',
): Amount {
	switch (formula.type) {
		case 'number':
			return () => formula.value;
		case 'own':
			return (taken) => extreme(Math.min, numbersIn(cardsOf(taken), formula.field));
		case 'held': {
			const largest = largestHeld(formula, settings);
			return (_, list) => largest(list);
		}
		case 'apply': {
			const parts = formula.parts.map((part) => compileFormula(part, settings, over));
			return (taken, list) => OPERATIONS[formula.operator](parts.map((part) => part(taken, list)));
		}
		default: {
			const measure = compileMeasure(formula, settings);
			const check = formula.where && compileTest(formula.where, settings);
			const amount: Amount = (taken, list) =>
				measure(check ? taken.filter((line) => check(line, list)) : taken);
			if (over === 'taken') return amount;
			const ofList = memo((list: List) => amount(list, list));
			return (_, list) => ofList(list);
		}
	}
}

function compileMeasure({ type, field = '' }: Measure, settings: Settings) {
	const byCard = grouper(true, settings);
	const byValue = type === 'values' ? grouper(field, settings) : byCard;
	return (lines: List): number => {
		switch (type) {
			case 'copies':
				return copiesIn(lines);
			case 'cards':
			case 'values':
				return byValue(lines).size;
			case 'sum':
				return total(lines.map(({ card, quantity }) => quantity * (numberIn(card, field) || 0)));
			case 'once':
				return total(
					[...byCard(lines).values()].map(
						(printings) => extreme(Math.min, numbersIn(cardsOf(printings), field)) || 0,
					),
				);
			case 'span': {
				const numbers = numbersIn(cardsOf(lines), field);
				return extreme(Math.max, numbers) - extreme(Math.min, numbers) || 0;
			}
		}
	};
}

/** The groups that a card joins: its own for true, or else one for each of its values in a field. */
export function groupReader(each: true | string, settings: Settings): (card: Card) => string[] {
	if (each !== true) return itemReader(settings, each, ruleField(settings, each)?.caseSensitive);
	const keyOf = cardKeyReader(settings);
	return (card) => [keyOf(card)];
}

export function grouper(each: true | string, settings: Settings) {
	const keysOf = groupReader(each, settings);
	return (lines: List): Map<string, Placed[]> => {
		const groups = new Map<string, Placed[]>();
		for (const line of lines) {
			for (const key of keysOf(line.card)) {
				const group = groups.get(key);
				if (!group) groups.set(key, [line]);
				else if (group.at(-1) !== line) group.push(line);
			}
		}
		return groups;
	};
}
