import type { Catalog } from '../../core/cards/catalog.ts';
import { budgetIn } from '../../core/cards/formats.ts';
import type { Format, Settings } from '../../core/cards/types.ts';
import { readPasted } from '../../core/builder/import/read-pasted.ts';
import { type Demand, demandsOf } from '../../core/builder/rules/demands.ts';
import { placeLine } from '../../core/builder/rules/situation.ts';
import { judge, type Verdict } from '../../core/builder/rules/verdict.ts';
import { budgetWarnings, type Warning, wordWarnings } from '../../core/builder/rules/warnings.ts';
import { describeRule } from '../../core/rules/describe.ts';
import { __ } from '../../core/shared/i18n.ts';

export interface Outcome extends Pick<Warning, 'text'>, Partial<Pick<Warning, 'cards'>> {
	/** `idle` is for a rule that does not apply to this list, and `unchecked` for one with a mistake. */
	state: 'broken' | 'unchecked' | 'met' | 'idle';
}

/** Reads a pasted list, and says how it fares under each rule that can warn: the faults first. */
export function tryList(text: string, catalog: Catalog, settings: Settings, format: Format | null) {
	const formatKey = format?.key ?? null;
	const budget = budgetIn(format, settings);
	const { entries, unknown, skipped } = readPasted(text, catalog.cards, settings, {
		formatKey,
		nearNames: false,
	});
	const lines = entries.map((entry) => ({ ...entry, card: catalog.get(entry.id)! }));
	const situation = { settings, formatKey, budget, lines, limits: null };
	const verdict = judge(situation);
	const list = lines.map((line) => placeLine(situation, line)).filter(({ seen }) => seen);

	const warned = (state: Outcome['state'], warnings: Warning[]) =>
		warnings.map((warning): Outcome => ({ ...warning, state }));
	const word = (parts: Partial<Verdict>) => wordWarnings({ ...verdict, ...parts }, settings);
	const isQuiet = (demand: Demand) =>
		!demand.rule.advice &&
		!verdict.faults.some((fault) => fault.type === 'rule' && fault.demand === demand) &&
		!verdict.unchecked.some(({ rule }) => rule === demand.rule);
	const outcomes = [
		...warned('broken', [...budgetWarnings(verdict, budget), ...word({ unchecked: [] })]),
		...warned('unchecked', word({ faults: [] })),
		...demandsOf(settings, formatKey)
			.demands.filter(isQuiet)
			.map((demand): Outcome => ({
				state: demand.isAwake(list) ? 'met' : 'idle',
				text: describeRule(demand.rule, settings),
			}))
			.sort((a, b) => Number(a.state === 'idle') - Number(b.state === 'idle')),
	];
	const gauge = (label: string, amount: number) => __('%1$s: %2$s', label, amount);
	const figures = [
		...(verdict.sections.length ? [] : [gauge(__('Cards'), verdict.size)]),
		...verdict.sections.map(({ section, amount }) => gauge(section.label, amount)),
		...(settings.costField ? [gauge(__('Cost'), verdict.total)] : []),
		...verdict.totals.map(({ label, amount }) => gauge(label, amount)),
	];
	return { isEmpty: !entries.length, legal: verdict.legal, figures, outcomes, unknown, skipped };
}
