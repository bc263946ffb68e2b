import { type Pasted, readPasted } from '../../../core/builder/import/read-pasted.ts';
import type { Card, Settings } from '../../../core/cards/types.ts';
import { LONGEST_LINE } from '../../../core/lists/lines.ts';
import type { ListEntry, ListLine, Question } from '../../../core/lists/read.ts';
import { writeList } from '../../../core/lists/write.ts';
import { isXml } from '../../../core/lists/xml.ts';
import { orRefusal, Refusal } from '../../../core/shared/refusal.ts';

export interface Reading extends Pasted {
	/** Why nothing was read. */
	refusal?: string;
}

/** A line and the cards that it may have meant. */
export type Doubt = ListLine & Question & { reason: string; isRemark?: true };

function copiesIn(entries: ListEntry[]): Map<string, number> {
	const copies = new Map<string, number>();
	for (const { id, section = '', quantity } of entries) {
		copies.set(`${id} ${section}`, quantity + (copies.get(`${id} ${section}`) ?? 0));
	}
	return copies;
}

/** Finds one of a row's cards between its commas, since its letters may be in another's name too. */
function placeOf(part: string, row: string): RegExp | string {
	if (part.length > LONGEST_LINE || part === row.trim()) return part;
	const letters = part.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replace(/\s+/g, '\\s+');
	const whole = new RegExp(`(?<=[:,;(][\\s*_]{0,9})${letters}(?=[\\s*_]*(?:[,;)]|$))`);
	return whole.test(row) ? whole : part;
}

/** Reads and rewrites the text of one database's lists. A format is a key, or empty for none. */
export class ListText {
	private readonly database: string;
	private readonly cards: Card[];
	private readonly settings: Settings;

	constructor(database: string, cards: Card[], settings: Settings) {
		this.database = database;
		this.cards = cards;
		this.settings = settings;
	}

	read(text: string, format: string): Reading {
		const options = { database: this.database, formatKey: format || null };
		const read = orRefusal(() => readPasted(text, this.cards, this.settings, options));
		return read instanceof Refusal
			? { entries: [], unknown: [], skipped: [], refusal: read.message }
			: read;
	}

	/** What was typed or pasted. A link or a deck file becomes lines that the author can edit. */
	take(typed: string, usualFormat: string) {
		const first = this.read(typed, usualFormat);
		const format = first.shared?.formatKey ?? usualFormat;
		if (!first.shared && (first.refusal || !isXml(typed)))
			return { text: typed, format, reading: first };

		const { entries, unknown, skipped } = format === usualFormat ? first : this.read(typed, format);
		// Each of these lines starts with its count.
		const strangers = unknown.map(({ text, section }) => {
			const [, count = '1', name] = /^(?:(\d+)x? )?(.*)/.exec(text)!;
			return { id: '', name, quantity: +count, section };
		});
		const lines = this.write([...entries, ...strangers], format);
		const text = [lines, ...skipped.map((line) => `// ${line.text}`)].join('\n');
		return { text, format, reading: this.read(text, format), name: first.shared?.name };
	}

	/** The text with a suggested card in it: where it was asked for, if it is read rightly there. */
	corrected(text: string, format: string, doubt: Doubt, id: string): string {
		const { line, quantity, section } = doubt;
		const lines = text.split(/\r\n|[\n\r\u2028\u2029]/);
		const entry = { id, name: '', quantity };
		const part = placeOf(doubt.text, lines[line - 1]);
		const replaced = (words: string) =>
			lines
				.with(
					line - 1,
					lines[line - 1].replace(part, () => words),
				)
				.join('\n');
		const own = this.write([entry], format);
		const rest = doubt.isRemark ? text : replaced('');
		const ways = [
			...(doubt.isRemark ? [] : [replaced(own)]),
			`${rest.trimEnd()}\n${section ? '\n' : ''}${this.write([{ ...entry, section }], format)}`,
			`${own}\n${rest}`,
		];
		const wanted = [...copiesIn([...this.read(text, format).entries, { ...entry, section }])];
		const isRight = (way: string): boolean => {
			const held = copiesIn(this.read(way, format).entries);
			return (
				held.size === wanted.length && wanted.every(([key, copies]) => held.get(key) === copies)
			);
		};
		return ways.find(isRight) ?? ways[0];
	}

	private write(entries: ListEntry[], format: string): string {
		return writeList(entries, this.cards, this.settings, { formatKey: format || null });
	}
}
