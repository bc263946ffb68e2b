import type { Card, Field } from '../../cards/types.ts';
import type { Formula } from '../dice/formula.ts';
import { findRolls } from '../dice/in-text.ts';
import { asFormula } from '../dice/notation.ts';
import { impliedDigitDie, placeOnDie } from './digit-dice.ts';
import { type Range, readRange } from './range.ts';

/** The dice that a header names, as in `2d6` or `Roll (2d6)`. */
export function diceOf({ label }: Field): Formula | undefined {
	if (!/d[\d%]/i.test(label)) return undefined;
	return asFormula(label) ?? findRolls(label).find(({ formula }) => formula)?.formula;
}

/** The fields that say how likely a row is. Ranges are found by their header, or else by their look. */
export function findOdds(fields: Field[], cards: Card[]): { ranges?: Field; weights?: Field } {
	const cellsOf = ({ key }: Field) => cards.flatMap((card) => String(card[key] ?? '') || []);
	const filled = fields.filter((field) => cellsOf(field).length);
	const weights = filled.find(
		({ key, label }) => key === 'weight' || /^(?:%|percent(?:age)?)$/i.test(label),
	);
	const isRanges = (field: Field): boolean => {
		const read = cellsOf(field)
			.map(readRange)
			.filter((range) => range !== 'unreadable');
		if (read.length < cards.length * 0.75) return false;
		if (field.key === 'name' && filled.length < 2) return false;
		if (diceOf(field) || /\b(?:roll|dic?e)\b/i.test(field.label)) return true;
		return !weights && followOn(read.filter((range) => range !== 'date'));
	};
	const ranges =
		filled.find(({ key }) => key === 'roll') ??
		filled.find(({ key, label }) => key !== 'name' && /^\d*d[\d%]+$/i.test(label)) ??
		filled.find(isRanges);
	return { ranges, weights };
}

const LEADING_RANGE = /^(\d+(?: ?[-–—] ?\d+|\+)?)[.:),]?\s+(.+)$/s;

/**
 * Gives ranges a `roll` field of their own where they have none: they may be split over Min and Max,
 * or begin the outcome, as in a table pasted from a book.
 */
export function gatherRanges(fields: Field[], cards: Card[]): { fields: Field[]; cards: Card[] } {
	const { ranges, weights } = findOdds(fields, cards);
	if (ranges?.key === 'roll') return { fields, cards };
	const [low, high] = [/^(?:min(?:imum)?|from|low)$/, /^(?:max(?:imum)?|to|high)$/].map((keys) =>
		fields.find(({ key }) => keys.test(key)),
	);
	const gathered = cards.map((card): Card => {
		if (low && high) {
			const ends = [card[low.key] ?? [], card[high.key] ?? []].flat();
			return { ...card, roll: ends.join('-') || null };
		}
		const [, roll = null, name = card.name] = LEADING_RANGE.exec(card.name) ?? [];
		return { ...card, roll, name };
	});
	const read = gathered
		.map(({ roll }) => readRange(String(roll)))
		.filter((range) => typeof range === 'object');
	const isPaired = low && high;
	if (weights || (ranges && !isPaired) || read.length < cards.length / 2 || !followOn(read)) {
		return { fields, cards };
	}
	const used = isPaired ? [low, high] : fields.filter(({ key }) => key === 'name');
	const label = used.map((field) => field.label).join('–');
	const others = fields.filter((field) => field.key !== 'roll' && !used.includes(field));
	return { fields: [...others, { key: 'roll', label, type: 'text' }], cards: gathered };
}

/** Prices and quantities are numbers too, but one does not begin where another ends. */
function followOn(written: Range[]): boolean {
	const die = impliedDigitDie(written);
	const ranges = written.map(({ low, high }) =>
		die ? { low: placeOnDie(die, low), high: placeOnDie(die, high) } : { low, high },
	);
	const ends = new Set(ranges.map(({ high }) => high));
	const following = new Set(ranges.map(({ low }) => low).filter((low) => ends.has(low - 1))).size;
	const hasSpans = ranges.some(({ low, high }) => low < high);
	if (hasSpans) return following > 0 && following >= (ranges.length - 1) * 0.6;
	// Single numbers must count the rows from 1, or be the totals of 2d4 or more.
	return following > 0 && following === ranges.length - 1 && (ends.has(1) || ranges.length >= 7);
}
