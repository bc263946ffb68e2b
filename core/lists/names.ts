import { fold } from '../cards/fold.ts';
import { distinguishers, fullName } from '../cards/labels.ts';
import type { Card, Settings } from '../cards/types.ts';

/** Every way in which a list may name the cards of one database. */
export interface NameIndex {
	settings: Settings;
	byId: Map<string, Card>;
	/** `Snatch (Red)` for a card with namesakes, else its name; always on one line. */
	label(card: Card): string;
	/** The one card that a text names, or all that it might. */
	find(text: string): Card[];
	/** Cards that were once called this, though others may be so now. */
	formerly(text: string): Card[];
	/** Cards whose names are this text and then a number, such as the levels of an ability. */
	numbered(text: string): Card[];
	/** Cards whose names are this text and then something in brackets. */
	bracketed(text: string): Card[];
}

const indexes = new WeakMap<Card[], NameIndex>();

export function nameIndex(cards: Card[], settings: Settings): NameIndex {
	let index = indexes.get(cards);
	// The size catches an array that has grown while its cards were loading.
	if (index?.settings !== settings || index.byId.size !== cards.length) {
		indexes.set(cards, (index = buildIndex(cards, settings)));
	}
	return index;
}

export function oneLine(text: string): string {
	return text.replace(/\s+/g, ' ').trim();
}

/** Folds, and makes `Hit // Run`, `Hit / Run` and `Hit/Run` one name. */
function looseKey(text: string): string {
	return fold(text).replace(/ ?\/+ ?/g, '/');
}

function buildIndex(cards: Card[], settings: Settings): NameIndex {
	const told = distinguishers(cards, settings);
	const label = (card: Card): string => oneLine(fullName(card, told.get(card.id)));
	const [names, labels, aliases, numbered, bracketed] = Array.from(
		{ length: 5 },
		() => new Map<string, Card[]>(),
	);

	for (const card of cards) {
		const key = looseKey(card.name);
		file(names, key, card);
		if (told.has(card.id)) file(labels, looseKey(label(card)), card);
		for (const alias of card._aliases ?? []) file(aliases, looseKey(alias), card);
		const [, stem, number] = /^(.+?) (?:(\d+)$|[([])/.exec(key) ?? [];
		if (stem) file(number ? numbered : bracketed, stem, card);
	}

	return {
		settings,
		byId: new Map(cards.map((card) => [card.id, card])),
		label,
		find(text) {
			const key = looseKey(text);
			const found = names.get(key) ?? labels.get(key) ?? aliases.get(key) ?? [];
			if (found.length < 2) return found;
			const spelling = oneLine(text);
			const exact = found.filter((card) => oneLine(card.name) === spelling);
			return exact.length === 1 ? exact : found;
		},
		formerly: (text) => aliases.get(looseKey(text)) ?? [],
		numbered: (text) => numbered.get(looseKey(text)) ?? [],
		bracketed: (text) => bracketed.get(looseKey(text)) ?? [],
	};
}

function file(drawer: Map<string, Card[]>, key: string, card: Card): void {
	const filed = drawer.get(key);
	if (!filed) drawer.set(key, [card]);
	else if (filed.at(-1) !== card) filed.push(card);
}
