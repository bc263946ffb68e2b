import { inRowOrder } from '../../cards/row-order.ts';
import type { Card, Field, Settings } from '../../cards/types.ts';
import { boundsOf, type Formula, plainDice } from '../dice/formula.ts';
import { diceOf, findOdds, gatherRanges } from './columns.ts';
import { impliedDigitDie, readByRows, rollable } from './digit-dice.ts';
import { type Range, readRange } from './range.ts';

export interface RollRow extends Range {
	card: Card;
}

/** A card that cannot come up, and the cell that is to blame. */
export interface Misfit {
	card: Card;
	field: Field;
	why: 'date' | 'unreadable' | 'blank' | 'beyond' | 'weight';
}

/** A database, ready to roll on. Weighted and plain rows are given ranges too. */
export interface RollTable {
	slug: string;
	title: string;
	/** The title "Wild Magic (House Rules)" is a variant of the table named "Wild Magic". */
	name: string;
	variant: string | null;
	dice: Formula;
	/** In order of their lowest number. */
	rows: RollRow[];
	misfits: Misfit[];
	/** The field that holds the ranges, if the rows have their own. */
	rangeField?: Field;
	weightField?: Field;
	/** What is shown of an outcome besides its name. */
	details: Field[];
	credit?: string;
	symbols?: Settings['symbols'];
}

type Layout = Pick<RollTable, 'dice' | 'rows' | 'misfits'>;

const COMMON_DICE = [4, 6, 8, 10, 12, 20, 100];
const SUMMED_DICE = [4, 6, 8, 10, 12];
/** Weights are exact to a thousandth. With the bound, their sum stays within what a die can have. */
const WEIGHT_SCALES = [1, 10, 100, 1000];
const HEAVIEST = 1_000_000;

export function readTable(slug: string, settings: Settings, stored: Card[]): RollTable {
	const { title, credit, symbols } = settings;
	const { fields, cards } = gatherRanges(settings.fields, inRowOrder(stored, settings));
	const { ranges: rangeField, weights: weightField } = findOdds(fields, cards);
	const [, name = title, variant = null] = /^(.*\S)\s*\(([^()]+)\)\s*$/.exec(title) ?? [];
	return {
		slug,
		title,
		name,
		variant,
		credit,
		symbols,
		rangeField,
		weightField,
		details: fields.filter(
			(field) => field.key !== 'name' && field !== rangeField && field !== weightField,
		),
		...(rangeField ? byRanges(cards, rangeField) : byWeights(cards, weightField)),
	};
}

function byRanges(cards: Card[], field: Field): Layout {
	const misfits: Misfit[] = [];
	const written: RollRow[] = [];
	for (const card of cards) {
		const cell = card[field.key] ?? null;
		const range = cell === null ? 'blank' : readRange(String(cell));
		if (typeof range === 'string') misfits.push({ card, field, why: range });
		else written.push({ ...range, card });
	}
	const headed = diceOf(field);
	const named = headed && readByRows(headed, written);
	const dice =
		fromZero(written, named) ?? named ?? impliedDigitDie(written) ?? impliedDice(written, misfits);
	const [least, most] = boundsOf(dice);
	const rows: RollRow[] = [];
	for (const { card, ...range } of written) {
		// A spreadsheet shows a last row's `00`, and a d10 its ten, as 0.
		const isTop = range.high === 0 && least === 1 && /^10+$/.test(`${most}`);
		const within = rollable(isTop ? { low: most, high: most } : range, dice);
		if (within) rows.push({ card, ...within });
		else misfits.push({ card, field, why: 'beyond' });
	}
	return { dice, misfits, rows: rows.sort((a, b) => a.low - b.low || a.high - b.high) };
}

const topOf = (rows: Range[]): number =>
	rows.reduce((most, { low, high }) => Math.max(most, high === Infinity ? low : high), 1);

/** Some games count a d100 from 00 to 99. */
function fromZero(rows: Range[], named?: Formula): Formula | undefined {
	if (!rows.some(({ low, high }) => low === 0 && high > 0)) return undefined;
	const sides = topOf(rows) + 1;
	const fits = !named || boundsOf(named).join() === `1,${sides}`;
	return fits ? { parts: [...plainDice(sides).parts, '−', 1] } : undefined;
}

/** The die ends at the highest number, or after an open `18+` is the next common one. 2 to 12 is 2d6. */
function impliedDice(rows: Range[], misfits: Misfit[]): Formula {
	const top = topOf(rows);
	const count = rows.reduce((least, { low }) => Math.min(least, low), top);
	const sides = top / count;
	// A row that could not be read may have been the first.
	if (!misfits.length && count > 1 && count <= 4 && SUMMED_DICE.includes(sides)) {
		return plainDice(sides, count);
	}
	if (rows.some(({ high }) => high === 0) && /^9+$/.test(`${top}`)) return plainDice(top + 1);
	const isOpen = rows.some(({ high }) => high === Infinity);
	return plainDice((isOpen && COMMON_DICE.find((sides) => sides >= top)) || top);
}

function byWeights(cards: Card[], field?: Field): Layout {
	const misfits: Misfit[] = [];
	const weighted: [Card, number][] = [];
	for (const card of cards) {
		const weight = Number(String((field && card[field.key]) ?? 1).replace(/\s*%$/, ''));
		if (weight >= 0.001 && weight <= HEAVIEST) weighted.push([card, weight]);
		else if (field && weight !== 0) misfits.push({ card, field, why: 'weight' });
	}
	const isWhole = (value: number) => Math.abs(value - Math.round(value)) < 1e-6;
	const scale =
		WEIGHT_SCALES.find((by) => weighted.every(([, weight]) => isWhole(weight * by))) ?? 1000;
	let high = 0;
	const rows = weighted.map(([card, weight]) => ({
		card,
		low: high + 1,
		high: (high += Math.round(weight * scale)),
	}));
	return { dice: plainDice(high || 1), rows, misfits };
}
