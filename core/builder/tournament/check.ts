import type { Catalog } from '../../cards/catalog.ts';
import { fold } from '../../cards/fold.ts';
import { budgetIn, formatsOf } from '../../cards/formats.ts';
import type { Card, Format } from '../../cards/types.ts';
import { isWhole, type ListEntry, type ListLine } from '../../lists/read.ts';
import { listedTest } from '../../rules/layout.ts';
import { __ } from '../../shared/i18n.ts';
import { orRefusal, Refusal } from '../../shared/refusal.ts';
import type { Steps } from '../../shared/steps.ts';
import { type Pasted, readPasted } from '../import/read-pasted.ts';
import { placeLine } from '../rules/situation.ts';
import { judge } from '../rules/verdict.ts';
import { budgetWarnings, type Warning, wordWarnings } from '../rules/warnings.ts';
import type { Entrant } from './sign-ups.ts';

/** `unsure` is for a list that was not read whole, or that a rule could not be asked about. */
export type Status = 'legal' | 'illegal' | 'unsure';

export interface Checked extends Omit<Entrant, 'list'> {
	status: Status;
	/** Why it is not called legal: the doubts, then the broken rules. */
	reasons: string[];
	/** What the organiser may want to know, though it changes no verdict. */
	notes: string[];
	/** What was read. */
	entries: ListEntry[];
	/** Whether that is all of it. */
	isWhole: boolean;
	leaders: string;
	/** Null if no card was read. */
	size: number | null;
	total: number | null;
}

const LONGEST_QUOTE = 80;

export const statusLabel = (status: Status): string =>
	({ legal: __('Legal'), illegal: __('Not legal'), unsure: __('Needs a look') })[status];

/** One result for each entrant, in order. Costs come from the catalog, whatever a link says. */
export function* checkAll(
	entrants: Entrant[],
	catalog: Catalog,
	format: Format | null,
): Steps<Checked[]> {
	const results: Checked[] = [];
	const seen = new Map<string, string>();
	for (const entrant of entrants) {
		const result = checkEntrant(entrant, catalog, format);
		const key = fold(entrant.player);
		if (seen.has(key)) result.notes.push(__('This player has another list: %s.', seen.get(key)!));
		else if (key) seen.set(key, entrant.source);
		results.push(result);
		yield;
	}
	return results;
}

function read({ list }: Entrant, catalog: Catalog, formatKey: string | null): Pasted | Refusal {
	if (list instanceof Refusal) return list;
	if (!list.trim())
		return new Refusal('no-list', __('There is no link or list here. Ask the player for one.'));
	const options = { formatKey, database: catalog.manifest.database, nearNames: false };
	return orRefusal(() => readPasted(list, catalog.cards, catalog.settings, options));
}

function checkEntrant(entrant: Entrant, catalog: Catalog, format: Format | null): Checked {
	const { settings } = catalog;
	const [formatKey, budget] = [format?.key ?? null, budgetIn(format, settings)];
	const { player, source } = entrant;
	const unread = (reasons: string[]): Checked => ({
		...{ player, source, status: 'unsure', reasons, notes: [] },
		...{ entries: [], isWhole: false, leaders: '', size: null, total: null },
	});
	const pasted = read(entrant, catalog, formatKey);
	if (pasted instanceof Refusal) return unread([pasted.message]);
	const { entries, shared } = pasted;
	const { doubts, notes } = sortLines(pasted);
	if (!entries.length) return unread([__('No card was found in this list.'), ...doubts]);

	const lines = entries.map((entry) => ({ ...entry, card: catalog.get(entry.id)! }));
	const situation = { settings, formatKey, budget, lines, limits: null };
	const verdict = judge(situation);
	const played = lines.map((line) => placeLine(situation, line)).filter(({ seen }) => seen);
	const names = (cards: Card[]) => cards.map((card) => catalog.label(card));
	const word = ({ text, cards }: Warning) => {
		const all = names(cards);
		return `${text} ${all.join(all.some((name) => name.includes(',')) ? '; ' : ', ')}`.trim();
	};

	const isListed = listedTest(settings);
	const unlisted = played.map(({ card }) => card).filter((card) => !isListed(card));
	const open = wordWarnings({ ...verdict, faults: [] }, settings);
	if (unlisted.length)
		open.push({ text: __('The builder does not offer these cards:'), cards: unlisted });
	const faults = [
		...budgetWarnings(verdict, budget),
		...wordWarnings({ ...verdict, unchecked: [] }, settings),
	];
	const madeFor = formatsOf(settings).find(
		({ key }) => key === shared?.formatKey && key !== formatKey,
	);
	if (madeFor) notes.unshift(__('The link was made for the format “%s”.', madeFor.label));

	if (doubts.length && verdict.legal && !open.length)
		notes.unshift(__('What could be checked is legal.'));

	// An unread line may be the very card that a rule misses.
	const isSure = !doubts.length && (!verdict.legal || !open.length);
	return {
		player: player || (shared?.name ?? ''),
		source,
		status: isSure ? (verdict.legal ? 'legal' : 'illegal') : 'unsure',
		reasons: [...doubts, ...open.map(word), ...faults.map(word)],
		notes,
		entries,
		isWhole: isWhole(pasted),
		leaders: names(played.filter(({ leads }) => leads).map(({ card }) => card)).join(' + '),
		size: verdict.size,
		total: verdict.total,
	};
}

/** The lines that gave no card: those that meant one, and titles, remarks and what is left out on purpose. */
function sortLines({ entries, unknown, skipped, shared }: Pasted) {
	const held = new Set(entries.map(({ id }) => id));
	const quote = ({ line, text, reason }: ListLine & { reason?: string }) => {
		const start = text.slice(0, LONGEST_QUOTE);
		/* translators: 1: what a player sent; 2: why it was not read. */
		if (shared) return __('“%1$s”: %2$s', start, reason!);
		/* translators: 1: a line's number; 2: its text; 3: why it was not read, if that is known. */
		return __('Line %1$s: “%2$s” %3$s', line, start, reason!);
	};
	const aside = skipped.flatMap(({ question, ...line }) => {
		if (line.reason) return line;
		const isOther = question?.suggestions.some(({ id }) => !held.has(id));
		return isOther
			? { ...line, reason: __('This mentions a card, but was read as a remark.') }
			: [];
	});
	const titles = unknown
		.filter(({ optional }) => optional)
		.map((line) => ({ ...line, reason: __('This also names a card, which was not counted.') }));
	return {
		doubts: unknown.filter(({ optional }) => !optional).map(quote),
		notes: [...titles, ...aside].map(quote),
	};
}
