import { findField, roundTotal } from '../../core/cards/values.ts';
import { __, _n, localNumber as show } from '../../core/shared/i18n.ts';
import type { BuildState } from './state.ts';

interface TotalWords {
	/** The cost field's label, or "Cards". */
	unit: string;
	/** "63 / 80", or "63" with no budget. */
	figure: string;
	/** "17 left", "3 over", or nothing with no budget. */
	margin: string;
	over: boolean;
}

/** Whether the owner holds that this army's costs add up to nothing of use. */
export const countsSize = ({ budget, catalog }: BuildState): boolean =>
	budget === null && catalog.settings.counter === 'size';

/** Whether the total is the number of cards, which then needs no place of its own. */
export const totalIsSize = (state: BuildState): boolean =>
	countsSize(state) || !state.catalog.settings.costField;

export function totalWords(state: BuildState): TotalWords {
	const {
		roster,
		budget,
		catalog: { settings },
	} = state;
	if (countsSize(state))
		return { unit: __('Cards'), figure: show(roster.size), margin: '', over: false };
	const unit = findField(settings, settings.costField)?.label ?? __('Cards');
	if (budget === null) return { unit, figure: show(roster.total), margin: '', over: false };
	const left = roundTotal(budget - roster.total);
	return {
		unit,
		figure: `${show(roster.total)} / ${show(budget)}`,
		margin: left < 0 ? _n('%s over', '%s over', -left) : _n('%s left', '%s left', left),
		over: left < 0,
	};
}
