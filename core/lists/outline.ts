import type { Line } from './classify.ts';
import type { NameIndex } from './names.ts';
import { labelWords, MAIN, type Piles } from './piles.ts';
import { guess, slipTest, type SlipTest } from './suggest.ts';

/** This many lines of text before any card are an event's details, and what follows may be a report. */
const DETAILS = 2;
/** Text of this many words is a sentence: apart from the cards, or even among them. */
const SENTENCE = { apart: 4, among: 8 };
/** How much of the text above a list is searched for a misspelt leader. */
const LEADER_LINES = 4;

export interface Outline {
	/** The place at which the cards start. */
	start: number;
	/** The bare names above that, which are titles unless one leads. */
	titles: Line[];
}

const isText = ({ kind, isExplicit }: Line): boolean => kind === 'text' && !isExplicit;
const isCounted = ({ kind, isExplicit }: Line): boolean => kind === 'cards' && !!isExplicit;
export const isBare = ({ kind, isExplicit }: Line): boolean => kind === 'cards' && !isExplicit;

/** Marks what only a line's neighbours can show to be a title, a heading or a footer. */
export function outline(lines: Line[], index: NameIndex, piles: Piles): Outline {
	const isSlip = slipTest(index);
	markHeadings(lines, isSlip);
	const start = findOpening(lines) ?? findStart(lines, index, piles, isSlip);
	const head = lines.slice(0, start);
	const titles = head.filter(isBare);
	markHead(head, piles, slipTest(index, piles));
	markSentences(lines.slice(start), isSlip);
	return { start, titles };
}

export function demote(line: Line, kind: 'heading' | 'title' | 'note'): void {
	line.prose = line.wishes[0].text;
	line.kind = kind;
	line.isExplicit = false;
	if (kind !== 'title') line.wishes = [];
}

/** Headings in the player's own words, known by their shape and by the counted cards under them. */
function markHeadings(lines: Line[], isSlip: SlipTest): void {
	const isRule = (line?: Line) => /^={3,}$/.test(line?.text ?? '');
	const mayFollow = (line?: Line) => line?.kind === 'blank' || line?.kind === 'heading';
	let hasBegun = false;
	for (const [place, line] of lines.entries()) {
		const [before, after] = [lines[place - 1], lines[place + 1]];
		const isFramed = isRule(before) && isRule(after);
		if (isFramed && (isBare(line) || isText(line))) demote(line, 'title');

		// `Hero (Argg)` is a misspelt card, and `Hero (optional)` a heading.
		const [, inner] = (line.kind === 'heading' && /^\s?\((\D+)\)$/.exec(line.prose ?? '')) || [];
		if (inner && isSlip(inner)) {
			Object.assign(line, {
				kind: 'text',
				isExplicit: true,
				wishes: [{ text: inner, pile: line.pile }],
			});
		}
		hasBegun ||= line.kind === 'cards' || line.kind === 'heading';
		if (line.kind !== 'text') continue;

		const [{ text }] = line.wishes;
		const isAboveCards = after?.kind === 'cards' && /^\W*\d/.test(after.text);
		// `Archr (2)` amid the cards is a misspelt one.
		const hasSize =
			isAboveCards &&
			/^\D+(?:\(\d[^()]*\)|: \d+)$/.test(text) &&
			!(before?.kind === 'cards' && isSlip(text));
		const isSized = /^\D+\(\d+ cards?\b/i.test(text);
		const standsOut = line.isStressed || (hasBegun && isAboveCards && mayFollow(before));
		if (isSized || hasSize) {
			demote(line, 'heading');
			line.isSized = isSized;
		} else if (standsOut && !line.isExplicit && !isSlip(text)) {
			demote(line, hasBegun ? 'heading' : 'note');
		}
	}
}

/** After an event's details, a heading such as `Deck (60 cards)` ends a report that may name cards. */
function findOpening(lines: Line[]): number | undefined {
	const opening = lines.findIndex(
		({ isSized, pile, text }) => isSized && (pile ? pile === MAIN : /\d cards/i.test(text)),
	);
	let details = 0;
	const above = lines.slice(0, Math.max(opening, 0));
	if (above.some(({ isSized }, place) => isSized && isCounted(lines[place + 1]))) return undefined;
	for (const line of above) {
		const match = line.wishes[0]?.match;
		if (line.isExplicit && match && !match.unmarked && !match.doubt) break;
		if (isText(line) && ++details >= DETAILS) return opening;
	}
	return undefined;
}

/** Finds the first line that is surely a card, then takes in what belongs with it. */
function findStart(lines: Line[], index: NameIndex, piles: Piles, isSlip: SlipTest): number {
	// A heading that ends in a colon may only introduce a description.
	const heading = lines.findIndex(({ kind, text }) => kind === 'heading' && !text.endsWith(':'));
	const first = lines.findIndex((line, place) => {
		const isHeaded = (heading >= 0 && heading < place) || lines[place - 1]?.kind === 'heading';
		return line.isExplicit || (isBare(line) && (isHeaded || lines[place + 1]?.kind === 'cards'));
	});
	if (first < 0) return 0;

	const above = lines.slice(0, first);
	const details = above.filter(isText);
	const names = above.filter(isBare);
	const isLeader = ({ wishes: [{ match }] }: Line) => piles.leading(match!.cards[0]);
	// A list has one title, so several names are cards with gaps between them.
	if (names.length > 1 && !details.length && !names.some(isLeader)) return 0;
	if (heading >= 0 && heading < first && details.length < DETAILS) return heading;

	const gap = above.findLastIndex(({ kind }) => kind !== 'cards' && kind !== 'text');
	const touching = above.slice(gap + 1).filter(isText);
	// Where cards have no counts, any text beside them may be one.
	if (!lines.some(isCounted)) return gap + 1;
	const areDetails =
		touching.length >= DETAILS && !touching.some(({ wishes }) => isSlip(wishes[0].text));
	if (areDetails) return first;
	const top = lines.findIndex(({ kind }) => kind !== 'blank');
	const hasTitle =
		lines[top] === touching[0] &&
		lines.every((line) => !isBare(line) || isLeader(line)) &&
		!lines[top].wishes[0].match &&
		// `Captain (Orin)` has a label, though not one that the game uses.
		!/[(:]/.test(lines[top].text) &&
		!guess(lines[top].wishes[0].text, index).cards.length;
	return gap + (hasTitle ? 2 : 1);
}

/** Above the cards, only a leader is one of them. */
function markHead(head: Line[], piles: Piles, isLeaderSlip: SlipTest): void {
	for (const [place, line] of head.entries()) {
		const [wish, second] = line.wishes;
		if (line.kind === 'text') {
			if (place >= LEADER_LINES || !isLeaderSlip(wish.text)) demote(line, 'note');
		} else if (line.kind === 'cards' && !second) {
			if (!line.isExplicit || !piles.leading(wish.match!.cards[0])) demote(line, 'title');
		}
	}
}

/** In a list with counts, a sentence is a remark or a footer. */
function markSentences(body: Line[], isSlip: SlipTest): void {
	if (!body.some(isCounted)) return;
	for (const [place, line] of body.entries()) {
		if (!isText(line)) continue;
		const [{ text }] = line.wishes;
		const isApart = ![body[place - 1], body[place + 1]].some((other) => other?.kind === 'cards');
		const isSentence = labelWords(text).length >= (isApart ? SENTENCE.apart : SENTENCE.among);
		if (isSentence && !isSlip(text)) demote(line, 'note');
	}
}
