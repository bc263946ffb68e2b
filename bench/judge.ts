import type { Row } from './row.ts';

/** The size at which times have targets. Smaller ones are reported for comparison. */
const TARGET_SIZE = 30_000;

/** The size of a small real game, at which a few rows have targets too. */
export const SMALL_SIZE = 300;

export interface Target {
	words: string;
	holds: (ours: number, peer: number) => boolean;
	/** Whether it applies below 30,000 cards too. */
	anySize?: boolean;
}

export const faster = (times: number): Target => ({
	words: times === 1 ? 'No slower' : `${times}× faster`,
	holds: (ours, peer) => ours * times <= peer,
});

export const atMost = (limit: number, unit: string): Target => ({
	words: limit ? `At most ${limit} ${unit}` : 'None',
	holds: (ours) => ours <= limit,
});

export const anySize = (target: Target): Target => ({ ...target, anySize: true });

interface Figures {
	ours: number;
	unit: string;
	peer?: number;
	peerName?: string;
}

/** Makes a row. The verdict is reached before the figures are rounded. */
export function judge(name: string, cards: number, figures: Figures, target?: Target): Row {
	const { ours, unit, peer, peerName = null } = figures;
	if (![ours, peer ?? 0].every(Number.isFinite)) throw new Error(`"${name}" has no samples.`);
	const applies = target && (target.anySize || cards >= TARGET_SIZE);
	const round = (value: number) => (value >= 100 ? Math.round(value) : +value.toPrecision(3));
	return {
		name,
		cards,
		ours: round(ours),
		peer: peer === undefined ? null : round(peer),
		peerName,
		unit,
		target: applies ? target.words : null,
		met: applies ? target.holds(ours, peer ?? NaN) : null,
	};
}

/** The smallest sample that at least `share` of them do not exceed. */
export const percentile = (samples: number[], share: number): number =>
	samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1];

export const median = (samples: number[]): number => percentile(samples, 0.5);

export const p95 = (samples: number[]): number => percentile(samples, 0.95);

/** The contenders in an order that turns each round, so that none always follows another. */
export const inTurn = <Item>(items: Item[], round: number): Item[] =>
	items.map((_, place) => items[(place + round) % items.length]);
