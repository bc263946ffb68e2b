import type { Army, ArmyContents } from '../../../../core/builder/army/army.ts';
import { draftLeaders } from '../../../../core/builder/army/leaders.ts';
import type { Line } from '../../../../core/builder/army/roster.ts';
import { judge } from '../../../../core/builder/rules/verdict.ts';
import { layoutOf } from '../../../../core/rules/layout.ts';
import { derivedName } from '../../../../core/shared/derived-name.ts';
import { hasFeature } from '../../../../core/cards/features.ts';
import { __ } from '../../../../core/shared/i18n.ts';
import type { Format } from '../../../../core/cards/types.ts';
import type { ArmyView, BuildState } from '../../state.ts';

/** The formats in which this army can be drafted from. */
export function draftFormats(
	{ format }: ArmyView,
	{ catalog: { settings } }: BuildState,
): Format[] {
	if (!format || !hasFeature(settings, 'draft') || !hasFeature(settings, 'armies')) return [];
	return settings.formats?.filter(({ draftedFrom }) => draftedFrom === format.key) ?? [];
}

/** A draft that holds its kingdom's leader, named after it and numbered apart from the others. */
export function newDraft(
	{ army, title, roster, situation }: ArmyView,
	format: Format,
	armies: Army[],
): ArmyContents {
	const nameFor = (number: number): string =>
		derivedName(title, (kingdom) => __('%1$s: draft %2$s', kingdom, number));
	const taken = new Set(armies.map(({ name }) => name));
	let number = 1;
	while (taken.has(nameFor(number))) number++;
	const fits = (lines: Line[]): boolean =>
		!judge({ ...situation, formatKey: format.key, lines, limits: null }).faults.some(
			(fault) => fault.type === 'rule' && fault.readings.some(({ amount, most }) => amount > most),
		);
	const layout = layoutOf(situation.settings, situation.formatKey);
	const entries = draftLeaders(roster.lines, layout, fits);
	return { kingdom: army.id, formatKey: format.key, name: nameFor(number), entries };
}
