import { __ } from '../shared/i18n.ts';
import { Refusal } from '../shared/refusal.ts';
import { type Dialect, withoutQuotedDelimiters } from './delimiter.ts';
import { excerpt } from './problems.ts';
import { share } from './tally.ts';
import type { Doubt } from './types.ts';

export interface CsvLine {
	number: number;
	/** One row of valid CSV, which may span several lines of the file. */
	text: string;
}

interface Cell {
	text: string;
	/** The place in the file of the delimiter or line end after it. */
	end: number;
}

/**
 * Cuts a file into rows, and settles what each quote at the start of a cell means. Left to itself,
 * a lenient CSV parser lets an unclosed quote take in every row up to the next stray one.
 */
export class RowCutter {
	readonly doubts: Doubt[] = [];
	private readonly text: string;
	private readonly dialect: Dialect;
	private readonly quotes: boolean | undefined;
	private number = 0;
	/** How many cells too many this row has, if its odd quotes protect no delimiter. */
	private surplus: number | undefined;
	/** Where this row's first harmless-looking cell of several lines opens. */
	private multiLine: number | undefined;

	constructor(text: string, dialect: Dialect, quotes: boolean | undefined) {
		this.text = text;
		this.dialect = dialect;
		this.quotes = quotes;
	}

	*rows(): Generator<CsvLine> {
		const { text } = this;
		let quote = this.quotes === false ? text.length : this.next('"', 0);
		for (let place = 0; place < text.length; place++) {
			this.number++;
			this.surplus = this.multiLine = undefined;
			let row = '';
			let lineEnd = this.next('\n', place);
			while (quote < lineEnd) {
				let start = quote;
				while (text[start - 1] === ' ') start--;
				if (this.isBoundary(start - 1)) {
					row += text.slice(place, start);
					const cell = this.quotedCell(quote, lineEnd) ?? this.oddCell(quote, lineEnd, row);
					row += cell.text;
					place = quote = cell.end;
					if (place > lineEnd) lineEnd = this.next('\n', place);
				}
				quote = this.next('"', quote + 1);
			}
			row += text.slice(place, lineEnd);
			if (this.multiLine !== undefined && this.isTwoRowsWide(row)) this.doubt(this.multiLine);
			if (row) yield { number: this.number, text: row };
			place = lineEnd;
		}
	}

	private next(character: string, from: number): number {
		const place = this.text.indexOf(character, from);
		return place < 0 ? this.text.length : place;
	}

	private isBoundary(place: number): boolean {
		const character = this.text[place] ?? '\n';
		return character === '\n' || character === this.dialect.delimiter;
	}

	/** A cell quoted by the rules; null if its next quote comes too early, on the same line. */
	private quotedCell(open: number, lineEnd: number): Cell | null {
		const { text } = this;
		let close = this.next('"', open + 1);
		while (text[close + 1] === '"') close = this.next('"', close + 2);
		let end = close + 1;
		while (text[end] === ' ') end++;
		if (close === text.length || !this.isBoundary(end)) {
			if (close < lineEnd || text.slice(open + 1, lineEnd).includes('"')) return null;
			throw this.unclosed(open);
		}
		if (close > lineEnd && !this.quotes) this.checkForSwallowedRows(open, close);
		return { text: text.slice(open, close + 1), end };
	}

	/** A cell such as `"Ace" Rider`, or `"A 6" move, twice"` whose inner quote was not doubled. */
	private oddCell(open: number, lineEnd: number, rowSoFar: string): Cell {
		const { delimiter, width } = this.dialect;
		const rest = this.text.slice(open, lineEnd);
		this.surplus ??= withoutQuotedDelimiters(rowSoFar + rest).split(delimiter).length - width;

		const pieces = rest.split(delimiter, Math.min(Math.max(this.surplus, 0), 50) + 1);
		const nextQuoted = pieces.findIndex((piece, place) => place && /^ *"[^"]/.test(piece));
		if (nextQuoted > 0) pieces.length = nextQuoted;
		const last = pieces.findLastIndex((piece, place) => piece.includes('"', place ? 0 : 1));
		if (last < 0) throw this.unclosed(open);
		this.surplus -= last;

		const typed = pieces.slice(0, last + 1).join(delimiter);
		return { text: `"${unwrap(typed.trim()).replaceAll('"', '""')}"`, end: open + typed.length };
	}

	/** The lines of a true multi-line cell do not each have a whole row's delimiters. */
	private checkForSwallowedRows(open: number, close: number): void {
		const { delimiter, width, spaced } = this.dialect;
		if (width < 2) return;
		const from = this.text.lastIndexOf('\n', open) + 1;
		const lines = this.text
			.slice(from, this.next('\n', close))
			.split('\n', 200)
			.filter((line) => line.trim());
		const [first, ...others] = lines.map((line) => {
			const cells = withoutQuotedDelimiters(line).split(delimiter);
			const inProse =
				spaced || delimiter === '\t'
					? 0
					: cells.slice(1).filter((cell) => cell.startsWith(' ')).length;
			return cells.length - inProse;
		});
		const whole = share(others, (cells) => cells >= width);
		if (width > 2 && first >= width && whole > 0.8) throw this.unclosed(open);

		// Rows may be short, or span lines themselves, so count the delimiters in the cell too.
		const inside = this.text.slice(open, close).split(delimiter, 1000);
		const partial =
			inside.filter((cell) => spaced || !cell.startsWith(' ')).length > Math.max(2, width / 2);
		if (partial || (first >= width && whole >= 0.5)) this.doubt(open);
		else this.multiLine ??= open;
	}

	private isTwoRowsWide(row: string): boolean {
		const { delimiter, width } = this.dialect;
		return withoutQuotedDelimiters(row).split(delimiter).length > width * 1.5;
	}

	private doubt(open: number): void {
		this.doubts.push({
			what: 'quotes',
			row: this.number,
			why: __(
				'The quoted cell that starts “%s” spans several lines, and seems to take in the next row. If it does, close or remove that quote.',
				this.startOf(open),
			),
			choices: [
				{ value: true, label: __('It is one cell of several lines') },
				{ value: false, label: __('Read quotes as ordinary characters') },
			],
		});
	}

	private unclosed(open: number): Refusal {
		return new Refusal(
			'unclosed-quote',
			__(
				'Row %1$s: the cell that starts “%2$s” opens a quote (") and does not close it, so it would swallow what follows. Close or remove that quote, or read quotes as ordinary characters.',
				this.number,
				this.startOf(open),
			),
		);
	}

	private startOf(open: number): string {
		return excerpt(this.text.slice(open + 1, this.next('\n', open)));
	}
}

/** Takes off outer quotes that wrap a cell, but not those of `"Hit" and "Run"`. */
function unwrap(cell: string): string {
	if (!cell.endsWith('"')) return cell;
	const inner = cell.slice(1, -1);
	if (!/(?<!\\)"/.test(inner)) return inner.replaceAll('\\"', '"');
	// Some of its quotes were doubled and some were not.
	if (inner.includes('""')) return inner.replaceAll('""', '"');
	const opensFirst = /^(?:[^"]*[\s(])?"/.test(inner);
	return opensFirst || inner.split('"').length % 2 === 0 ? inner : cell;
}
