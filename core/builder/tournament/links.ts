import type { SheetRow } from '../../intake/types.ts';
import { orRefusal, Refusal } from '../../shared/refusal.ts';
import { decodeShare } from '../link/army.ts';

const WORD = /[^\s,;|<>"]+/g;
const MARK = /(?:#|%23|^)army=/;
const WITHOUT_ADDRESS = /^[\w-]+\.\d+\.[\w-]{12}[\w-]*\.?$/;

/** More lines than mail makes of a tournament's list. */
const MOST_PIECES = 60;

/** The share link in a word, whole or not, without a name that runs into it. */
function linkOf(word: string): string {
	if (MARK.test(word)) return word.slice(Math.max(0, word.search(/https?:\/\//)));
	return WITHOUT_ADDRESS.test(word) ? word : '';
}

export const linksIn = (text: string): string[] =>
	(text.match(WORD) ?? []).map(linkOf).filter(Boolean);

export const withoutLinks = (text: string): string =>
	text.replace(WORD, (word) => word.slice(0, word.length - linkOf(word).length));

const isWhole = (link: string): boolean =>
	!(orRefusal(() => decodeShare(link.split(MARK).at(-1)!)) instanceof Refusal);

/** Mends the links that mail broke over lines. A link's checksum says when it is whole. */
export function mendLinks(rows: SheetRow[]): SheetRow[] {
	const mended: SheetRow[] = [];
	for (let place = 0; place < rows.length; place++) {
		const { number, cells } = rows[place];
		const last = cells.at(-1) ?? '';
		const link = linksIn(last).at(-1);
		const pieces = link && last.endsWith(link) ? restOf(link, rows, place + 1) : [];
		mended.push({ number, cells: [...cells.slice(0, -1), last + pieces.join('')] });
		place += pieces.length;
	}
	return mended;
}

function restOf(link: string, rows: SheetRow[], from: number): string[] {
	const pieces = [];
	for (const { cells } of rows.slice(from, from + MOST_PIECES)) {
		if (cells.length > 1 || !/^[\w.-]+$/.test(cells[0])) break;
		pieces.push(cells[0]);
		if (isWhole(link + pieces.join(''))) return pieces;
		if (linkOf(cells[0])) break;
	}
	return [];
}
