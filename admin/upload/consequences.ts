import { __, _n } from '../../core/shared/i18n.ts';
import type { Reading } from '../../core/intake/types.ts';
import { changesNothing, type Plan } from '../../core/revise/index.ts';
import { firstFew, sentences } from '../shared/words.ts';
import type { Trouble } from './rule-trouble.ts';

const NAMED_COLUMNS = 4;

/** The bar lets an owner publish without scrolling, so it names what they might regret. */
export function consequences(
	reading: Reading,
	plan: Plan & { troubles?: Trouble[]; brokenStarters?: unknown[] },
	isNew: boolean,
) {
	const { cards, difference, cautions, renames, troubles = [] } = plan;
	const broken = plan.brokenStarters?.length ?? 0;
	const emptied = cautions.flatMap(({ fields = [] }) => fields).length;
	const dropped = difference.fieldsRemoved.length;
	const unticked = renames.filter(({ accepted }) => !accepted).length;
	const removed = difference.removed.length;
	// The mode is remembered, so the full sheet that follows an expansion would quietly remove nothing.
	const kept = cards.length - reading.cards.length;
	const fresh = reading.columns.flatMap(({ key, known, header }) => (key && !known ? header : []));
	const text = sentences(
		!isNew && changesNothing(difference) && __('This changes nothing.'),
		removed && _n('This removes %s card.', 'This removes %s cards.', removed),
		emptied && _n('This empties %s column.', 'This empties %s columns.', emptied),
		dropped &&
			_n(
				'This removes %s field from every card.',
				'This removes %s fields from every card.',
				dropped,
			),
		troubles.length &&
			_n(
				'The rules have %s thing to check.',
				'The rules have %s things to check.',
				troubles.length,
			),
		broken && _n('This breaks %s starter.', 'This breaks %s starters.', broken),
		unticked &&
			_n('%s possible rename is not ticked.', '%s possible renames are not ticked.', unticked),
		kept > 0 &&
			_n('%s card that this file lacks stays.', '%s cards that this file lacks stay.', kept),
		fresh.length &&
			_n(
				'%1$s new column becomes public: %2$s',
				'%1$s new columns become public: %2$s',
				fresh.length,
				firstFew(fresh, NAMED_COLUMNS).join(', '),
			),
	);
	return text || __('Ready to publish.');
}
