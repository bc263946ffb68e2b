import type { Card } from '../core/cards/types.ts';

/** What players look for: parts of names, keywords and rules text, common and rare. */
export const PHRASES = [
	'silver knight',
	'poison 2',
	'raven drake',
	'heal hero',
	'ember',
	'adjacent enemy',
	'queen of lom',
	'charging wolf',
	'once per game',
	'thorned',
	'disarm target',
	'banner winter',
	'grim ogre',
	'mana drain',
];

/** The beginnings of names and of texts by turns, from all over the demo. */
export const demoPhrases = (cards: Card[], count: number): string[] =>
	Array.from({ length: count }, (_, nth) => {
		const { name, text } = cards[Math.floor((nth * cards.length) / count)];
		const words = String((nth % 2 && text) || name)
			.toLowerCase()
			.match(/[a-z]+/g)!;
		return words.slice(0, 2).join(' ');
	});

/** What the box holds after each letter. A space changes no result, so it is not timed. */
export const keystrokesOf = (phrase: string): string[] =>
	[...phrase].flatMap((letter, at) => (letter === ' ' ? [] : phrase.slice(0, at + 1)));

/** The obvious filter, which shares no code with the product: every word, in the name or text. */
export function naiveFilter(cards: Card[]): (query: string) => Card[] {
	const texts = cards.map(({ name, text }) =>
		`${name} ${text ?? ''}`.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase(),
	);
	return (query) => {
		const words = query.split(' ');
		return cards.filter((_, place) => words.every((word) => texts[place].includes(word)));
	};
}
