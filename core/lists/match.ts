import type { Card } from '../cards/types.ts';
import { LONGEST_LINE } from './lines.ts';
import type { NameIndex } from './names.ts';
import { detailWords, namesakesOf } from './namesakes.ts';
import {
	BRACKETS,
	COUNT,
	MARKED_COUNT,
	type Reading,
	readings,
	REMARK,
	withoutMarkup,
	withoutStyle,
} from './readings.ts';

export interface NameMatch {
	/** The card that the line names; with a doubt, all that it might. */
	cards: Card[];
	/** As typed; absent for a bare name. */
	count?: string;
	/** Set where only its place after the name makes the number a count: in a cell, or in running text. */
	unmarked?: 'cell' | 'text';
	/** All that follows the name. */
	rest: string;
	/** `rest` is for words after the name that may belong to a longer one, or to another card. */
	doubt?: 'which' | 'number' | 'rest';
}

type Found = Reading & { name: string; cards: Card[]; rest: string };

const ID_FORM = /^(\d+)\s.*\[id:([\w-]+)\]$/;
const COST_NOTE =
	/[([][\d.,]+(?: \p{L}+|pts?|points|[gp])\.?[)\]]|\s[-–—=] ?[\d.,]+ ?\p{Ll}+\.?$/gu;
const COPIES = /(?:\s[-–—])?\s?[([]?\b(\d+) cop(?:y|ies)\b[)\]]?/i;
const LAST_NUMBER = new RegExp(
	String.raw`^(?:((?:\s?(?:${BRACKETS.source}))*)(?:(\t|\s?[,;]\s?)|\s?:\s?|\s[-–—]\s)| )"?(${COUNT})"?[,;]*$`,
);
/** A set, in brackets or as a code in capitals, with its collector's number and a code for the finish. */
const PRINTING =
	/(?:\([^()]*\)|\[[^[\]]*\]| [A-Z][A-Z\d-]{1,6}(?= #?[A-Z]{0,4}\d))(?: #?[\w-]*\d\w*[★†]?(?: [A-Z]{2}$)?(?!\S))?| #\d+\w?/g;
const SERIAL = /(?:[)\]] |[A-Z][A-Z\d] |#)0*(\d+)(?![^\s)\]])/;
/** Foil marks and coloured labels. */
const TAGS = /\s\*\w+\*|\^[^^]*\^/g;
const ONLY_WORDS = /^[\p{L}\p{N}\p{M}\s,;:.|'’&/\-–—●•○★☆]*$/u;

/** The line that the writer falls back on, which names a card whatever it is called. */
export function withId(line: string, id: string): string {
	return `${line} [id:${id}]`;
}

/** What a tidy line names, if anything. The writer checks its lines with this too. */
export function matchLine(line: string, index: NameIndex): NameMatch | undefined {
	const [, count, id] = (line.endsWith(']') && ID_FORM.exec(line)) || [];
	const card = id && index.byId.get(id);
	if (card && !index.find(line).length) return { cards: [card], count, rest: '' };

	const found = findName(line, index);
	return found && weigh(found, index);
}

/** The name that reaches furthest along the line, and of those the most literal. */
function findName(line: string, index: NameIndex): Found | undefined {
	let best: Found | undefined;
	const isLong = line.length > LONGEST_LINE;
	const consider = (text: string) => {
		for (const reading of readings(text)) {
			if (best?.rest === '') return;
			const { name, cards } = isLong
				? { name: reading.body, cards: index.find(reading.body) }
				: (index.longest(reading.body) ?? {});
			if (!name || !cards?.length) continue;
			const rest = reading.body.slice(name.length);
			if (!best || rest.length < best.rest.length) best = { ...reading, name, cards, rest };
		}
	};
	consider(line);
	if (isLong || best?.rest === '') return best;
	// Quotation marks may be part of the name.
	for (const plain of new Set([withoutStyle(line), withoutMarkup(line)])) {
		if (plain !== line) consider(plain);
	}
	return best;
}

/** Doubts a name wherever what follows it could have meant something else. */
function weigh(found: Found, index: NameIndex): NameMatch {
	const { cards, rest, before = '' } = found;
	if (!rest && cards.length === 1) return { cards, count: found.count, rest };

	const [said] = rest.split(REMARK);
	const { details, ...counted } = takeCount(
		said
			.replace(COPIES, (_, copies) => (copies === found.count ? '' : ` x${copies}`))
			.replace(COST_NOTE, ''),
		found.count,
	);
	// In `2 Knight - 10` the number may be what both cost, so it chooses no namesake.
	const telling = `${before} ${details.replace(/\s[-–—=] ?[\d.]+$/, '')}`;
	const match = { ...counted, rest, ...chooseCard(found, telling, index) };

	const longer = longerNames(found, counted.unmarked, index);
	if (longer.length) {
		const count = counted.unmarked ? undefined : match.count;
		return { cards: [...new Set([...cards.slice(0, 1), ...longer])], count, rest, doubt: 'which' };
	}
	const loose = details.replace(PRINTING, ' ').replace(TAGS, ' ');
	if (!isExplained(loose, found, index) || namesAnother(rest, index)) {
		return { ...match, doubt: 'rest' };
	}
	// Without a count, `Archer (3)` may be three of them.
	const [, number] =
		(!match.count && (/[([](-?[\d.]*\d)[)\]]/.exec(details) ?? /\b(\d+)\b/.exec(loose))) || [];
	if (number && number !== '1' && !match.doubt) return { ...match, count: number, doubt: 'number' };
	return match;
}

function takeCount(
	said: string,
	count?: string,
): Pick<NameMatch, 'count' | 'unmarked'> & { details: string } {
	if (count) return { count, details: said };
	const marked = MARKED_COUNT.exec(said);
	if (marked) return { count: marked[1] ?? marked[2], details: said.replace(marked[0], ' ') };
	const [, details = '', cell, last] = LAST_NUMBER.exec(said.trimEnd()) ?? [];
	return last ? { count: last, unmarked: cell ? 'cell' : 'text', details } : { details: said };
}

function chooseCard(
	{ name, cards }: Found,
	details: string,
	index: NameIndex,
): Pick<NameMatch, 'cards' | 'doubt'> {
	const renamed = index.formerly(name);
	if (cards.length === 1 && !renamed.length) return { cards };
	const words = detailWords(details);
	const namesakes = namesakesOf(index);
	const [, serial] = SERIAL.exec(details) ?? [];
	let choice = namesakes.choose(cards, words, serial);
	// A note that fits no card of this name may be about a namesake that has since been renamed.
	if (words.length && !choice.isDescribed && renamed.length && !cards.includes(renamed[0])) {
		choice = namesakes.choose(renamed, words);
		if (!choice.isDescribed) return { cards: [...cards, ...renamed], doubt: 'which' };
	}
	return choice.cards.length > 1
		? { cards: choice.cards, doubt: 'which' }
		: { cards: choice.cards };
}

/** Cards whose names go on as the line does, so that it may be a slip for one of them. */
function longerNames(
	{ name, cards, rest }: Found,
	unmarked: string | undefined,
	index: NameIndex,
): Card[] {
	if (/^\s?\//.test(rest)) return index.continued(name, 'part');
	if (/^ (?:[-–—] )?\d+(?![\dx×])/.test(rest) && unmarked !== 'cell')
		return index.continued(name, 'number');
	const [note] =
		/^\s?[([][^)\]]*/.exec(rest.replace(COST_NOTE, '').replace(MARKED_COUNT, '')) ?? [];
	const variants = note ? index.continued(name, 'brackets') : [];
	if (!variants.length) return variants;
	const words = detailWords(note!);
	// `Scout [1]` may be "Scout (Level 1)", though the plain Scout has a 1 too.
	const fits = (card: Card) => words.every((word) => detailWords(card.name).includes(word));
	return namesakesOf(index).describes(cards, words) ? variants.filter(fits) : variants;
}

/** Words that run on from a name must be the card's own values. Further columns may hold anything. */
function isExplained(loose: string, { cards, rest, count }: Found, index: NameIndex): boolean {
	if (rest === ':' || (count && MARKED_COUNT.test(rest.split(REMARK)[0]))) return false;
	// After a count, a number behind a dash or in a cell is a cost.
	const [runOn] = loose.replace(/(?:\s[-–—=]|[,;:])\s?[\d.]+\s*$/, '').split('\t');
	if (!ONLY_WORDS.test(runOn)) return false;
	const words = detailWords(runOn).filter((word) => word !== '-');
	return !words.length || namesakesOf(index).describes(cards, words);
}

/** Whether a second card follows: as the other half of a name, or counted in a column of its own. */
function namesAnother(rest: string, index: NameIndex): boolean {
	const [, half] = /^\s\/\/\s?([^([]+)/.exec(rest) ?? [];
	if (half) return index.find(half).length > 0;
	const columns = rest.split(REMARK)[0].matchAll(/\t\d+[x×]? ([^\t]+)/g);
	return [...columns].some(([, other]) => index.find(other).length > 0);
}
