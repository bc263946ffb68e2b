import type { Catalog } from '../../cards/catalog.ts';
import { budgetIn, formatsOf, startingFormat } from '../../cards/formats.ts';
import type { Format, Settings, Starter } from '../../cards/types.ts';
import { __ } from '../../shared/i18n.ts';
import { judge, type Verdict } from '../rules/verdict.ts';
import { budgetWarnings, wordWarnings } from '../rules/warnings.ts';

export interface StarterCheck {
	format: Format | null;
	budget: number | null;
	/** Of the cards that are still in the game. */
	verdict: Verdict;
	/** Why it is not legal, as sentences. None if it is. */
	faults: string[];
}

/** How a starter fares when a player opens it. */
export function checkStarter(
	{ formatKey, entries }: Pick<Starter, 'formatKey' | 'entries'>,
	catalog: Catalog,
	settings: Settings = catalog.settings,
): StarterCheck {
	const format =
		formatsOf(settings).find(({ key }) => key === formatKey) ?? startingFormat(settings);
	const budget = budgetIn(format, settings);
	const lines = entries.flatMap((entry) => {
		const card = catalog.get(entry.id);
		return card ? { ...entry, card } : [];
	});
	const verdict = judge({ settings, formatKey: format?.key ?? null, budget, lines, limits: null });
	const gone = new Set(entries.filter(({ id }) => !catalog.get(id)).map(({ name }) => name));
	const warnings = [
		...budgetWarnings(verdict, budget),
		...wordWarnings({ ...verdict, unchecked: [] }, settings),
	];
	const faults = [
		...[...gone].map((name) => __('%s.', __('%s has left the game', name))),
		...warnings.map(({ text, cards }) =>
			`${text} ${cards.map((card) => catalog.label(card)).join(', ')}`.trim(),
		),
	];
	return { format, budget, verdict, faults };
}
