export interface ListEntry {
	id: string;
	name: string;
	quantity: number;
	/** The key of a section that is filled by choice. Without one, the card goes where Add puts it. */
	section?: string;
}

export interface ListLine {
	/** Counted from 1, blank lines included. */
	line: number;
	text: string;
}

export interface Suggestion {
	id: string;
	/** The card's name, with what tells it from its namesakes. */
	label: string;
}

export interface UnknownLine extends ListLine {
	/** A translated sentence. */
	reason: string;
	/** How many copies to add if a suggestion is taken; 0 where the count itself is at fault. */
	quantity: number;
	suggestions: Suggestion[];
}

export interface ReadList {
	/** One entry a card, in the order first named. */
	entries: ListEntry[];
	unknown: UnknownLine[];
	/** Headings, totals and comments. */
	skipped: ListLine[];
}
