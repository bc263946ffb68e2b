import type { Card, Settings } from '../cards/types.ts';
import { __ } from '../shared/i18n.ts';
import { LIMITS } from '../shared/limits.ts';
import { findHeadings, type Headings } from './headings.ts';
import { LONGEST_LINE, splitLines } from './lines.ts';
import { matchLine, type NameMatch } from './match.ts';
import { nameIndex, type NameIndex } from './names.ts';
import { tidy } from './readings.ts';
import { guess, likeliestReading, type NameGuess } from './suggest.ts';
import type { ListEntry, ReadList, ReadOptions, UnknownLine } from './types.ts';

export type * from './types.ts';

/** Nobody reads more suggestions than this, and each line's take a search. */
const LINES_WITH_SUGGESTIONS = 40;

type Problem = Pick<UnknownLine, 'reason' | 'quantity' | 'suggestions'>;

/** Reads a pasted list. Every line that is not blank ends in `entries`, `unknown` or `skipped`. */
export function readList(
	text: string,
	cards: Card[],
	settings: Settings,
	_options: ReadOptions = {},
): ReadList {
	const lines = splitLines(text);
	const tidyLines = lines.map(tidy);
	const index = nameIndex(cards, settings);
	const entries = new Map<string, ListEntry>();
	const { unknown, skipped }: Omit<ReadList, 'entries'> = { unknown: [], skipped: [] };
	let headings: Headings | undefined;

	for (const [place, line] of tidyLines.entries()) {
		if (!line) continue;
		const where = { line: place + 1, text: lines[place].trim() };
		let wanted: string | null = line;
		let match = matchLine(line, index);

		if (!match || match.doubt === 'number') {
			headings ??= findHeadings(cards, settings);
			wanted = isFramedTitle(tidyLines, place) ? null : cardPart(line, headings, index);
			if (wanted === null) {
				skipped.push(where);
				continue;
			}
			if (wanted !== line) match = matchLine(wanted, index);
		}

		const problem = match
			? (doubted(match, index) ?? add(match, entries))
			: unmatched(wanted, index, unknown.length < LINES_WITH_SUGGESTIONS);
		if (problem) unknown.push({ ...where, ...problem });
	}
	return { entries: [...entries.values()], unknown, skipped };
}

function isFramedTitle(lines: string[], place: number): boolean {
	const isRule = (line = ''): boolean => /^={3,}$/.test(line);
	return isRule(lines[place - 1]) && isRule(lines[place + 1]) && !hasCount(lines[place]);
}

function hasCount(line: string): boolean {
	return likeliestReading(line).count !== undefined;
}

/** The part of a line that asks for a card (`Hero: Argog` asks for Argog), or null for none. */
function cardPart(line: string, headings: Headings, index: NameIndex): string | null {
	// `Knight:` may head a section or ask for the card, so the player is asked.
	const beforeColon = line.replace(/\s?:$/, '');
	const isCard = beforeColon !== line && index.find(beforeColon).length > 0;
	if (isCard && !headings.introduces(beforeColon)) return line;

	const [, label, rest] = /^([^:]+):\s?(.+)$/.exec(line) ?? [];
	const kind = label && headings.introduces(label);
	if (kind === 'cards' && matchLine(rest, index)) return rest;
	if (headings.isAside(line.slice(0, LONGEST_LINE))) return null;
	if (kind === 'facts' && !hasCount(rest)) return null;
	return kind ? rest : line;
}

function add({ cards: [card], count }: NameMatch, entries: Map<string, ListEntry>): Problem | null {
	const quantity = (entries.get(card.id)?.quantity ?? 0) + toNumber(count);
	const problem = badCount(toNumber(count)) ?? badCount(quantity);
	if (!problem) entries.set(card.id, { id: card.id, name: card.name, quantity });
	return problem;
}

function doubted(match: NameMatch, index: NameIndex): Problem | null {
	if (!match.doubt) return null;
	const reason =
		match.doubt === 'which'
			? __('This could be more than one card. Choose which.')
			: __('The number in brackets could be a count or a cost. Put the count before the name.');
	return offer(reason, match, index);
}

function unmatched(line: string, index: NameIndex, search: boolean): Problem {
	const found = search ? guess(line, index) : { count: likeliestReading(line).count, cards: [] };
	return offer(__('No card has this name. Check its spelling.'), found, index);
}

function offer(reason: string, { count, cards }: NameGuess, index: NameIndex): Problem {
	const quantity = toNumber(count);
	const suggestions = cards.map((card) => ({ id: card.id, label: index.label(card) }));
	return badCount(quantity) ?? { reason, quantity, suggestions };
}

/** `2.0` is how a spreadsheet writes two, but `1.000` may be a thousand. */
function toNumber(count = '1'): number {
	return /^\d+(?:[.,]00?)?$/.test(count) ? parseInt(count, 10) : NaN;
}

function badCount(quantity: number): Problem | null {
	if (quantity >= 1 && quantity <= LIMITS.quantity) return null;
	const reason =
		quantity > LIMITS.quantity
			? __('A list can hold at most %s copies of a card. Lower the count.', LIMITS.quantity)
			: __('The count must be a whole number from 1 to %s.', LIMITS.quantity);
	return { reason, quantity: 0, suggestions: [] };
}
