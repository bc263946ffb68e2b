import { fold } from '../../cards/fold.ts';
import { fillPattern, forBacks } from '../../cards/images.ts';
import { distinguishers, fullName } from '../../cards/labels.ts';
import { compareText } from '../../cards/order.ts';
import type { Card, Settings } from '../../cards/types.ts';
import { groupBy } from '../../intake/tally.ts';
import { inFolderOfBacks, mayBeAmongBacks, sidesOf } from './sides.ts';

/** What both browsers and WordPress take. */
export const IMAGE_EXTENSIONS = ['jpg', 'jpeg', 'png', 'webp', 'gif', 'avif'];

const EXTENSION = new RegExp(`\\.(${IMAGE_EXTENSIONS.join('|')})$`, 'i');
const SYSTEM_FILE =
	/(^|\/)(\._[^/]*|\.DS_Store|Thumbs\.db|desktop\.ini)$|(^|\/)(__MACOSX|\.git)\//i;

export interface ImageMatch {
	path: string;
	/** More than one only where their image column names the same file. */
	cards: Card[];
	/** Whether it shows their back. */
	back?: boolean;
}

export interface Miss {
	path: string;
	/** `taken`: another file suits its card as well or better. */
	reason: 'not-an-image' | 'no-card' | 'ambiguous' | 'taken';
	cards: Card[];
}

export interface Matching {
	matches: ImageMatch[];
	misses: Miss[];
}

/** One way in which a file can name a card. */
interface Clue {
	textsOf: (card: Card) => string[];
	/** How many of a path's last segments it is compared with. */
	segments?: number;
	/** Cards that agree on this are meant to have the same image. */
	sharedBy?: (card: Card) => unknown;
}

/** Punctuation, underscores and hyphens become spaces; apostrophes vanish, as in uploads. */
const words = (text: string) =>
	fold(text)
		.replaceAll("'", '')
		.replace(/[^\p{L}\p{N}\p{M}]+/gu, ' ')
		.trim() || fold(text);

/** Spaces go too, but for those between digits: `1-2` is not `12`, though `1,000` is `1000`. */
const letters = (text: string) => words(text).replace(/(\d )(?=\d)(?!\d{3}\b)| /g, '$1');

/** From strict to forgiving. */
const SPELLINGS = [fold, (text: string) => fold(text.replaceAll('_', ' ')), words, letters];

/** Finds each file's card and side. A file that suits two cards equally goes to neither. */
export function matchFiles(paths: string[], cards: Card[], settings: Settings): Matching {
	const find = sideFinder(cards, settings);
	const misses: Miss[] = [];
	const claims: (ImageMatch & { rank: number; doubtful: boolean })[] = [];
	for (const path of paths.filter((one) => !SYSTEM_FILE.test(one)).sort(compareText)) {
		const found = EXTENSION.test(path) && find(path);
		if (!found)
			misses.push({ path, reason: found === false ? 'not-an-image' : 'no-card', cards: [] });
		else if (found.certain)
			claims.push({ path, ...found, doubtful: !found.back && mayBeAmongBacks(path) });
		else misses.push({ path, reason: 'ambiguous', cards: found.cards });
	}

	const [fronts, backs] = [new Set<Card>(), new Set<Card>()];
	const matches: ImageMatch[] = [];
	claims.sort((a, b) => a.rank - b.rank || +a.doubtful - +b.doubtful);
	for (const { path, cards: claimed, back } of claims) {
		const served = back ? backs : fronts;
		const free = claimed.filter((card) => !served.has(card));
		for (const card of free) served.add(card);
		if (free.length) matches.push({ path, cards: free, back });
		else misses.push({ path, reason: 'taken', cards: claimed });
	}
	const byPath = (a: ImageMatch, b: ImageMatch) => compareText(a.path, b.path);
	return { matches: matches.sort(byPath), misses: misses.sort(byPath) };
}

/** A name that is a card's as it stands, such as `Fight Back`, is never taken for another's back. */
function sideFinder(cards: Card[], settings: Settings) {
	const [fronts, backs] = [
		cluesFor(cards, settings),
		// Without the names, which alone mean a front.
		cluesFor(cards, forBacks(settings)).map((clue) =>
			clue.segments ? clue : { textsOf: () => [] },
		),
	].map((clues) => clues.map((clue) => finder(clue, cards)));
	return (path: string) => {
		const [front, back] = [fronts, backs].map((finders) => firstFind(finders, path));
		if (back && back.rank < (front?.rank ?? Infinity)) return { ...back, back: true };
		for (const side of sidesOf(path)) {
			const isFree = !front || (side.bracketed && front.looseness > 0);
			const found = isFree && firstFind(fronts, side.path);
			if (found) return { ...found, back: side.back };
		}
		return front && { ...front, back: inFolderOfBacks(path, front.segments) };
	};
}

/** Best first. */
function cluesFor(cards: Card[], settings: Settings): Clue[] {
	const { imageField, imagePattern, idField, fields } = settings;
	const marks = distinguishers(cards, settings);
	const cell = (card: Card, key?: string | null) => [(key && card[key]) ?? []].flat().map(String);
	const column = (segments: number): Clue => ({
		segments,
		textsOf: (card) =>
			cell(card, imageField).map((text) =>
				tail(/^(https?:\/)?\//i.test(text) ? pathOf(text) : text, segments),
			),
		sharedBy: (card) => String(cell(card, imageField)),
	});
	const pattern = (segments: number): Clue => ({
		segments,
		textsOf: (card) => [tail(pathOf(fillPattern(imagePattern, card)), segments)],
	});
	// A number is left out: `Snatch (1)` is as likely a second download as a card that costs 1.
	const qualified = (card: Card) =>
		fields
			.flatMap(({ key }) => cell(card, key))
			.filter((value) => value.length <= 40 && Number.isNaN(+value))
			.map((value) => fullName(card, value));
	return [
		column(2),
		column(1),
		pattern(2),
		{ textsOf: (card) => [card.name, fullName(card, marks.get(card.id))] },
		{ textsOf: (card) => (marks.has(card.id) ? qualified(card) : []) },
		{ textsOf: (card) => card._aliases ?? [] },
		{ textsOf: (card) => [card.id, ...cell(card, idField)] },
		pattern(1),
	];
}

/** Gives the cards that a path names by one clue, in the strictest spelling that finds any. */
function finder({ textsOf, segments = 1, sharedBy = (card) => card }: Clue, cards: Card[]) {
	let index: Map<string, Card[]> | undefined;
	return (path: string) => {
		const wanted = tail(path, segments);
		if (!wanted) return undefined;
		index ??= groupBy(cards, (card) => [...new Set(textsOf(card).map(letters))]);
		const near = index.get(letters(wanted)) ?? [];
		for (const [looseness, spell] of SPELLINGS.entries()) {
			const hits = near.filter((card) => textsOf(card).map(spell).includes(spell(wanted)));
			if (hits.length)
				return {
					cards: hits,
					certain: new Set(hits.map(sharedBy)).size === 1,
					looseness,
					segments,
				};
		}
		return undefined;
	};
}

function firstFind(finders: ReturnType<typeof finder>[], path: string) {
	for (const [place, find] of finders.entries()) {
		const found = find(path);
		if (found) return { ...found, rank: place * SPELLINGS.length + found.looseness };
	}
	return undefined;
}

/** A path's last segments without the extension, or nothing if it has too few. */
function tail(path: string, segments: number): string {
	const parts = path.split(/[/\\]/).filter(Boolean);
	return parts.length < segments ? '' : parts.slice(-segments).join('/').replace(EXTENSION, '');
}

function pathOf(address: string): string {
	const [path] = address.split(/[?#]/);
	try {
		// A slash in a card's name is not a folder.
		return decodeURIComponent(path.replace(/%2F|%5C/gi, '_'));
	} catch {
		return path;
	}
}
