import type { Card, Settings } from '../cards/types.ts';
import { __ } from '../shared/i18n.ts';
import { LIMITS } from '../shared/limits.ts';
import { classify, type Line, type Wish } from './classify.ts';
import { doubtCosts } from './costs.ts';
import { LONGEST_LINE, splitLines } from './lines.ts';
import type { NameMatch } from './match.ts';
import { nameIndex, type NameIndex } from './names.ts';
import { outline } from './outline.ts';
import { pilesOf } from './piles.ts';
import { placeCards } from './place.ts';
import { likeliestReading, tidy, toNumber, withoutMarkup } from './readings.ts';
import { alsoNamed, guess, mentioned, type NameGuess } from './suggest.ts';
import type { ListEntry, ListLine, Question, ReadList, ReadOptions } from './types.ts';
import { isXml, readXml } from './xml.ts';

export type * from './types.ts';

/** Nobody reads more suggestions than this, and each line's take a search. */
const LINES_WITH_SUGGESTIONS = 40;
const MOST_SUGGESTIONS = 20;

/** Reads a pasted list or a deck file. Every line that is not blank ends in `entries`, `unknown` or `skipped`. */
export function readList(
	text: string,
	cards: Card[],
	settings: Settings,
	options: ReadOptions = {},
): ReadList {
	const typed = splitLines(text);
	const index = nameIndex(cards, settings);
	const piles = pilesOf(index, options);
	let lines: Line[];
	if (isXml(text)) {
		lines = readXml(text, index, piles);
	} else {
		lines = typed.map((line, place) => ({
			line: place + 1,
			text: line.trim(),
			...classify(tidy(line), index, piles),
		}));
		placeCards(lines, outline(lines, index, piles), piles);
		doubtCosts(lines, settings);
	}
	return new Tally(index, options.nearNames ?? true).of(lines);
}

/** Whether every card that the list asks for was read. */
export const isWhole = ({ unknown }: ReadList): boolean =>
	unknown.every(({ optional }) => optional);

class Tally {
	private readonly index: NameIndex;
	private searches: number;
	private readonly entries = new Map<string, ListEntry>();
	private readonly unknown: ReadList['unknown'] = [];
	private readonly skipped: ReadList['skipped'] = [];
	private readonly offered = new Set<Card>();

	constructor(index: NameIndex, nearNames: boolean) {
		this.index = index;
		this.searches = nearNames ? LINES_WITH_SUGGESTIONS : 0;
	}

	of(lines: Line[]): ReadList {
		const listed = new Set(
			lines.flatMap(({ wishes }) =>
				wishes.map(({ match, pile }) => pile?.role !== 'companion' && match?.cards[0]),
			),
		);
		for (const { line, text, kind, wishes, prose } of lines) {
			const where = { line, text };
			if (kind === 'cards' || kind === 'text') {
				const reasons = wishes.map((wish) => whyLeftOut(wish, listed));
				const reason = reasons.find(Boolean);
				if (reason) this.skipped.push({ ...where, reason });
				for (const wish of wishes.filter((_, place) => !reasons[place])) {
					this.take(wish, wishes.length > 1 ? { line, text: wish.text } : where);
				}
			} else if (kind !== 'blank') {
				this.setAside(where, wishes[0]?.match ?? this.soleName(prose), prose);
			}
		}
		return { entries: [...this.entries.values()], unknown: this.unknown, skipped: this.skipped };
	}

	private take(wish: Wish, where: ListLine): void {
		const { match, pile } = wish;
		const section = pile?.section && { section: pile.section.key };
		const problem = match && !match.doubt ? this.add(match, section) : this.ask(wish);
		if (problem) this.unknown.push({ ...where, ...problem, ...section });
		else if (match?.rest) this.offerOthers(match, where.line, section);
	}

	/** Each only once, since a set that is called after a card stands on many lines. */
	private offerOthers(match: NameMatch, line: number, section?: { section: string }): void {
		for (const { text, ...other } of alsoNamed(match, this.index)) {
			if (this.offered.has(other.cards[0])) continue;
			this.offered.add(other.cards[0]);
			const reason = __(
				'This stands after “%s”, but it also names a card. Add the card if it was meant.',
				match.cards[0].name,
			);
			this.unknown.push({
				line,
				text,
				reason,
				...this.question(other),
				...section,
				optional: true,
			});
		}
	}

	private add({ cards: [{ id, name }], count }: NameMatch, section?: { section: string }) {
		const key = `${id} ${section?.section ?? ''}`;
		const quantity = (this.entries.get(key)?.quantity ?? 0) + toNumber(count);
		const problem = badCount(toNumber(count)) ?? badCount(quantity);
		if (!problem) this.entries.set(key, { id, name, quantity, ...section });
		return problem;
	}

	private ask({ text, match }: Wish): Question & { reason: string } {
		const isNamed = match && match.doubt !== 'rest';
		const found = isNamed ? match : this.search(withoutMarkup(text.slice(0, LONGEST_LINE)));
		return badCount(toNumber(found.count)) ?? { reason: whyAsked(match), ...this.question(found) };
	}

	private search(text: string): NameGuess {
		const { count, cards } =
			this.searches-- > 0 ? guess(text, this.index) : { ...likeliestReading(text), cards: [] };
		return { count, cards: this.withNamesakes([...cards, ...mentioned(text, this.index)]) };
	}

	/** A title that is a card's name is asked about, and other text offers the cards that it mentions. */
	private setAside(where: ListLine, match?: NameMatch, prose = ''): void {
		if (match && match.doubt !== 'rest') {
			const reason = __(
				'This looks like a title or a remark, but it also names a card. Add the card if it was meant.',
			);
			const isCounted = match.count && !match.unmarked && !match.doubt;
			const question = this.question(match.unmarked ? { cards: match.cards } : match);
			this.unknown.push({ ...where, reason, ...question, ...(!isCounted && { optional: true }) });
			return;
		}
		const cards = this.withNamesakes(mentioned(prose, this.index));
		const count = cards.length ? /^\W*(\d+)[x× ]/.exec(prose)?.[1] : undefined;
		this.skipped.push(
			cards.length ? { ...where, question: this.question({ cards, count }) } : where,
		);
	}

	/** The card whose name is all that a text says, apart from its label or decoration. */
	private soleName(prose = ''): NameMatch | undefined {
		const name = prose.replace(/^[^:(]*?(?::|\s[-–—])\s|^[^(]*\((?=.*\)$)|^[#/;\s-]+|\)$/g, '');
		const cards = name ? this.index.find(name) : [];
		return cards.length ? { cards, rest: '' } : undefined;
	}

	private withNamesakes(cards: Card[]): Card[] {
		return [
			...new Set(cards.flatMap(({ name }) => this.index.find(name).slice(0, MOST_SUGGESTIONS))),
		];
	}

	private question({ cards, count }: NameGuess): Question {
		const offered = cards.slice(0, MOST_SUGGESTIONS);
		return {
			quantity: badCount(toNumber(count)) ? 1 : toNumber(count),
			suggestions: offered.map((card) => ({ id: card.id, label: this.index.label(card) })),
		};
	}
}

function whyLeftOut({ pile, match }: Wish, listed: Set<unknown>): string | undefined {
	if (!pile || pile.section) return undefined;
	if (pile.role === 'maybe') return __('This is in a “maybe” pile, which is not part of the list.');
	if (pile.role === 'tokens')
		return __('This is among the tokens, which are not part of the list.');
	const isRepeated = pile.role === 'companion' && match && listed.has(match.cards[0]);
	return isRepeated ? __('This card is listed again elsewhere, and is counted there.') : undefined;
}

function whyAsked(match?: NameMatch): string {
	if (!match) return __('No card has this name. Check its spelling.');
	if (match.doubt === 'which') return __('This could be more than one card. Choose which.');
	return match.doubt === 'number'
		? __('The number could be a count or a cost. Put the count before the name.')
		: __(
				'This starts with a card’s name, but the rest is unclear. Check its spelling, and write one card a line.',
			);
}

function badCount(quantity: number): (Question & { reason: string }) | null {
	if (quantity >= 1 && quantity <= LIMITS.quantity) return null;
	const reason =
		quantity > LIMITS.quantity
			? __('A list can hold at most %s copies of a card. Lower the count.', LIMITS.quantity)
			: __('The count must be a whole number from 1 to %s.', LIMITS.quantity);
	return { reason, quantity: 0, suggestions: [] };
}
