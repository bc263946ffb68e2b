import type { Card, Rule, Section } from '../../cards/types.ts';
import { copiesIn, totalCost } from '../../cards/values.ts';
import { layoutOf } from '../../rules/layout.ts';
import { type Demand, demandsOf, type Obstacle, type Reading } from './demands.ts';
import { type PlacedLine, placeLine, type Situation } from './situation.ts';

/** What is wrong with a list, as data. `warnings.ts` words it. */
export type Fault =
	/** Holds only the readings that are out of bounds. */
	| { type: 'rule'; demand: Demand; readings: Reading[] }
	/** The section no longer admits cards that the player put there. */
	| { type: 'misplaced'; section: Section; cards: Card[] }
	/** A draft has more copies than its kingdom. */
	| { type: 'draft'; cards: Card[] };

export type Gauge = Pick<Reading, 'amount' | 'least' | 'most'>;

export interface Verdict {
	/** It has no fault, and is within its budget. */
	legal: boolean;
	faults: Fault[];
	/** Rules that could not be checked, which is not the player's doing. */
	unchecked: (Obstacle & { rule: Rule })[];
	/** The cost and the number of copies, without the sections that are left out. */
	total: number;
	size: number;
	/** How many cards each section of the format has, and may have. */
	sections: (Gauge & { section: Section })[];
	/** The measures that the owner shows beside the budget. */
	totals: (Gauge & { label: string })[];
}

export const isBroken = ({ amount, least, most }: Gauge): boolean =>
	amount < least || amount > most;

export function judge(situation: Situation): Verdict {
	const { settings, formatKey, budget } = situation;
	const layout = layoutOf(settings, formatKey);
	const { demands, unreadable } = demandsOf(settings, formatKey);
	const all = situation.lines.map((line) => placeLine(situation, line));
	const list = all.filter(({ seen }) => seen);
	const faults: Fault[] = [];
	const unchecked: Verdict['unchecked'] = [...unreadable];
	const totals: Verdict['totals'] = [];

	const sections = layout.sections.map((section) => {
		const lines = all.filter((line) => line.section === section.key);
		const cards = lines.map(({ card }) => card).filter((card) => !layout.admits(section, card));
		if (cards.length) faults.push({ type: 'misplaced', section, cards });
		return { section, amount: copiesIn(lines), least: -Infinity, most: Infinity };
	});

	for (const demand of demands) {
		const { rule } = demand;
		if (!demand.isAwake(list)) continue;
		const obstacle = demand.obstacleIn(list);
		if (obstacle) {
			if (!rule.advice) unchecked.push({ ...obstacle, rule });
			continue;
		}
		const readings = demand.readings(list, all);
		const broken = readings.filter(isBroken);
		if (broken.length && !rule.advice) faults.push({ type: 'rule', demand, readings: broken });
		if (demand.tree.each) continue;
		const [{ amount, least, most }] = readings;
		const counted = sections.find(({ section }) => section === demand.section);
		if (counted) Object.assign(counted, { least, most });
		if ('total' in rule && rule.total) totals.push({ label: rule.total, amount, least, most });
	}

	const cards = overdrawn(list, situation.limits);
	if (cards.length) faults.push({ type: 'draft', cards });
	const counted = all.filter((line) => line.counted);
	const total = totalCost(counted, settings);
	const legal = !faults.length && total <= (budget ?? Infinity);
	return { legal, faults, unchecked, total, size: copiesIn(counted), sections, totals };
}

function overdrawn(list: PlacedLine[], limits: Situation['limits']): Card[] {
	if (!limits) return [];
	const left = new Map(limits);
	const over = new Map<string, Card>();
	for (const { card, quantity } of list) {
		left.set(card.id, (left.get(card.id) ?? 0) - quantity);
		if (left.get(card.id)! < 0) over.set(card.id, card);
	}
	return [...over.values()];
}
