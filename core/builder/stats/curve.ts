import { compareValues } from '../../cards/order.ts';
import type { Card, Settings } from '../../cards/types.ts';
import { findField, roundTotal, showValue } from '../../cards/values.ts';
import { locale } from '../../shared/i18n.ts';

export type Lines = { card: Card; quantity: number }[];

export interface Bar {
	label: string;
	/** Counting copies. */
	cards: number;
}

export interface Curve {
	/** From the lowest cost to the highest in even steps, gaps included. */
	bars: Bar[];
	/** Cards whose cost is a word or empty. */
	others: Bar[];
	/** Of the cards whose cost is a number; null if there is none. */
	average: number | null;
}

const MOST_BARS = 16;
/** A range needs a longer label than one cost. */
const MOST_RANGES = 8;

/** How many cards an army has at each cost. Null where the game has no cost. */
export function costCurve(lines: Lines, settings: Settings): Curve | null {
	const field = findField(settings, settings.costField);
	if (!field) return null;
	const priced: [cost: number, quantity: number][] = [];
	const others = new Map<string | null, number>();
	for (const { card, quantity } of lines) {
		const cost = card[field.key] ?? null;
		if (typeof cost === 'number') priced.push([roundTotal(cost), quantity]);
		else {
			const word = cost === null ? null : String(cost);
			others.set(word, (others.get(word) ?? 0) + quantity);
		}
	}
	const size = priced.reduce((sum, [, quantity]) => sum + quantity, 0);
	const total = priced.reduce((sum, [cost, quantity]) => sum + cost * quantity, 0);
	return {
		bars: size ? toBars(priced) : [],
		others: [...others]
			.sort(([a], [b]) => compareValues(a, b))
			.map(([word, cards]) => ({ label: showValue(word, settings.nullLabel), cards })),
		average: size ? roundTotal(total / size) : null,
	};
}

function toBars(priced: [number, number][]): Bar[] {
	const costs = priced.map(([cost]) => cost);
	const [lowest, highest] = [Math.min(...costs), Math.max(...costs)];
	const placeOf = (cost: number, width: number): number => Math.floor(roundTotal(cost / width));
	const span = (width: number): number => placeOf(highest, width) - placeOf(lowest, width) + 1;
	const fitsAll = (width: number): boolean =>
		costs.every((cost) => Number.isInteger(roundTotal(cost / width)));
	const grain = [1, 0.5, 0.25, 0.1, 0.01, 0.001].find(fitsAll) ?? 1e-6;

	let width = grain;
	if (span(grain) > MOST_BARS) {
		const power = 10 ** Math.floor(Math.log10((highest - lowest) / MOST_RANGES));
		width = [1, 2, 5, 10, 20].map((n) => n * power).find((n) => span(n) <= MOST_RANGES)!;
	}

	const show = (cost: number): string =>
		(roundTotal(cost) || 0).toLocaleString(locale(), { maximumFractionDigits: 6 });
	const first = placeOf(lowest, width);
	const bars = Array.from({ length: span(width) }, (_, place): Bar => {
		const from = (first + place) * width;
		const range = width > grain ? `–${show(from + width - grain)}` : '';
		return { label: show(from) + range, cards: 0 };
	});
	for (const [cost, quantity] of priced) bars[placeOf(cost, width) - first].cards += quantity;
	return bars;
}
