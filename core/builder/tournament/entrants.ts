import type { Catalog } from '../../cards/catalog.ts';
import { compareText } from '../../cards/order.ts';
import { isWorkbook } from '../../intake/file-kind.ts';
import { openTabs } from '../../intake/tabs.ts';
import type { SheetRow } from '../../intake/types.ts';
import { isTooLong } from '../../lists/lines.ts';
import { readList } from '../../lists/read.ts';
import { __ } from '../../shared/i18n.ts';
import { LIMITS } from '../../shared/limits.ts';
import { Refusal } from '../../shared/refusal.ts';
import { MOST_LIST_BYTES, readListFile } from '../import/list-file.ts';
import { linksIn, withoutLinks } from './links.ts';
import { type Entrant, type Entrants, readSignUps } from './sign-ups.ts';

/** Room for the longest link, and for a list in a cell. */
const SHEET_LIMITS = { ...LIMITS, cellBytes: LIMITS.linkBytes };

/** A multi-line cell in CSV, or as a spreadsheet copies it. */
const OPEN_QUOTE = /(?:^|[\t,;|]) ?"(?:[^"\r\n]|"")*$/m;

const cardsIn = (text: string, { cards, settings }: Catalog): number =>
	isTooLong(text) ? 0 : readList(text, cards, settings, { nearNames: false }).entries.length;

/** Whether a text has lines of cards. A lone card's name may be a player's or a title. */
const spellsOutList = (text: string, catalog: Catalog): boolean =>
	/[\r\n]/.test(text) && cardsIn(withoutLinks(text), catalog) > 1;

/**
 * The lists in a file: one in any form that the builder imports, or a sheet of players with a link
 * or a list each. A file that cannot be read is an entrant too, with the reason.
 *
 * @param file One with no name is what was pasted.
 */
export async function readEntrants(file: File, catalog: Catalog): Promise<Entrants> {
	const alone = (list: Entrant['list']): Entrants => ({
		entrants: [
			{ player: file.name.replace(/\.\w{1,5}$/, ''), source: file.name || __('Pasted text'), list },
		],
		headings: [],
	});
	const readSheet = async (bytes: Uint8Array) => {
		const sheets = await rowsOf(bytes);
		const found = sheets.map(({ name, rows }) =>
			readSignUps(
				rows,
				[file.name, sheets.length > 1 ? name : ''].filter(Boolean).join(' › '),
				(cell) => spellsOutList(cell, catalog),
			),
		);
		if (!found.some(({ hasLists }) => hasLists)) return undefined;
		return {
			entrants: found.flatMap(({ entrants }) => entrants),
			headings: found.flatMap(({ headings }) => headings),
		};
	};
	try {
		const bytes = await workbookIn(file);
		if (bytes) return (await readSheet(bytes)) ?? alone(noListInWorkbook());
		const text = await readListFile(file);
		const links = linksIn(text).length;
		// A list may end with a link to itself.
		const isSheet = OPEN_QUOTE.test(text) || links > 1 || (links && !spellsOutList(text, catalog));
		const sheet = isSheet && (await readSheet(new TextEncoder().encode(text)));
		if (!sheet) return alone(text);
		const [first, second] = sheet.entrants;
		return file.name && !second && !first.player
			? { ...sheet, entrants: alone(first.list).entrants }
			: sheet;
	} catch (error) {
		if (error instanceof Refusal) return alone(error);
		throw error;
	}
}

/** `readListFile` says what is wrong with a file that is too big or cannot be opened. */
async function workbookIn(file: File): Promise<Uint8Array | undefined> {
	if (file.size > MOST_LIST_BYTES) return undefined;
	const bytes = new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0)));
	return isWorkbook(bytes) ? bytes : undefined;
}

async function rowsOf(
	bytes: Uint8Array,
	quotes?: false,
): Promise<{ name: string; rows: SheetRow[] }[]> {
	try {
		const tabs = await openTabs(bytes, { quotes }, SHEET_LIMITS);
		return tabs
			.filter(({ isHidden }) => !isHidden)
			.map(({ name = '', read }) => ({ name, rows: read().rows }));
	} catch (error) {
		// One player's stray quote must not cost the others their verdicts.
		if (error instanceof Refusal && error.code === 'unclosed-quote') return rowsOf(bytes, false);
		throw error;
	}
}

const noListInWorkbook = () =>
	new Refusal(
		'no-lists',
		__(
			'No cell of this workbook holds a share link or a whole list. If it is one player’s list, save it as CSV.',
		),
	);

/** Throws a `Refusal` past the limit. */
function checkCount(count: number): void {
	if (count <= LIMITS.tournamentLists) return;
	throw new Refusal(
		'too-many-lists',
		__(
			'At most %s lists can be checked at once. Check them in smaller groups.',
			LIMITS.tournamentLists,
		),
	);
}

/** The folder that holds all the files, with its slash. Unlike one inside it, it names no player. */
function sharedFolder(files: File[]): string {
	const paths = files.map(({ name }) => name).filter(Boolean);
	const folder = /^[^/]+\//.exec(paths[0] ?? '')?.[0] ?? '';
	return paths.every((path) => path.startsWith(folder)) ? folder : '';
}

/** The lists of all the files, by the files' names. Throws a `Refusal` if there are too many. */
export async function gatherEntrants(
	files: File[],
	read: (file: File) => Promise<Entrants>,
): Promise<Entrants> {
	checkCount(files.length);
	const all: Entrants = { entrants: [], headings: [] };
	const folder = sharedFolder(files);
	for (const file of files.toSorted((a, b) => compareText(a.name, b.name))) {
		const { entrants, headings } = await read(file);
		checkCount(all.entrants.length + entrants.length);
		for (const one of entrants) {
			const isCalledAfterFile = one.source === file.name;
			all.entrants.push(
				isCalledAfterFile ? { ...one, player: one.player.slice(folder.length) } : one,
			);
		}
		all.headings.push(...headings);
	}
	return all;
}
