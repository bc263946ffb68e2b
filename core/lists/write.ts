import type { Card, Settings } from '../cards/types.ts';
import { matchLine, withId } from './match.ts';
import { nameIndex, oneLine, type NameIndex } from './names.ts';
import { LONGEST_LINE } from './lines.ts';
import { tidy } from './readings.ts';
import type { ListEntry, ListOptions } from './types.ts';

/** An army as `2 Grunt` lines, which `readList` reads back to the same entries. */
export function writeList(
	entries: readonly ListEntry[],
	cards: Card[],
	settings: Settings,
	_options: ListOptions = {},
): string {
	const index = nameIndex(cards, settings);
	return entries
		.map(({ id, name, quantity }) => {
			const card = index.byId.get(id);
			return card ? writeLine(card, String(quantity), index) : oneLine(`${quantity} ${name}`);
		})
		.join('\n');
}

function writeLine(card: Card, count: string, index: NameIndex): string {
	const label = index.label(card);
	const readable = [`${count} ${label}`, `${count}x ${label}`, `${label} x${count}`]
		.map(oneLine)
		.find((line) => {
			const match = line.length < LONGEST_LINE ? matchLine(tidy(line), index) : undefined;
			return match?.cards[0] === card && match.count === count && !match.doubt;
		});
	if (readable) return readable;

	const short = [...label].slice(0, LONGEST_LINE / 4).join('');
	let line = oneLine(withId(`${count} ${short}`, card.id));
	// A whole line that is a card's name wins, and a card can be called even this.
	while (index.find(line).length) line = `0${line}`;
	return line;
}
