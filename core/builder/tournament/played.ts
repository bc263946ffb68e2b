import type { Catalog } from '../../cards/catalog.ts';
import { budgetIn, formatsOf, startingFormat } from '../../cards/formats.ts';
import { compareText } from '../../cards/order.ts';
import type { Card, Format, Settings } from '../../cards/types.ts';
import { cardKeyReader } from '../../rules/fields.ts';
import { memo } from '../../shared/memo.ts';
import { forEachInSteps, type Steps } from '../../shared/steps.ts';
import { type Offer, offersOf } from '../rules/offers.ts';
import { type ChosenLine, placeLine, type Situation } from '../rules/situation.ts';
import { Standing } from '../rules/standing.ts';

export interface PlayedList {
	/** One that the game lacks, or none, is taken as the starting format. */
	format: string | null;
	entries: { id: string; quantity: number; section?: string | null }[];
}

/** The lists of one format that have the same leaders, and so could take the same cards. */
export interface Camp {
	format: Format | null;
	/** Their names; empty for lists that have none. */
	leader: string;
	leaders: ChosenLine[];
	lists: number;
	/** By the key that a card's printings share. */
	held: Map<string, { lists: number; copies: number }>;
}

export interface CardUse {
	card: Card;
	/** It leads every list that holds it. */
	leads: boolean;
	/** How many lists hold it, and how many could. */
	lists: number;
	could: number;
	/** From 0 to 1. Null if no list could take it. */
	share: number | null;
	/** In the lists that hold it. Null if none does. */
	meanCopies: number | null;
}

function append<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
	if (groups.has(key)) groups.get(key)!.push(item);
	else groups.set(key, [item]);
}

/** Counts the lists' cards, but not those that have left the game or that rules do not see. */
export function* intoCamps(lists: PlayedList[], catalog: Catalog): Steps<Camp[]> {
	const { settings } = catalog;
	const keyOf = cardKeyReader(settings);
	const camps = new Map<string, Camp>();
	for (const list of lists) {
		const format =
			formatsOf(settings).find(({ key }) => key === list.format) ?? startingFormat(settings);
		const where = { settings, formatKey: format?.key ?? null };
		const lines = list.entries
			.flatMap(({ id, quantity, section }) => {
				const card = catalog.get(id);
				return card ? placeLine(where, { card, quantity, section }) : [];
			})
			.filter(({ seen }) => seen);
		const leaders = lines
			.filter(({ leads }) => leads)
			.sort((a, b) => compareText(a.card.name, b.card.name));
		const key = JSON.stringify([where.formatKey, leaders.map(({ card }) => keyOf(card))]);
		if (!camps.has(key)) {
			const leader = leaders.map(({ card }) => cardName(card, catalog)).join(' + ');
			camps.set(key, { format, leader, leaders, lists: 0, held: new Map() });
		}
		const camp = camps.get(key)!;
		const counted = new Set<string>();
		camp.lists++;
		for (const { card, quantity } of lines) {
			const own = keyOf(card);
			const { lists = 0, copies = 0 } = camp.held.get(own) ?? {};
			camp.held.set(own, { lists: lists + Number(!counted.has(own)), copies: copies + quantity });
			counted.add(own);
		}
		yield;
	}
	return [...camps.values()];
}

/** Where namesakes are printings of one card, nothing need tell them apart. */
export const cardName = (card: Card, catalog: Catalog): string =>
	catalog.settings.sameCard?.join() === 'name' ? card.name : catalog.label(card);

/** How many lists each leader has, the commonest first. */
export function leaderCounts(camps: Camp[]): [leader: string, lists: number][] {
	const counts = new Map<string, number>();
	for (const { leader, lists } of camps) counts.set(leader, (counts.get(leader) ?? 0) + lists);
	return [...counts].sort((a, b) => b[1] - a[1] || compareText(a[0], b[0]));
}

/**
 * Each card's use, in the catalog's order. A list could take a card that it holds, or that may
 * join its leaders alone.
 *
 * @param anyLeader Whether the lists could have had other leaders, which are then asked of an empty list.
 */
export function* cardUses(
	camps: Camp[],
	{ cards, settings }: Catalog,
	anyLeader: boolean,
): Steps<CardUse[]> {
	const keyOf = cardKeyReader(settings);
	const printings = new Map<string, Card[]>();
	yield* forEachInSteps(cards, (card) => append(printings, keyOf(card), card));
	const tallies = new Map(
		[...printings.keys()].map((key) => [key, { lists: 0, copies: 0, could: 0, led: 0 }]),
	);
	const byFormat = new Map<Format | null, Camp[]>();
	for (const camp of camps) append(byFormat, camp.format, camp);

	for (const [format, own] of byFormat) {
		const empty = emptyList(settings, format);
		const { kinds, kindOf } = yield* sortIntoKinds([...printings], empty);
		const unled = new Standing(empty);
		for (const camp of own) {
			const led = new Standing({ ...empty, lines: camp.leaders });
			yield* forEachInSteps(kinds, (kind) => {
				// The leaders' own cards are no measure of the others.
				const offers = kind.cards.find(([offer]) => !led.holds(offer)) ?? kind.cards[0];
				kind.isOpen = offers.some((offer) =>
					(anyLeader && offer.line.leads ? unled : led).admits(offer),
				);
				if (kind.isOpen) kind.could += camp.lists;
			});
			for (const key of new Set(camp.leaders.map(({ card }) => keyOf(card))))
				tallies.get(key)!.led += camp.lists;
			for (const [key, { lists, copies }] of camp.held) {
				const tally = tallies.get(key)!;
				tally.lists += lists;
				tally.copies += copies;
				if (!kindOf.get(key)!.isOpen) tally.could += lists;
			}
		}
		for (const [key, { could }] of kindOf) tallies.get(key)!.could += could;
	}
	return Array.from(tallies, ([key, { lists, copies, could, led }]) => ({
		card: printings.get(key)![0],
		leads: led > 0 && led === lists,
		lists,
		could,
		share: could ? lists / could : null,
		meanCopies: lists ? copies / lists : null,
	}));
}

const emptyList = (settings: Settings, format: Format | null): Situation => ({
	settings,
	formatKey: format?.key ?? null,
	budget: budgetIn(format, settings),
	lines: [],
	limits: null,
});

/** Cards that neither the rules nor the budget tell apart, so that one answers for all. */
interface Kind {
	/** Each card's printings. */
	cards: Offer[][];
	/** Whether the camp at hand could take them. */
	isOpen: boolean;
	could: number;
}

function* sortIntoKinds(printings: [string, Card[]][], empty: Situation) {
	const offerOf = offersOf(empty).offerIn(undefined);
	let known = 0;
	const numberOf = memo<Offer['traits'], number>(() => known++);
	const kinds = new Map<string, Kind>();
	const kindOf = new Map<string, Kind>();
	yield* forEachInSteps(printings, ([key, cards]) => {
		const offers = cards.map(offerOf);
		const name = offers
			.map(({ traits, cost, listed, line }) => [
				numberOf(traits),
				empty.budget === null ? 0 : cost,
				listed,
				line.leads,
			])
			.join();
		if (!kinds.has(name)) kinds.set(name, { cards: [], isOpen: false, could: 0 });
		kinds.get(name)!.cards.push(offers);
		kindOf.set(key, kinds.get(name)!);
	});
	return { kinds: [...kinds.values()], kindOf };
}

export type UseOrder = 'name' | Exclude<keyof CardUse, 'card' | 'leads'>;

/** Takes them in the catalog's order. Ties go to the card in more lists, then to the one that more could take. */
export function sortUses(uses: CardUse[], order: UseOrder, isRising: boolean): CardUse[] {
	if (order === 'name') return isRising ? uses : uses.toReversed();
	const sign = isRising ? 1 : -1;
	return uses.toSorted(
		(a, b) =>
			Number(a[order] === null) - Number(b[order] === null) ||
			sign * (a[order]! - b[order]!) ||
			b.lists - a.lists ||
			b.could - a.could,
	);
}
