import { hasFeature } from './features.ts';
import type { Format, Settings } from './types.ts';

export const formatsOf = (settings: Settings): Format[] =>
	(hasFeature(settings, 'rules') && settings.formats) || [];

/** The format of a list that has chosen none. A block's own budget, 0 for none, picks by budget. */
export function startingFormat(settings: Settings, blockBudget?: number): Format | null {
	const formats = formatsOf(settings);
	const named = formats.filter(({ key }) => key === settings.startFormat);
	if (blockBudget === undefined && named.length) return named[0];
	const wanted = (blockBudget ?? settings.budget) || null;
	return [...named, ...formats].find(({ budget }) => budget === wanted) ?? null;
}

/** Null for no limit. A default budget of 0 is none, as a block's is, but a format's is a limit. */
export const budgetIn = (format: Format | null | undefined, settings: Settings): number | null =>
	format ? format.budget : settings.budget || null;
