import { commonest, share } from '../tally.ts';
import { foldHeader, isHeaderFor, mentions } from '../vocabulary.ts';
import type { Json, JsonObject } from './parse.ts';

/** A part of a JSON file that may be its cards. */
export interface Collection {
	/** The keys that lead to it. */
	path: string[];
	items: Json[];
	/** It is too unlike the file's `cards` to be more of them, as a set's booster packs are. */
	isAside?: boolean;
}

const MOST_WRAPPER_KEYS = 5;
/** Further cards have at least this share of the keys that the first has. */
const LIKE_CARDS = 1 / 3;

export const isObject = (value: Json): value is JsonObject =>
	typeof value === 'object' && value !== null && !Array.isArray(value);

const isCardsKey = (key = '') => foldHeader(key) === 'cards';
const isNameKey = (key: string) => mentions('name', key) || isHeaderFor('title', key);
const hasName = (value: Json) => isObject(value) && Object.keys(value).some(isNameKey);

/** Such as a set, which has a name like a card's, but holds cards. */
const isWrapper = (value: Json) =>
	isObject(value) &&
	Object.keys(value).some(
		(key) => isCardsKey(key) && Object.values(value[key] ?? 0).some(isObject),
	);

/** The likeliest to be the cards comes first. */
export function findCollections(root: Json): Collection[] {
	const found = collectionsIn(root, []);
	if (isOneCard(root, found)) return [{ path: [], items: [root] }];
	const rank = ({ path, items }: Collection) =>
		Number(isCardsKey(path.at(-1))) * 2 + Number(hasName(items[0]));
	const cards = found.find(({ path }) => isCardsKey(path.at(-1)));
	const keys = Object.keys(cards?.items.find(isObject) ?? {});
	const isAside = ({ path, items }: Collection) =>
		keys.length > 0 &&
		!isCardsKey(path.at(-1)) &&
		share(keys, (key) => items.some((item) => isObject(item) && Object.hasOwn(item, key))) <
			LIKE_CARDS;
	return found
		.map((collection) => ({ collection, rank: rank(collection) }))
		.sort((a, b) => b.rank - a.rank || b.collection.items.length - a.collection.items.length)
		.map(({ collection }) => ({ ...collection, isAside: isAside(collection) }));
}

/** A card may have a few attacks or printings. A wrapper has few keys, and many cards. */
function isOneCard(root: Json, found: Collection[]): boolean {
	if (!isObject(root) || !hasName(root) || isWrapper(root)) return false;
	const keys = Object.keys(root).length;
	return found.every(({ items }) => keys > MOST_WRAPPER_KEYS && keys > items.length);
}

function collectionsIn(value: Json, path: string[]): Collection[] {
	if (Array.isArray(value)) return collectionsInArray(value, path);
	if (!isObject(value)) return [];
	const entries = Object.entries(value);
	const objects = Object.values(value).filter(isObject);
	if (isKeyedById(Object.values(value), objects)) return [{ path, items: withKeys(entries) }];
	if (entries.length && entries.every(isNamesakes))
		return [{ path, items: Object.values(value).flat() }];
	const inner = entries.flatMap(([key, each]) => collectionsIn(each, [...path, key]));
	const areCards = objects.length && objects.length === entries.length && objects.every(hasName);
	return !inner.length && areCards ? [{ path, items: withKeys(entries) }] : inner;
}

function collectionsInArray(items: Json[], path: string[]): Collection[] {
	// Pages of cards, as opposed to rows of cells.
	if (items.every(Array.isArray) && items.flat().some(isObject))
		return collectionsInArray(items.flat(), path);
	if (!items.some(isWrapper))
		return items.some((item) => item && typeof item === 'object') ? [{ path, items }] : [];
	return items.filter(isObject).flatMap((item, place) => {
		const name = Object.keys(item).find((key) => isNameKey(key) && typeof item[key] === 'string');
		return collectionsIn(item, [...path, String(name ? item[name] : place + 1)]);
	});
}

/** A card's faces or printings, filed under its name. */
const isNamesakes = ([name, cards]: [string, Json]) =>
	Array.isArray(cards) &&
	cards.length > 0 &&
	cards.every(
		(card) =>
			isObject(card) &&
			Object.keys(card).some((key) => card[key] === name && isHeaderFor('name', key)),
	);

/** Cards have keys in common, which the parts of a wrapper do not. */
function isKeyedById(values: Json[], objects: JsonObject[]): boolean {
	if (objects.length < Math.max(2, values.length / 2)) return false;
	if (values.some((value) => Array.isArray(value) && value.some(isObject))) return false;
	const usual = commonest(objects.flatMap(Object.keys)) ?? '';
	return share(objects, (object) => Object.hasOwn(object, usual)) > 0.5 && !objects.some(isWrapper);
}

/** A card's key is its name or its id, whichever it lacks. */
function withKeys(entries: [string, Json][]): Json[] {
	const cards = entries.filter((entry): entry is [string, JsonObject] => isObject(entry[1]));
	const keys = [...new Set(cards.flatMap(([, card]) => Object.keys(card)))];
	const repeats = (own: string) => cards.every(([key, card]) => card[own] === key);
	const ids = keys.filter((key) => isHeaderFor('id', key));
	if (keys.filter(isNameKey).some(repeats) || ids.some(repeats))
		return entries.map(([, card]) => card);
	const header = !keys.some(isNameKey) ? 'name' : keys.includes('id') ? 'key' : 'id';
	return entries.map(([key, card]) => (isObject(card) ? { [header]: key, ...card } : card));
}
