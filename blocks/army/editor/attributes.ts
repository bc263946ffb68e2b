import { fold } from '../../../core/cards/fold.ts';
import { distinguishers } from '../../../core/cards/labels.ts';
import type { Card, Settings } from '../../../core/cards/types.ts';
import type { ListEntry } from '../../../core/lists/read.ts';
import { encodeShare, sharedEntry } from '../../../core/builder/link/army.ts';
import { layoutOf } from '../../../core/rules/layout.ts';
import type { EditProps } from '../../shared/editor/register.ts';

export interface SavedEntry extends ListEntry {
	/** What one copy cost, which counts if the card leaves the game. */
	cost?: number;
	/** What tells it from its namesakes. */
	mark?: string;
	/** The key of the section that its card's values put it in, which PHP cannot work out. */
	placed?: string;
}

/** As in block.json. The title, the list, and all names, marks and labels are `escaped`. */
export type Attributes = {
	/** A slug, or empty for the default database. */
	database: string;
	title: string;
	/** As the author typed it. Only the editor reads it. */
	list: string;
	entries: SavedEntry[];
	/** Those that the entries are in, for when the database is gone. */
	sections: { key: string; label: string }[];
	/** A format's key, or empty for no budget. */
	format: string;
	/** A choice or list field's key; empty for no groups, absent for the first choice field. */
	groupBy?: string;
	/** The id of the builder's page, or 0 for the oldest. */
	page: number;
	/** What follows `#army=` in the link. */
	share: string;
};

export type AttributeProps = EditProps<Attributes>;

const ESCAPES = Object.entries({ '&': '&amp;', '<': '&lt;', '>': '&gt;', '\\': '&#092;' });

/**
 * WordPress runs an author's attributes through its HTML filter, which leaves this form alone.
 * It also loses a whole block if one of its texts ends with a backslash.
 */
export const escaped = (text: string): string =>
	ESCAPES.reduce((all, [sign, entity]) => all.replaceAll(sign, entity), text);

export const unescaped = (text: string): string =>
	ESCAPES.reduceRight((all, [sign, entity]) => all.replaceAll(entity, sign), text);

interface Game {
	/** Today's. */
	cards: Card[];
	settings: Settings;
	formatKey: string | null;
}

/** @param earlier The entries as they were, which alone know of the cards that have left the game. */
export function toSaved(
	read: ListEntry[],
	{ cards, settings, formatKey }: Game,
	earlier: SavedEntry[],
): Pick<Attributes, 'entries' | 'sections'> {
	const [ids, names] = [new Set(read.map(({ id }) => id)), new Set(read.map(({ name }) => name))];
	const named = cards.filter(({ name }) => names.has(name));
	// The marks depend on all the cards, but most lists need none.
	const marks =
		named.some(({ id }) => !ids.has(id)) || names.size < ids.size
			? distinguishers(cards, settings)
			: undefined;
	const byId = new Map(named.map((card) => [card.id, card]));
	const before = new Map(earlier.map((entry) => [entry.id, entry]));
	const layout = layoutOf(settings, formatKey);
	const entries = read.map(({ id, name, quantity, section }): SavedEntry => {
		const card = byId.get(id);
		const cost = card ? card[settings.costField ?? ''] : before.get(id)?.cost;
		const placed = card ? layout.place(card)?.key : before.get(id)?.placed;
		const mark = marks?.get(id);
		return {
			id,
			name: escaped(name),
			quantity,
			...(typeof cost === 'number' && { cost }),
			...(mark && { mark: escaped(mark) }),
			...(section && { section }),
			...(placed && { placed }),
		};
	});
	const used = new Set(entries.map(({ section, placed }) => section ?? placed));
	const sections = layout.sections
		.filter(({ key }) => used.has(key))
		.map(({ key, label }) => ({ key, label: escaped(label) }));
	return { entries, sections };
}

/** Whether any card that both lists hold stands in another section. */
export function isRearranged(saved: SavedEntry[], now: SavedEntry[]): boolean {
	const placeOf = ({ id, section, placed }: SavedEntry) => `${id} ${section ?? placed ?? ''}`;
	const [ids, places] = [new Set(saved.map(({ id }) => id)), new Set(saved.map(placeOf))];
	return now.some((entry) => ids.has(entry.id) && !places.has(placeOf(entry)));
}

function toCard({ id, name, cost }: SavedEntry, { costField }: Settings): Card {
	return { id, name: unescaped(name), ...(costField && { [costField]: cost ?? null }) };
}

/** Adds the saved cards that have left the game, so that editing an old list does not drop them. */
export function withDeparted(cards: Card[], saved: SavedEntry[], settings: Settings): Card[] {
	const ids = new Set(cards.map(({ id }) => id));
	const departed = new Map(saved.filter(({ id }) => !ids.has(id)).map((one) => [one.id, one]));
	const gone = [...departed.values()].map((entry) => toCard(entry, settings));
	if (!gone.length) return cards;
	const names = new Set(cards.map(({ name }) => fold(name)));
	return [...cards, ...gone.filter(({ name }) => !names.has(fold(name)))];
}

/** The entries that are whole. The code editor lets an author write anything. */
export function wholeEntries(entries: unknown[]): SavedEntry[] {
	return (entries as (Partial<SavedEntry> | null)[]).filter(
		(entry): entry is SavedEntry =>
			typeof entry?.id === 'string' &&
			typeof entry.name === 'string' &&
			Number.isInteger(entry.quantity),
	);
}

/** Throws a `Refusal` for an army that is too large for a link. */
export function shareOf({ database, title, format, entries }: Attributes, settings: Settings) {
	if (!entries.length) return '';
	return encodeShare({
		database,
		name: unescaped(title).trim(),
		formatKey: format || null,
		entries: wholeEntries(entries).map((entry) =>
			sharedEntry(toCard(entry, settings), entry.quantity, settings.costField, entry.section),
		),
	});
}
