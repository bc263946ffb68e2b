import { __, _n } from '../../core/shared/i18n.ts';

/** The sentences of the filters, the list and the preview that name what is listed. */
const CARDS = {
	title: () => __('Cards'),
	search: () => __('Search cards'),
	all: (count: number) => _n('%s card', '%s cards', count),
	some: (count: number, found: string) =>
		_n('%2$s of %1$s card', '%2$s of %1$s cards', count, found),
	soFar: (found: number, count: number) =>
		_n('%1$s card so far, of %2$s', '%1$s cards so far, of %2$s', found, count),
	option: (count: number, text: string) => _n('%2$s (%1$s card)', '%2$s (%1$s cards)', count, text),
	none: () => __('No card matches these filters.'),
	keys: () => __('Arrow keys choose a card. Enter or plus adds it; minus removes it.'),
	select: () => __('Select a card to see it here.'),
};

export type Wording = typeof CARDS;

export const wordingOf = (state: { wording?: Wording }): Wording => state.wording ?? CARDS;
