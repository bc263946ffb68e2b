import { fold } from '../cards/fold.ts';
import { distinguishers, fullName } from '../cards/labels.ts';
import type { Card, Settings } from '../cards/types.ts';
import { memo } from '../shared/memo.ts';

/** Every way in which a list may name the cards of one database. Equal answers are one array. */
export interface NameIndex {
	settings: Settings;
	byId: Map<string, Card>;
	/** `Snatch (Red)` for a card with namesakes, else its name; always on one line. */
	label(card: Card): string;
	/** The one card that a text names, or all that it might. */
	find(text: string): Card[];
	/** The longest name that a text starts with, as it is typed there. */
	longest(text: string): { name: string; cards: Card[] } | undefined;
	/** Cards that were once called this, though others may be so now. */
	formerly(text: string): Card[];
	/** Cards whose names are this text and then a number, something in brackets, or a second part. */
	continued(text: string, by: 'number' | 'brackets' | 'part'): Card[];
}

type Drawer = Map<string, Card[]>;

const NONE: Card[] = [];
/** Where a name may end. One of more words and marks than `MOST_ENDS` must end its line. */
const NAME_END = /(?<=\S)[^\p{L}\p{N}\p{M}]/gu;
const MOST_ENDS = 24;
const FIRST_WORD = /[\p{L}\p{N}\p{M}]*/u;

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

/** Folds, and makes `Hit // Run` one name with `Hit/Run`, and `--` one mark with a dash. */
function looseKey(text: string): string {
	const key = fold(text);
	return /\/|--/.test(key) ? key.replace(/ ?\/+ ?/g, '/').replaceAll('--', '-') : key;
}

/** A name as others write it: with its article at the other end, and its trademark sign spelt out or not. */
function spellings(name: string): string[] {
	const moved = name.replace(
		/^(the|an?) (.+)$|^(.+), (the|an?)$/i,
		(_, first, rest, start, last) => (first ? `${rest}, ${first}` : `${last} ${start}`),
	);
	const names = moved === name ? [name] : [name, moved];
	const [sign] = /™|\(tm\)|®/i.exec(name) ?? [];
	if (!sign) return names;
	const others = sign === '®' ? ['®', '(R)', ''] : ['™', '(TM)', ' (TM)', ''];
	return names.flatMap((one) => others.map((other) => one.replaceAll(sign, other)));
}

function otherNames(card: Card, { otherNamesField }: Settings): string[] {
	const value = otherNamesField ? card[otherNamesField] : null;
	if (value === null || value === undefined) return [];
	if (Array.isArray(value)) return [value.join(', '), ...value];
	// Where the card's own name has a comma, so may its others.
	return [String(value), ...String(value).split(card.name.includes(',') ? /[;|\n]/ : /[;|\n,]/)];
}

function buildIndex(cards: Card[], settings: Settings): NameIndex {
	const told = distinguishers(cards, settings);
	const label = (card: Card): string => oneLine(fullName(card, told.get(card.id)));
	const [names, labels, aliases, respelt, others, number, brackets, part] = Array.from(
		{ length: 8 },
		(): Drawer => new Map(),
	);

	for (const card of cards) {
		const key = looseKey(card.name);
		file(names, key, card);
		if (told.has(card.id)) file(labels, looseKey(label(card)), card);
		for (const alias of card._aliases ?? []) file(aliases, looseKey(alias), card);
		for (const name of spellings(card.name)) {
			if (name !== card.name) file(respelt, looseKey(name), card);
		}
		for (const name of otherNames(card, settings).flatMap((other) => spellings(other.trim()))) {
			if (name) file(others, looseKey(name), card);
		}
		const [front, back] = card.name.split(/\/\/| \/ /);
		if (front && back) for (const name of spellings(front.trim())) file(part, looseKey(name), card);
		const [, stem, digits] = /^(.+?) (?:(\d+)$|[([])/.exec(key) ?? [];
		if (stem) file(digits ? number : brackets, stem, card);
	}

	// A later drawer wins, so that a card's own name is never taken by another's nickname.
	const all: Drawer = new Map(
		[part, others, respelt, aliases, labels, names].flatMap((one) => [...one]),
	);
	const firstWords = new Set([...all.keys()].map((key) => FIRST_WORD.exec(key)![0]));
	const bySpelling = memo((found: Card[]) => {
		const drawer: Drawer = new Map();
		for (const card of found) file(drawer, oneLine(card.name), card);
		return drawer.size > 1 ? drawer : null;
	});

	function find(text: string): Card[] {
		const found = all.get(looseKey(text)) ?? NONE;
		return (found.length > 1 && bySpelling(found)?.get(oneLine(text))) || found;
	}

	function longest(text: string): ReturnType<NameIndex['longest']> {
		const key = looseKey(text);
		if (all.has(key)) return { name: text, cards: find(text) };
		if (!firstWords.has(FIRST_WORD.exec(key)![0])) return undefined;
		const ends = [];
		for (const { index } of text.matchAll(NAME_END)) if (ends.push(index) >= MOST_ENDS) break;
		for (const end of ends.reverse()) {
			const name = text.slice(0, end);
			const found = find(name);
			if (found.length) return { name, cards: found };
		}
		return undefined;
	}

	return {
		settings,
		byId: new Map(cards.map((card) => [card.id, card])),
		label,
		find,
		longest,
		formerly: (text) => aliases.get(looseKey(text)) ?? NONE,
		continued: (text, by) => ({ number, brackets, part })[by].get(looseKey(text)) ?? NONE,
	};
}

function file(drawer: Drawer, key: string, card: Card): void {
	const filed = drawer.get(key);
	if (!filed) drawer.set(key, [card]);
	else if (filed.at(-1) !== card) filed.push(card);
}
