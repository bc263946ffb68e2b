import { findField } from '../cards/values.ts';
import { memo } from '../shared/memo.ts';
import { LONGEST_LINE } from './lines.ts';
import { matchLine, type NameMatch } from './match.ts';
import type { NameIndex } from './names.ts';
import { labelWords, type Pile, type Piles, withPlurals } from './piles.ts';
import { BRACKETS, likeliestReading, MARKED_COUNT, withoutMarkup } from './readings.ts';
import type { ListLine } from './types.ts';

/** A request for one card. */
export interface Wish {
	/** The words that ask for it, without markup. */
	text: string;
	match?: NameMatch;
	pile?: Pile;
}

/** What a line is, judged by itself. Its neighbours may show it to be something else. */
export interface Kind {
	/**
	 * `cards` names some, and `text` may be a misspelt one. A `title` is not part of the list even if
	 * it names a card, and a `note` is a comment, a total or a fact.
	 */
	kind: 'blank' | 'cards' | 'text' | 'heading' | 'title' | 'note';
	wishes: Wish[];
	/** Whether it says how many, or has a label that says it is about cards. */
	isExplicit?: boolean;
	/** Where a heading sends the cards under it. */
	pile?: Pile;
	/** Whether a heading says how many cards follow. */
	isSized?: boolean;
	/** Whether text is in bold or the like, as both headings and cards may be. */
	isStressed?: boolean;
	/** The part of a heading or note in which a card might be mentioned. */
	prose?: string;
}

export type Line = Kind & ListLine;

const TITLES = 'name title deck decklist army kingdom list roster my';
const FACTS =
	'about author player winner by created format class date event note description pack quantity qty amount';
const TOTALS =
	'total subtotal card point pt cost count budget spent remaining left size in of player round';

const COMMENT = /^(?:\/\/|#(?!#)|;|--)/;
const DECORATED = /^(?:[-–—=+~]{2,}(.*?)[-–—=+~]{2,}|=(.*)=|#{2,}(.*?)#*)$/;
const STRESSED = /^(?:[*_]{2}.*[*_]{2}|\[b\].*\[\/b\])$/;
const SIZE = /(?:\s?(?:\([^()]*\)|(?<!^)\[[^[\]]*\]))+\W*$|[\s:–-]+\d+(?: \p{L}+)?\W*$/u;
const LABELLED = /^([^:([]+)(?:\([\d\s]*\))?:\s?(.+)$|^([^:([]+)[([](.+)[)\]]$/;
const ADDRESS_OR_DATE = /https?:\/\/|^\d{1,2}\.? \p{L}+,? \d{4}$/u;
/** The most parts of a name that commas divide. */
const MOST_PARTS = 3;

const vocabularyOf = memo(({ settings }: NameIndex) => {
	const setOf = (text: string) => new Set(withPlurals(labelWords(text)));
	const labels = settings.fields.map(({ label }) => label).join(' ');
	return {
		titles: setOf(TITLES),
		totals: setOf(`${TOTALS} ${findField(settings, settings.costField)?.label ?? ''}`),
		facts: setOf(`${TITLES} ${FACTS} ${TOTALS} ${labels}`),
	};
});

const wordsOf = (text: string): string[] => labelWords(text).filter((word) => !/^\d/.test(word));

function consistsOf(text: string, vocabulary: Set<string>): boolean {
	const words = wordsOf(text);
	return words.length > 0 && words.every((word) => vocabulary.has(word));
}

/** Tells what a tidy line is. A card's name comes first, whatever else it looks like. */
export function classify(line: string, index: NameIndex, piles: Piles): Kind {
	if (!line) return { kind: 'blank', wishes: [] };
	const match = matchLine(line, index);
	const isSure = !!match && match.doubt !== 'rest' && match.doubt !== 'number';
	if (isSure && match.count && !match.unmarked) return asCards(line, match, piles);

	const plain = withoutMarkup(line.slice(0, LONGEST_LINE));
	const pinned = piles.pinned(line);
	if (pinned) return { kind: 'heading', wishes: [], pile: pinned };
	// What looks like a label may be the start of a name, as in `Guild: New Dawn (Core)`.
	const isName = match?.rest === '' || (isSure && match.cards[0].name.includes(':'));
	const labelled = isName || COMMENT.test(line) ? undefined : readLabelled(plain, index, piles);
	if (labelled) return labelled;

	const heading = readHeading(plain, piles);
	if (heading && !isSure) return heading.kind;
	if (heading?.isFirm) return { ...heading.kind, wishes: [{ text: plain, match }] };
	if (isSure || (match && match.doubt === 'number')) return asCards(plain, match, piles);
	return readOther(line, plain, match, index);
}

function asCards(text: string, match: NameMatch, piles: Piles): Kind {
	const pile = piles.tagged(match);
	return { kind: 'cards', wishes: [{ text, match, pile }], isExplicit: !!(match.count || pile) };
}

function asTitle(text: string, index: NameIndex): Kind {
	return { kind: 'title', wishes: [{ text, match: matchLine(text, index) }], prose: text };
}

/** A heading in words that the game or most lists use, however it is decorated. */
function readHeading(plain: string, piles: Piles): { kind: Kind; isFirm?: boolean } | undefined {
	if (MARKED_COUNT.test(plain)) return undefined;
	// `12 Creatures` is a heading, but `2 Hero` asks for a card.
	const label = plain.replace(SIZE, '').replace(/^\d+ (?=\D+s$)/i, '');
	const meaning = piles.meaning(plain.replace(/\(\d+\)$/, '')) ?? piles.meaning(label);
	if (!meaning) return undefined;
	const prose = plain.slice(label.length);
	const kind: Kind = {
		kind: 'heading',
		wishes: [],
		pile: meaning.pile,
		isSized: /\d/.test(prose),
		prose,
	};
	return { kind, isFirm: meaning.isFirm };
}

/** `Hero: Argog`, `Item (Iron Sword)`, `Army: Cave Troll, 2 Grunt`, or a fact such as `Author: Sam`. */
function readLabelled(plain: string, index: NameIndex, piles: Piles): Kind | undefined {
	const parts = LABELLED.exec(plain.replace(/^name (?!:)/i, 'Name: '));
	if (!parts) return undefined;
	const [label, content] = [parts[1] ?? parts[3], (parts[2] ?? parts[4]).trim()];
	const { titles, totals, facts } = vocabularyOf(index);
	const meaning = piles.meaning(label);
	const isTitle = consistsOf(label, titles);
	if (!meaning) {
		if (!parts[1] || index.find(label).length) return undefined;
		if (isTitle) return asTitle(content, index);
		return consistsOf(label, facts) ? { kind: 'note', wishes: [], prose: content } : undefined;
	}

	const wishes = splitCards(content, index).map((wish) => ({
		...wish,
		pile: (wish.match && piles.tagged(wish.match)) ?? meaning.pile,
	}));
	const named = wishes.filter(({ match }) => match && match.doubt !== 'rest');
	const isSize = /^\d/.test(content) && wordsOf(content).every((word) => totals.has(word));
	if (!named.length && (isSize || !parts[1])) return undefined;
	const isList = wishes.length > 1 && named.length > 0;
	if (isTitle && !isList && !likeliestReading(content).count) return asTitle(content, index);
	if (named.length) return { kind: 'cards', wishes, isExplicit: true };
	// "Event" may be a type of card, but an event's name is likelier than a misspelt one.
	if (consistsOf(label, facts) && !meaning.pile && !likeliestReading(content).count) {
		return { kind: 'text', wishes: [{ text: content }] };
	}
	return { kind: 'text', wishes: [{ ...wishes[0], text: content }], isExplicit: true };
}

/** Parts a row of cards at its commas, but not at those within a name. */
function splitCards(content: string, index: NameIndex): Wish[] {
	const wishFor = (text: string): Wish => ({ text, match: matchLine(text, index) });
	const isSure = ({ match }: Wish) => !!match && match.doubt !== 'rest';
	const whole = wishFor(content);
	if (isSure(whole)) return [whole];
	const parts = content.split(/[,;]\s(?![^([]*[)\]])/);
	const wishes = [];
	for (let from = 0; from < parts.length;) {
		let size = Math.min(MOST_PARTS, parts.length - from);
		let wish;
		do wish = wishFor(parts.slice(from, from + size).join(', '));
		while (!isSure(wish) && size > 1 && size--);
		wishes.push(wish);
		from += size;
	}
	return wishes;
}

function readOther(
	line: string,
	plain: string,
	match: NameMatch | undefined,
	index: NameIndex,
): Kind {
	const note: Kind = { kind: 'note', wishes: [], prose: plain };
	if (!/[\p{L}\p{N}\p{So}]/u.test(plain)) return note;
	const title = DECORATED.exec(plain)?.slice(1).join('').trim();
	if (title) return asTitle(title, index);
	if (COMMENT.test(line)) return note;

	const { count } = likeliestReading(plain);
	const text: Kind = { kind: 'text', wishes: [{ text: plain, match }], isExplicit: !!count };
	if (MARKED_COUNT.test(plain)) return text;
	if (isTotal(plain, index)) return { ...note, prose: plain.match(BRACKETS)?.join(' ') };
	if (ADDRESS_OR_DATE.test(plain) && (!count || !plain.includes('//'))) return note;
	if (count && !/:\s?\d+$/.test(plain)) return text;
	if (plain.endsWith(':') && match?.rest !== ':') return { ...note, kind: 'heading' };
	if (consistsOf(plain, vocabularyOf(index).facts) && !match) return note;
	return { ...text, isStressed: STRESSED.test(line) };
}

/** `78/80 gold`, `14 players`, or `15 influence spent (max 15)`. */
function isTotal(plain: string, index: NameIndex): boolean {
	if (/^\d[^(]*\((?:m(?:in|ax)|between)\b/i.test(plain)) return true;
	const { totals, facts } = vocabularyOf(index);
	const said = plain.replace(BRACKETS, '');
	return consistsOf(said, facts) && wordsOf(said).some((word) => totals.has(word));
}
