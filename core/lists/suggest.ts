import { fold } from '../cards/fold.ts';
import type { Card } from '../cards/types.ts';
import { nearNames } from '../search/near.ts';
import { memo } from '../shared/memo.ts';
import { LONGEST_LINE } from './lines.ts';
import type { NameMatch } from './match.ts';
import type { NameIndex } from './names.ts';
import { detailWords, namesakesOf } from './namesakes.ts';
import type { Piles } from './piles.ts';
import { likeliestReading, REMARK } from './readings.ts';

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

/** Tells whether a text is nearly the whole name of a card, or given piles, a leader's or its start. */
export function slipTest(index: NameIndex, piles?: Piles): SlipTest {
	let searches = 0;
	return (text) => {
		// A line that is not searched is asked about, which loses nothing.
		if (++searches > MOST_SEARCHES) return true;
		const { name } = likeliestReading(text);
		const near = piles ? nearLeaders(index)(piles) : nearCards(index);
		return near(name).some(
			(card) =>
				Math.abs(card.name.length - name.length) <= 1 + name.length / 10 ||
				(piles && fold(card.name).startsWith(fold(name))),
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

/** Other cards that stand in a line's brackets or columns, where they might also be a set or a tag. */
export function alsoNamed(
	{ cards, rest }: NameMatch,
	index: NameIndex,
): (NameGuess & { text: string })[] {
	const [said] = rest.slice(0, LONGEST_LINE).split(REMARK);
	const named = (text: string) => {
		const [, count, name] = /^(?:(?:with|and) )?(?:(\d+)[x×]? )?(.*)/.exec(text)!;
		const found = index.find(name).filter((card) => card.name !== cards[0].name);
		const isOther = found.length && !namesakesOf(index).describes(cards, detailWords(name));
		return isOther ? [{ text, count, cards: found }] : [];
	};
	return (said.match(/[^\s()[\]][^\t()[\]]*/g) ?? []).flatMap((part) => {
		const whole = named(part.trim());
		return whole.length ? whole : part.split(/[,;+&]/).flatMap((one) => named(one.trim()));
	});
}
