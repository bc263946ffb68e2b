import type { Catalog } from '../../cards/catalog.ts';
import { compareText, compareValues } from '../../cards/order.ts';
import type { Card, Section } from '../../cards/types.ts';
import { copiesIn, totalCost } from '../../cards/values.ts';
import type { Layout } from '../../rules/layout.ts';
import { type Entry, savedCard } from './army.ts';

/** The copies of one card in one section. */
export interface Line {
	/** The card's id, in a format with no sections. */
	key: string;
	card: Card;
	label: string;
	quantity: number;
	/** The card has left the database; it is shown, and costs, as it was saved. */
	missing: boolean;
	/** Null outside every section. */
	place: Section | null;
	/** The key of its place, if the player chose that. */
	section?: string;
	/** Several where some were put in a section that this format lacks. */
	entries: Entry[];
}

/** An army's entries seen against today's cards. */
export interface Roster {
	lines: Line[];
	/** Those of the format. */
	sections: Section[];
	/** How many cards, counting copies. This and the total leave out the uncounted sections. */
	size: number;
	total: number;
}

export type RosterOrder = 'added' | 'name' | 'type' | 'cost' | 'cost-down';

export const countedLines = (lines: Line[]): Line[] =>
	lines.filter(({ place }) => !place?.uncounted);

/** Without a “maybe” pile, which stays at home. */
export const playedLines = (lines: Line[]): Line[] => lines.filter(({ place }) => !place?.unseen);

export function toRoster(entries: Entry[], catalog: Catalog, layout?: Layout): Roster {
	const sections = layout?.sections ?? [];
	const byKey = new Map<string, Line>();
	for (const entry of entries) {
		const live = catalog.get(entry.id);
		const card = live ?? savedCard(entry);
		const place = layout?.place(card, entry.section) ?? null;
		const key = sections.length ? `${entry.id}@${place?.key ?? ''}` : entry.id;
		const held = [...(byKey.get(key)?.entries ?? []), entry];
		byKey.set(key, {
			key,
			card,
			label: live ? catalog.label(live) : entry.name,
			quantity: copiesIn(held),
			missing: !live && catalog.complete,
			place,
			section: place?.byChoice ? place.key : undefined,
			entries: held,
		});
	}
	const lines = [...byKey.values()];
	const counted = countedLines(lines);
	return { lines, sections, size: copiesIn(counted), total: totalCost(counted, catalog.settings) };
}

export interface Group<Member = Line> {
	section: Section | null;
	lines: Member[];
}

/** The lines outside every section, then those of each section. Some groups may be empty. */
export function bySection<Member extends Line>(
	lines: Member[],
	sections: Section[],
): Group<Member>[] {
	return [null, ...sections].map((section) => ({
		section,
		lines: lines.filter(({ place }) => (place ?? null) === section),
	}));
}

export const filledSections = <Member extends Line>(
	lines: Member[],
	sections: Section[],
): Group<Member>[] => bySection(lines, sections).filter((group) => group.lines.length);

export function sortLines(lines: Line[], order: RosterOrder, costField: string | null): Line[] {
	if (order === 'added') return lines;
	const direction = order === 'cost-down' ? -1 : 1;
	const byCost = (a: Line, b: Line): number =>
		!order.startsWith('cost') || !costField
			? 0
			: compareValues(a.card[costField], b.card[costField], direction);
	return [...lines].sort((a, b) => byCost(a, b) || compareText(a.label, b.label));
}
