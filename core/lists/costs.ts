import type { Settings } from '../cards/types.ts';
import type { Line } from './classify.ts';

/** Every card has some number this small, so of those only its cost is suspect. */
const SMALL = 4;
const COUNT_HEADER = /[,;\t]\W*(?:quantity|qty|count|amount)\W*$/i;

/** In `Knight - 10`, a number that is the card's own may be no count. Nor are the others, if most are. */
export function doubtCosts(lines: Line[], settings: Settings): void {
	if (lines.some(({ kind, text }) => kind === 'note' && COUNT_HEADER.test(text))) return;
	const matches = lines.flatMap(({ wishes }) =>
		wishes.flatMap(({ match }) =>
			match?.unmarked && !match.doubt && match.count !== '1' ? match : [],
		),
	);
	const own = new Set(
		matches.filter(({ cards: [card], count }) =>
			settings.fields.some(
				({ key }) =>
					String(card[key]) === count && (key === settings.costField || Number(count) > SMALL),
			),
		),
	);
	const areCosts = own.size > 1 && own.size * 2 > matches.length;
	for (const match of matches) {
		if (areCosts || (own.has(match) && match.unmarked === 'text')) {
			match.doubt = 'number';
			match.count = undefined;
		}
	}
}
