import type { Card, Section, Settings } from '../cards/types.ts';
import { classify } from './classify.ts';
import { matchLine, withId } from './match.ts';
import { nameIndex, oneLine, type NameIndex } from './names.ts';
import { LONGEST_LINE } from './lines.ts';
import { isShort, type Piles, pilesOf, withKey } from './piles.ts';
import { tidy } from './readings.ts';
import type { ListEntry, ListOptions } from './types.ts';

/**
 * An army as `2 Grunt` lines, which `readList` reads back to the same entries. Those in a section
 * that the player chose come last, under its heading.
 */
export function writeList(
	entries: readonly ListEntry[],
	cards: Card[],
	settings: Settings,
	options: ListOptions = {},
): string {
	const index = nameIndex(cards, settings);
	const piles = pilesOf(index, options);
	const chosen = piles.layout.sections.filter(({ byChoice }) => byChoice);
	return [undefined, ...chosen]
		.map((section) => {
			const held = entries.filter(
				(entry) => chosen.find(({ key }) => key === entry.section) === section,
			);
			const lines = held.map(({ id, name, quantity }) => {
				const card = index.byId.get(id);
				return card ? writeLine(card, String(quantity), index) : oneLine(`${quantity} ${name}`);
			});
			if (section && held.length) lines.unshift(writeHeading(section, held, index, piles));
			return lines.join('\n');
		})
		.filter(Boolean)
		.join('\n\n');
}

function writeHeading(section: Section, held: ListEntry[], index: NameIndex, piles: Piles): string {
	const label = oneLine(section.label);
	const { kind, pile, wishes } = classify(tidy(label), index, piles);
	const isClear = kind === 'heading' && pile?.section === section && !wishes.length;
	// The reader takes a card that may not lead for the end of the leaders.
	const admitsAll = held.every(
		({ id }) => !index.byId.has(id) || piles.layout.admits(section, index.byId.get(id)!),
	);
	if (isClear && !label.startsWith('<') && (admitsAll || !isShort(pile))) return label;
	const words = label.match(/\p{L}[\p{L}\p{M} ]*/u)?.[0].slice(0, LONGEST_LINE / 4) ?? '';
	const line = oneLine(withKey(words, section.key));
	return classify(line, index, piles).pile?.pinned ? line : withKey('', section.key).trim();
}

function writeLine(card: Card, count: string, index: NameIndex): string {
	const label = index.label(card);
	const readable = [`${count} ${label}`, `${count}x ${label}`, `${label} x${count}`]
		.map(oneLine)
		.find((line) => {
			const match = line.length < LONGEST_LINE ? matchLine(tidy(line), index) : undefined;
			return (
				match?.cards[0] === card &&
				match.count === count &&
				!match.doubt &&
				!/[^\sx\d]/.test(match.rest)
			);
		});
	if (readable) return readable;

	const short = [...label].slice(0, LONGEST_LINE / 4).join('');
	let line = oneLine(withId(`${count} ${short}`, card.id));
	// A whole line that is a card's name wins, and a card can be called even this.
	while (index.find(line).length) line = `0${line}`;
	return line;
}
