import type { Section, Settings } from '../cards/types.ts';
import { __ } from '../shared/i18n.ts';

/** What the Rules tab and History call each part of a section. A missing one is a type error. */
export const sectionLabels = (): Record<Exclude<keyof Section, 'key'>, string> => ({
	label: __('Label'),
	cards: __('Holds'),
	least: __('At least'),
	most: __('At most'),
	byChoice: __('Only the player puts cards here'),
	leads: __('Its cards lead the list'),
	uncounted: __('Left out of the total'),
	unseen: __('Rules ignore its cards'),
	hand: __('Opening hand'),
	aliases: __('Other headings'),
	formats: __('Formats'),
});

export const counterNames = (): Record<NonNullable<Settings['counter']>, string> => ({
	cost: __('The total cost'),
	size: __('The number of cards'),
});

export const listWords = (): Record<NonNullable<Settings['listWord']>, string> => ({
	army: __('Army'),
	deck: __('Deck'),
	squad: __('Squad'),
});
