import type { Card } from '../cards/types.ts';
import { PART_HEADER } from '../intake/join.ts';
import { groupBy } from '../intake/tally.ts';
import type { Reading } from '../intake/types.ts';
import { __, _n } from '../shared/i18n.ts';
import { valueOf } from './difference.ts';
import type { Caution, Contents, Plan } from './types.ts';

export const hasColumn = ({ columns }: Reading, key: string): boolean =>
	columns.some((column) => column.key === key);

/** A caution, if a sheet lacks or leaves blank a column whose values the live cards would lose. */
export function emptiedCautions(
	live: Contents,
	{ settings, cards, uploaded }: Pick<Plan, 'settings' | 'cards' | 'uploaded'>,
	reading: Reading,
): Caution[] {
	// Among joined sheets, any one may lack the column.
	const partKey = reading.columns.findLast(({ header }) => header === PART_HEADER)?.key;
	const parts = [...groupBy(uploaded, (card) => [partKey && valueOf(card, partKey)]).values()];
	const losers = new Set<Card>();
	const fields = settings.fields.filter(({ key }) => {
		const isFilled = (card: Card) => valueOf(card, key) !== null;
		const blank = parts.filter((part) => !part.some(isFilled)).flat();
		if (!blank.length) return false;
		const ids = new Set(blank.map(({ id }) => id));
		const isWiped = !cards.some(isFilled);
		// Where the header has gone, the cards that take the others' place lose it too.
		const isLost = isWiped && !hasColumn(reading, key);
		const losing = live.cards.filter((old) => isFilled(old) && (isLost || ids.has(old.id)));
		// In an update, one cleared cell is an ordinary edit.
		if (losing.length < (isWiped ? 1 : 2)) return false;
		for (const card of losing) losers.add(card);
		return true;
	});
	if (!fields.length) return [];
	const labels = fields.map(({ label }) => label).join(', ');
	const isFree = fields.some(({ key }) => key === settings.costField);
	const message = [
		_n(
			'This upload empties %1$s column: %2$s.',
			'This upload empties %1$s columns: %2$s.',
			fields.length,
			labels,
		),
		...(isFree ? [__('The cards would cost nothing.')] : []),
	].join(' ');
	return [{ code: 'empties_columns', message, cards: [...losers], fields }];
}
