import { fold } from '../cards/fold.ts';
import type { Card } from '../cards/types.ts';
import { hash } from '../shared/hash.ts';
import { pairNamesakes } from './namesakes.ts';
import { groupBy, tally } from './tally.ts';

const LONGEST_SLUG = 56;

export interface Identity {
	idField: string | null;
	/** The fields that say which card this is: all but row counters. */
	keys: string[];
	/** The one among them that names the card's sheet or file. A card may move, so it counts last. */
	partKey?: string;
	/** The ids of cards deleted on the site, which such a card takes again. */
	withdrawn?: string[];
}

/** Gives each card the id of the live card that it continues, or else the one that it came with from an export, or else a new one. */
export function giveIds(cards: Card[], live: Card[], identity: Identity): void {
	const exported = takeExportedIds(cards, live);
	const unclaimed = new Map(live.map((old) => [old.id, old]));
	for (const [id, card] of exported) {
		if (unclaimed.has(id)) inherit(card, unclaimed.get(id)!);
		unclaimed.delete(id);
	}
	inheritIds(cards, live, new Set(unclaimed.values()), identity);
	for (const [id, card] of exported) card.id ||= id;
	giveNewIds(cards, live, identity);
}

/** A copied row repeats an id: it is for the card with the live one's name, or else the first. */
function takeExportedIds(cards: Card[], live: Card[]): Map<string, Card> {
	const names = new Map(live.map(({ id, name }) => [id, name]));
	const groups = groupBy(cards, ({ id }) => (/^[\w-]{1,80}$/.test(id) ? [id] : []));
	for (const card of cards) card.id = '';
	return new Map(
		[...groups].map(([id, group]) => [
			id,
			group.find(({ name }) => name === names.get(id)) ?? group[0],
		]),
	);
}

/** Gives an id to each card that has none. */
export function giveNewIds(cards: Card[], live: Card[], identity: Identity): void {
	// A removed card's id stays unused, so that saved armies show it as missing.
	const taken = new Set([...live, ...cards].map((card) => card.id));
	const withdrawn = new Set(identity.withdrawn);
	const fresh = cards.filter((card) => !card.id);
	const ownId = ownIdOf(cards, identity.idField);
	const bases = fresh.map((card) => baseId(ownId(card), card.name));
	const uses = tally(bases);
	const copies = new Map<string, number>();
	const allKeys = identity.keys.toSorted();
	const ownKeys = allKeys.filter((key) => key !== identity.partKey);
	const isShared = (base: string) => uses.get(base)! > 1 || taken.has(base);
	const hashedBy = (keys: string[], place: number) => {
		const card = fresh[place];
		const content = keys.flatMap((key) => (card[key] === null ? [] : [key, card[key]]));
		return `${bases[place]}-${shortHash(JSON.stringify(content))}`;
	};
	const ownHashes = identity.partKey ? fresh.map((_, place) => hashedBy(ownKeys, place)) : [];
	const reprints = tally(ownHashes);
	fresh.forEach((card, place) => {
		let base = bases[place];
		if (isShared(base) || withdrawn.size) {
			const hashed = hashedBy(reprints.get(ownHashes[place]) === 1 ? ownKeys : allKeys, place);
			if (isShared(base) || withdrawn.has(hashed)) base = hashed;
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

function inheritIds(
	cards: Card[],
	live: Card[],
	unclaimed: Set<Card>,
	{ idField, keys }: Identity,
): void {
	if (!unclaimed.size) return;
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
export function inherit(card: Card, old: Card): void {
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
