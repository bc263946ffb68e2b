import type { Card, Field, Settings } from '../cards/types.ts';
import { asFormula, boundsOf, type Formula, oneDie } from '../dice/notation.ts';
import { type Range, readRange } from './range.ts';

export interface Row extends Range {
	card: Card;
}

/** A card that cannot come up, and the cell that is to blame. */
export interface Misfit {
	card: Card;
	field: Field;
	why: 'date' | 'unreadable' | 'blank' | 'beyond' | 'weight';
}

/** A database, ready to roll on. Weighted and plain rows are given ranges too. */
export interface Table {
	slug: string;
	title: string;
	/** The title "Wild Magic (House Rules)" is a variant of the table named "Wild Magic". */
	name: string;
	variant: string | null;
	dice: Formula;
	/** In order of their lowest number. */
	rows: Row[];
	misfits: Misfit[];
	/** The field that holds the ranges, if the rows have their own. */
	rangeField?: Field;
	/** What is shown of an outcome besides its name. */
	details: Field[];
	credit?: string;
}

type Layout = Pick<Table, 'dice' | 'rows' | 'misfits'>;

const COMMON_DICE = [4, 6, 8, 10, 12, 20, 100];
/** Weights are exact to a thousandth. With the bound, their sum stays within what a die can have. */
const WEIGHT_SCALES = [1, 10, 100, 1000];
const HEAVIEST = 1_000_000;

export function readTable(slug: string, { title, fields, credit }: Settings, cards: Card[]): Table {
	const [rangeField, weightField] = [
		fields.filter(
			({ key, label }) =>
				key === 'roll' || (key !== 'name' && /d[\d%]/i.test(label) && asFormula(label)),
		),
		fields.filter(({ key }) => key === 'weight'),
	].map((likely) => likely.find(({ key }) => cards.some((card) => (card[key] ?? null) !== null)));
	const [, name = title, variant = null] = /^(.*\S)\s*\(([^()]+)\)\s*$/.exec(title) ?? [];
	return {
		slug,
		title,
		name,
		variant,
		credit,
		rangeField,
		details: fields.filter(
			(field) => field.key !== 'name' && field !== rangeField && field !== weightField,
		),
		...(rangeField ? byRanges(cards, rangeField) : byWeights(cards, weightField)),
	};
}

function byRanges(cards: Card[], field: Field): Layout {
	const misfits: Misfit[] = [];
	const written: Row[] = [];
	for (const card of cards) {
		const cell = card[field.key] ?? null;
		const range = cell === null ? 'blank' : readRange(String(cell));
		if (typeof range === 'string') misfits.push({ card, field, why: range });
		else written.push({ ...range, card });
	}
	const dice = asFormula(field.label) ?? impliedDie(written);
	const [least, most] = boundsOf(dice);
	const rows: Row[] = [];
	for (const { card, ...range } of written) {
		// A spreadsheet shows a last row's `00`, and a d10 its ten, as 0.
		const { low, high } =
			range.high === 0 && least === 1 && /^10+$/.test(`${most}`)
				? { low: most, high: most }
				: range;
		if (low > most || high < least) misfits.push({ card, field, why: 'beyond' });
		else rows.push({ card, low: Math.max(low, least), high: Math.min(high, most) });
	}
	return { dice, misfits, rows: rows.sort((a, b) => a.low - b.low || a.high - b.high) };
}

/** The die ends at the highest number. After an open `18+` it is the next common die. */
function impliedDie(rows: Row[]): Formula {
	const top = rows.reduce(
		(most, { low, high }) => Math.max(most, high === Infinity ? low : high),
		1,
	);
	if (rows.some(({ high }) => high === 0) && /^9+$/.test(`${top}`)) return oneDie(top + 1);
	const isOpen = rows.some(({ high }) => high === Infinity);
	return oneDie((isOpen && COMMON_DICE.find((sides) => sides >= top)) || top);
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
	return { dice: oneDie(high || 1), rows, misfits };
}
