import type { Card } from '../cards/types.ts';
import { nearNames } from '../search/near.ts';
import { memo } from '../shared/memo.ts';
import { LONGEST_LINE } from './lines.ts';
import type { NameIndex } from './names.ts';
import type { Piles } from './piles.ts';
import { likeliestReading } from './readings.ts';

export interface NameGuess {
	count?: string;
	cards: Card[];
}

const MOST_SEARCHES = 100;
const MOST_MENTIONS = 5;

const nearCards = memo((index: NameIndex) => nearNames([...index.byId.values()]));
const nearLeaders = memo((index: NameIndex) =>
	memo((piles: Piles) => nearNames([...index.byId.values()].filter((card) => piles.leading(card)))),
);

/** The cards that a misspelt line may mean, one of each name. */
export function guess(line: string, index: NameIndex): NameGuess {
	const near = nearCards(index);
	const { name, count } = likeliestReading(line);
	// "300 Spear" is nearer to the card "300 Spears" than to three hundred of anything.
	const numbered = count ? near(line).filter((card) => card.name.startsWith(`${count} `)) : [];
	return numbered.length ? { cards: numbered } : { count, cards: near(name) };
}

export type SlipTest = (text: string) => boolean;

/** Tells whether a text is nearly the whole name of a card, or given piles, of a leader. */
export function slipTest(index: NameIndex, piles?: Piles): SlipTest {
	let searches = 0;
	return (text) => {
		// A line that is not searched is asked about, which loses nothing.
		if (++searches > MOST_SEARCHES) return true;
		const { name } = likeliestReading(text);
		const near = piles ? nearLeaders(index)(piles) : nearCards(index);
		return near(name).some(
			(card) => Math.abs(card.name.length - name.length) <= 1 + name.length / 10,
		);
	};
}

/** The first few cards whose names stand anywhere in a text, one of each name. */
export function mentioned(text: string, index: NameIndex): Card[] {
	const said = text.slice(0, LONGEST_LINE);
	const found = [];
	let reached = 0;
	for (const { index: start } of said.matchAll(/(?<![\p{L}\p{N}\p{M}])\S/gu)) {
		const named =
			start < reached ? undefined : index.longest(said.slice(start, start + LONGEST_LINE / 4));
		if (!named) continue;
		if (found.push(named.cards[0]) >= MOST_MENTIONS) break;
		reached = start + named.name.length;
	}
	return found;
}
