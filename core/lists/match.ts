import { fold } from '../cards/fold.ts';
import type { Card, Settings } from '../cards/types.ts';
import { showValue } from '../cards/values.ts';
import type { NameIndex } from './names.ts';
import { readings, type LineReading } from './readings.ts';

export interface NameMatch {
	/** The card that the line names; with a doubt, all that it might. */
	cards: Card[];
	/** As typed; absent for a bare name. */
	count?: string;
	doubt?: 'which' | 'number';
}

const ID_FORM = /^(\d+)\s.*\[id:([\w-]+)\]$/;
const COST_NOTE = /^[\d.,]+ ?\p{L}+\.?$/u;

/** The line that the writer falls back on, which names a card whatever it is called. */
export function withId(line: string, id: string): string {
	return `${line} [id:${id}]`;
}

/** What a tidy line names, if anything. The writer checks its lines with this too. */
export function matchLine(line: string, index: NameIndex): NameMatch | undefined {
	const [, count, id] = ID_FORM.exec(line) ?? [];
	const card = index.byId.get(id);
	if (card && !index.find(line).length) return { cards: [card], count };

	for (const reading of readings(line)) {
		const cards = index.find(reading.name);
		if (!cards.length) continue;
		if (reading.afterSlashes && index.find(reading.afterSlashes).length) return undefined;
		return weigh(reading, cards, index);
	}
	return undefined;
}

/** Doubts a reading wherever the part that it left out could have meant something. */
function weigh(
	{ name, count, unmarked, notes }: LineReading,
	found: Card[],
	index: NameIndex,
): NameMatch {
	const levels = unmarked ? index.numbered(name) : [];
	if (levels.length) return { cards: [...found, ...levels], doubt: 'which' };

	const isDescribed = (card: Card): boolean =>
		notes.some((note) => fits(card, note, index.settings));
	const isTelling = notes.some((note) => !COST_NOTE.test(note));
	// A note that fits no card of this name may be about a namesake that has since been renamed.
	const renamed = found.some(isDescribed) ? [] : index.formerly(name);
	const meant = renamed.filter((card) => isTelling || isDescribed(card));
	const namesakes = [...new Set([...found, ...meant])];
	const described = namesakes.filter(isDescribed);
	if (described.length === 1 && namesakes.length > 1) return { cards: described, count };
	if (namesakes.length > 1) return { cards: namesakes, count, doubt: 'which' };

	const variants = isTelling ? index.bracketed(name) : [];
	if (variants.length) return { cards: [...found, ...variants], count, doubt: 'which' };

	const number = count ? undefined : notes.find((note) => /^-?[\d.]*\d$/.test(note));
	if (number && number !== '1') return { cards: found, count: number, doubt: 'number' };
	return { cards: found, count };
}

/** Any of a card's values will do, since what tells namesakes apart can change between uploads. */
function fits(card: Card, note: string, { fields, nullLabel }: Settings): boolean {
	const values = new Set([fold(card.id)]);
	for (const { key, label, type } of fields) {
		const shown = showValue(card[key], nullLabel);
		values.add(fold(`${label} ${shown}`));
		// A bare number could be any stat.
		if (type !== 'number' && card[key] !== null) values.add(fold(shown));
	}
	const text = fold(note);
	return values.has(text) || text.split(/, ?/).every((part) => values.has(part));
}
