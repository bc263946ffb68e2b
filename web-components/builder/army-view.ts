import type { Army } from '../../core/builder/army/army.ts';
import { type Line, playedLines, type Roster, toRoster } from '../../core/builder/army/roster.ts';
import type { Verdict } from '../../core/builder/rules/verdict.ts';
import { hasFeature } from '../../core/cards/features.ts';
import { formatOf, type Surroundings, titleOf } from './army-title.ts';
import { rulesCode } from './load-rules.ts';
import type { ArmyView } from './state.ts';

/** Each card's copies over all its lines, by id. */
export function countsOf(lines: Line[]): Map<string, number> {
	const counts = new Map<string, number>();
	for (const { card, quantity } of lines)
		counts.set(card.id, (counts.get(card.id) ?? 0) + quantity);
	return counts;
}

export function rosterOf(army: Army, around: Surroundings): Roster {
	const { catalog } = around;
	const layout = rulesCode?.layoutOf(catalog.settings, formatOf(army, around)?.key ?? null);
	return toRoster(army.entries, catalog, layout);
}

function budgetVerdict({ total, size }: Roster, budget: number | null): Verdict {
	const legal = total <= (budget ?? Infinity);
	return { legal, total, size, faults: [], unchecked: [], sections: [], totals: [] };
}

export function viewArmy(army: Army, around: Surroundings): ArmyView {
	const { catalog, armies, defaultBudget } = around;
	const { settings } = catalog;
	const roster = rosterOf(army, around);
	const { lines } = roster;
	const format = formatOf(army, around);
	const budget = format ? format.budget : defaultBudget;
	const isDraft = !!army.kingdom && hasFeature(settings, 'draft');
	const kingdom =
		(isDraft && armies.find(({ id, deleted }) => id === army.kingdom && !deleted)) || null;
	const limits = kingdom && countsOf(playedLines(rosterOf(kingdom, around).lines));
	const situation = { settings, formatKey: format?.key ?? null, budget, lines, limits };
	const verdict = rulesCode?.judge(situation) ?? budgetVerdict(roster, budget);
	return {
		army,
		title: titleOf(army, around),
		roster,
		format,
		budget,
		kingdom,
		fits: !isDraft || (!!kingdom && !verdict.faults.some(({ type }) => type === 'draft')),
		situation,
		verdict,
		warnings: (playedLines(lines).length && rulesCode?.warningsOf(verdict, settings)) || [],
		changes:
			(hasFeature(settings, 'changes') && rulesCode?.findChanges(army.entries, catalog)) || [],
	};
}
