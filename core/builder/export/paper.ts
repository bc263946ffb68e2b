import type { PrintSize } from '../../cards/card-size.ts';

export const PAPERS = { A4: [210, 297], Letter: [215.9, 279.4] } satisfies Record<
	string,
	PrintSize
>;

export type Paper = keyof typeof PAPERS;

/** The edge that home printers leave blank, in millimetres. */
export const MARGIN = 5;

const LETTER_REGIONS = /-(US|CA|MX|PH|CL|CO|CR|GT|PA|PR|VE)\b/i;

/** How cards lie on a page, edge to edge, so that one cut parts two. */
export interface Layout {
	page: PrintSize;
	card: PrintSize;
	columns: number;
	rows: number;
}

export const usualPaper = (language: string): Paper =>
	LETTER_REGIONS.test(language) ? 'Letter' : 'A4';

/** Upright, unless more cards fit with the paper on its side. Null if not even one fits. */
export function layOut(card: PrintSize, paper: Paper): Layout | null {
	const [short, long] = PAPERS[paper];
	const on = (page: PrintSize): Layout => {
		const [columns, rows] = page.map((side, n) => Math.floor((side - 2 * MARGIN) / card[n]));
		return { page, card, columns, rows };
	};
	const [upright, sideways] = [on([short, long]), on([long, short])];
	const best = perPage(sideways) > perPage(upright) ? sideways : upright;
	return perPage(best) ? best : null;
}

const perPage = ({ columns, rows }: Layout): number => columns * rows;

/** Every copy of every line, a page at a time. */
export function paginate<Line extends { quantity: number }>(
	lines: Line[],
	layout: Layout,
): Line[][] {
	const copies = lines.flatMap((line) => Array<Line>(line.quantity).fill(line));
	const size = perPage(layout);
	return Array.from({ length: Math.ceil(copies.length / size) }, (_, page) =>
		copies.slice(page * size, (page + 1) * size),
	);
}
