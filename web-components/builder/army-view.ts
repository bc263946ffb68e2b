import type { Army } from '../../core/builder/army/army.ts';
import { findChanges } from '../../core/builder/army/changes.ts';
import { toRoster } from '../../core/builder/army/roster.ts';
import { hasFeature } from '../../core/cards/features.ts';
import type { Format, Settings } from '../../core/cards/types.ts';
import { __ } from '../../core/shared/i18n.ts';
import { judge } from '../../core/builder/rules/verdict.ts';
import { wordWarnings } from '../../core/builder/rules/warnings.ts';
import type { ArmyView, BuildState } from './state.ts';

type Surroundings = Pick<BuildState, 'catalog' | 'armies' | 'defaultBudget'>;

export function formatsOf(settings: Settings): Format[] {
	return (hasFeature(settings, 'rules') && settings.formats) || [];
}

/** The format of an army that has chosen none: the one with the block's budget. */
export function defaultFormat({ catalog, defaultBudget }: Surroundings): Format | null {
	return formatsOf(catalog.settings).find(({ budget }) => budget === defaultBudget) ?? null;
}

export const titleOf = (army: Army): string => army.name || __('Army');

export const countsOf = ({ entries }: Army): Map<string, number> =>
	new Map(entries.map(({ id, quantity }) => [id, quantity]));

export function viewArmy(army: Army, around: Surroundings): ArmyView {
	const { catalog, armies, defaultBudget } = around;
	const { settings } = catalog;
	const roster = toRoster(army.entries, catalog);
	const format =
		formatsOf(settings).find(({ key }) => key === army.formatKey) ?? defaultFormat(around);
	const budget = format ? format.budget : defaultBudget;
	const isDraft = !!army.kingdom && hasFeature(settings, 'draft');
	const kingdom =
		(isDraft && armies.find(({ id, deleted }) => id === army.kingdom && !deleted)) || null;
	const limits = kingdom && countsOf(kingdom);
	const situation = {
		settings,
		formatKey: format?.key ?? null,
		budget,
		lines: roster.lines,
		limits,
	};
	const verdict = judge(situation);
	return {
		army,
		title: titleOf(army),
		roster,
		format,
		budget,
		kingdom,
		fits:
			!isDraft ||
			(!!limits && army.entries.every(({ id, quantity }) => quantity <= (limits.get(id) ?? 0))),
		situation,
		verdict,
		warnings: army.entries.length ? wordWarnings(verdict, settings) : [],
		changes: hasFeature(settings, 'changes') ? findChanges(army.entries, catalog) : [],
	};
}
