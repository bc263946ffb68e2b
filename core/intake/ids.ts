import { fold } from '../cards/fold.ts';
import type { Card } from '../cards/types.ts';
import { hash } from './hash.ts';
import { pairNamesakes } from './namesakes.ts';
import { groupBy, tally } from './tally.ts';

const LONGEST_SLUG = 56;

export interface Identity {
	idField: string | null;
	/** The fields that say which card this is: all but row counters. */
	keys: string[];
}

/** Gives each card the id of the live card that it continues, or else a new one. */
export function giveIds(cards: Card[], live: Card[], identity: Identity): void {
	inheritIds(cards, live, identity);
	// A removed card's id stays unused, so that saved armies show it as missing.
	const taken = new Set(live.map((card) => card.id));
	const fresh = cards.filter((card) => !card.id);
	const ownId = ownIdOf(cards, identity.idField);
	const bases = fresh.map((card) => baseId(ownId(card), card.name));
	const uses = tally(bases);
	const copies = new Map<string, number>();
	const keys = identity.keys.toSorted();
	fresh.forEach((card, place) => {
		let base = bases[place];
		if (uses.get(base)! > 1 || taken.has(base)) {
			const content = keys.flatMap((key) => (card[key] === null ? [] : [key, card[key]]));
			base += `-${shortHash(JSON.stringify(content))}`;
		}
		let copy = copies.get(base) ?? 1;
		for (card.id = base; taken.has(card.id);) card.id = `${base}-${++copy}`;
		copies.set(base, copy);
		taken.add(card.id);
	});
}

/** Reads a card's cell in the id column, unless another card has the same. */
function ownIdOf(cards: Card[], idField: string | null): (card: Card) => string {
	const read = (card: Card) => (idField ? String(card[idField] ?? '') : '');
	const uses = tally(cards.map(read));
	return (card) => (uses.get(read(card)) === 1 ? read(card) : '');
}

function inheritIds(cards: Card[], live: Card[], { idField, keys }: Identity): void {
	if (!live.length) return;
	const unclaimed = new Set(live);
	const ownId = ownIdOf(cards, idField);
	const liveId = ownIdOf(live, idField);
	const nameOf = (card: Card) => [fold(card.name)];
	const passes: [(card: Card) => string[], (old: Card) => string[]][] = [
		[(card) => [ownId(card)].filter(Boolean), (old) => [liveId(old)]],
		[nameOf, nameOf],
		[nameOf, (old) => [...new Set(old._aliases?.map(fold))]],
	];
	for (const [marksOfNew, marksOfLive] of passes) {
		const olds = groupBy(unclaimed, marksOfLive);
		for (const [mark, group] of groupBy(
			cards.filter((card) => !card.id),
			marksOfNew,
		)) {
			const namesakes = olds.get(mark)?.filter((old) => unclaimed.has(old));
			if (!namesakes?.length) continue;
			for (const [card, old] of pairNamesakes(group, namesakes, keys)) {
				inherit(card, old);
				unclaimed.delete(old);
			}
		}
	}
}

/** A name that has changed becomes an alias, so that old lists still find the card. */
function inherit(card: Card, old: Card): void {
	card.id = old.id;
	const names = new Map([...(old._aliases ?? []), old.name].map((name) => [fold(name), name]));
	names.delete(fold(card.name));
	if (names.size) card._aliases = [...names.values()];
}

function baseId(ownId: string, name: string): string {
	if (/^[\w-]+$/.test(ownId) && ownId.length <= LONGEST_SLUG) return ownId;
	const text = ownId || name;
	const folded = fold(text);
	const slug = (folded.replaceAll("'", '').match(/[a-z0-9]+/g) ?? []).join('-');
	const saysItAll = slug && slug.length <= LONGEST_SLUG && !/[^ -~]/.test(folded);
	return saysItAll ? slug : `${slug.slice(0, LONGEST_SLUG - 8) || 'card'}-${shortHash(folded)}`;
}

const shortHash = (text: string) => hash(text).toString(36);
