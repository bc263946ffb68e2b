import { copiesIn } from '../../cards/values.ts';
import type { Card, Section } from '../../cards/types.ts';
import { layoutOf } from '../../rules/layout.ts';
import type { Situation } from '../rules/situation.ts';

/** A section that is shuffled, with the cards that a list has in it. */
export interface Pile {
	section: Section;
	/** How many cards the opening hand has. */
	hand: number;
	size: number;
	lines: { card: Card; quantity: number }[];
}

/** Those that hold any cards, in the format's order. */
export function pilesOf({ settings, formatKey, lines: all }: Situation): Pile[] {
	const layout = layoutOf(settings, formatKey);
	return layout.sections.flatMap((section) => {
		const lines = all.filter((line) => layout.place(line.card, line.section) === section);
		const size = copiesIn(lines);
		return section.hand && size ? { section, hand: Math.min(section.hand, size), size, lines } : [];
	});
}

/** The hand with `count` more cards from what is left of the pile, or with all that is left. */
export function draw({ lines }: Pile, hand: Card[], count: number, random = Math.random): Card[] {
	const left = lines.flatMap(({ card, quantity }) => Array<Card>(quantity).fill(card));
	for (const card of hand)
		left.splice(
			left.findIndex(({ id }) => id === card.id),
			1,
		);
	const drawn = Array.from(
		{ length: Math.min(count, left.length) },
		() => left.splice(Math.floor(random() * left.length), 1)[0],
	);
	return [...hand, ...drawn];
}
