import type { Card, Settings } from '../cards/types.ts';
import { layoutOf, listedTest } from '../rules/layout.ts';

const LEADS = 1;
const UNLISTED = 2;

/** Whether any card could lead or be unlisted. */
export const needsMarks = ({ unlisted, leader, sections }: Settings): boolean =>
	!!(unlisted?.trim() || leader?.length || sections?.some(({ leads }) => leads));

/** A digit for each card, from which PHP, which evaluates no condition, knows both. */
export function marksOf(cards: Card[], settings: Settings): string | undefined {
	if (!needsMarks(settings)) return undefined;
	const isListed = listedTest(settings);
	const layouts = [null, ...(settings.formats ?? []).map(({ key }) => key)].map((key) =>
		layoutOf(settings, key),
	);
	const leads = (card: Card) =>
		layouts.some((layout) =>
			[layout.place(card), ...layout.choices(card)].some((section) => layout.leads(card, section)),
		);
	return cards.map((card) => (leads(card) ? LEADS : 0) + (isListed(card) ? 0 : UNLISTED)).join('');
}
