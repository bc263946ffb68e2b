import type { Card } from '../cards/types.ts';
import type { Line, Wish } from './classify.ts';
import { demote, isBare, type Outline } from './outline.ts';
import { isShort, MAIN, type Pile, type Piles } from './piles.ts';
import { toNumber } from './readings.ts';

/** Where a game states no size, a whole deck is this many times the size of its side. */
const DECK_TO_SIDE = 4;

const cardOf = ({ match }: Wish): Card | undefined => (match?.doubt ? undefined : match?.cards[0]);
const copiesIn = (lines: Line[]): number =>
	lines.reduce((sum, { wishes }) => sum + toNumber(wishes[0].match?.count), 0);

/** Gives every card of a text list its pile. */
export function placeCards(lines: Line[], { start, titles }: Outline, piles: Piles): void {
	fillPiles(lines, piles);
	takeLeader(titles, lines.slice(start), lines, piles);
	takeLastBlock(lines, piles);
	// Text above the cards was kept in case it meant a leader, but lists are often called after theirs.
	const doubts = lines.slice(0, start).filter(({ kind }) => kind === 'text');
	if (doubts.length && hasLeader(lines, piles)) for (const line of doubts) demote(line, 'note');
}

/** A pile lasts until the next heading that names one, but a short one also ends at any break. */
function fillPiles(lines: Line[], piles: Piles): void {
	let pile = MAIN;
	let held = 0;
	for (const line of lines) {
		const mayEnd = isShort(pile) && held > 0;
		if (line.kind === 'heading' && line.pile) [pile, held] = [line.pile, 0];
		else if (mayEnd && (line.kind === 'heading' || line.kind === 'blank')) pile = MAIN;
		if (line.kind !== 'cards' && line.kind !== 'text') continue;

		for (const wish of line.wishes) {
			const card = cardOf(wish);
			const isRefused = mayEnd && card && pile.section && !piles.layout.admits(pile.section, card);
			// Where cards carry their own tags, the next heading may be one that nothing here knows.
			const isTagged = pile !== MAIN && wish.match && isSamePile(piles.tagged(wish.match), pile);
			if (isRefused || isTagged) pile = MAIN;
			wish.pile ??= pile;
			held++;
		}
	}
}

function isSamePile(one: Pile | undefined, other: Pile): boolean {
	return one?.role === other.role && one.section === other.section;
}

function hasLeader(lines: Line[], piles: Piles): boolean {
	return lines
		.flatMap(({ kind, wishes }) => (kind === 'cards' ? wishes : []))
		.some((wish) => {
			const card = cardOf(wish);
			if (wish.pile?.section) return wish.pile.section.leads;
			return wish.pile?.role !== 'maybe' && card && piles.leading(card) === MAIN;
		});
}

/** A bare name at the top leads a list that has no other leader. */
function takeLeader(titles: Line[], body: Line[], lines: Line[], piles: Piles): void {
	const leading = ({ wishes: [wish] }: Line) => piles.leading(wish.match!.cards[0]);
	const title = titles.findLast(leading);
	const top = title ? [title] : [];
	if (!title) {
		// Two may lead together, but in a list without counts nothing shows where they end.
		const most = body.some(({ isExplicit }) => isExplicit) ? body.length : 1;
		for (const line of body.slice(0, most)) {
			if (!isBare(line) || line.wishes[0].pile !== MAIN || !leading(line)?.section) break;
			top.push(line);
		}
	}
	if (!top.length || hasLeader(lines, piles)) return;
	const card = title && cardOf(title.wishes[0]);
	if (card && body.some(({ wishes }) => wishes.some((wish) => cardOf(wish) === card))) return;
	for (const line of top) {
		line.kind = 'cards';
		line.wishes[0].pile = leading(line);
	}
}

/** With no heading but a side's, a short block after a whole deck and a gap is its leader or its side. */
function takeLastBlock(lines: Line[], piles: Piles): void {
	const gap = lines.findLastIndex(({ kind }) => kind === 'blank');
	const last = lines.slice(gap + 1);
	const first = lines.slice(0, Math.max(gap, 0));
	const isPlain = (line: Line) => line.isExplicit && line.wishes[0].pile === MAIN;
	const sideAt = first.findIndex(({ pile }) => pile?.section && pile.role === 'side');
	const [heading, ...side] = sideAt < 0 ? [] : first.splice(sideAt);
	while (first.at(-1)?.kind === 'blank') first.pop();
	if (!first.length || !first.every(isPlain)) return;
	const isUntagged = (line: Line) =>
		line.isExplicit && line.wishes[0].pile === (heading?.pile ?? MAIN);
	if ((heading && !side.length) || ![...side, ...last].every(isUntagged)) return;

	const [size, extra] = [copiesIn(first), copiesIn(last)];
	const { layout } = piles;
	const least = layout.sections.reduce(
		(sum, one) => sum + ((!one.byChoice && Number(one.least)) || 0),
		0,
	);
	const takes = ({ section }: Pile) =>
		section &&
		extra <= Number(section.most ?? (section.leads ? 1 : NaN)) &&
		(section.leads ? size > DECK_TO_SIDE * extra : size >= (least || DECK_TO_SIDE * extra)) &&
		last.every(({ wishes: [wish] }) => !cardOf(wish) || layout.admits(section, cardOf(wish)!));
	const pile = [piles.forRole('leader'), piles.forRole('side')].find(takes);
	if (pile) for (const { wishes } of last) wishes[0].pile = pile;
}
