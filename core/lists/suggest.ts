import type { Card } from '../cards/types.ts';
import { nearNames } from '../search/near.ts';
import type { NameIndex } from './names.ts';
import { readings, type LineReading } from './readings.ts';

export interface NameGuess {
	count?: string;
	cards: Card[];
}

const searches = new WeakMap<NameIndex, ReturnType<typeof nearNames>>();

/** The count and name that a line seems to hold when no card confirms any reading. */
export function likeliestReading(line: string): LineReading {
	const all = [...readings(line)];
	const counted = all.filter(({ count, unmarked }) => count && !unmarked);
	const pool = counted.length ? counted : all.filter(({ count }) => !count);
	return pool.reduce((best, next) => (next.name.length < best.name.length ? next : best));
}

/** The cards that a misspelt line may mean, with all their namesakes. */
export function guess(line: string, index: NameIndex): NameGuess {
	const near = searches.get(index) ?? nearNames([...index.byId.values()]);
	searches.set(index, near);
	const withNamesakes = (cards: Card[]): Card[] => cards.flatMap((card) => index.find(card.name));

	const { name, count } = likeliestReading(line);
	// "300 Spear" is nearer to the card "300 Spears" than to three hundred of anything.
	const numbered = count ? near(line).filter((card) => card.name.startsWith(`${count} `)) : [];
	if (numbered.length) return { cards: withNamesakes(numbered) };
	return { count, cards: withNamesakes(near(name)) };
}
