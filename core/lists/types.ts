export interface ListEntry {
	id: string;
	name: string;
	quantity: number;
	/** The key of a section that is filled by choice. Without one, the card goes where Add puts it. */
	section?: string;
}

export interface ListOptions {
	/** The format whose sections the list has: null for none, and by default the starting one. */
	formatKey?: string | null;
}

export interface ReadOptions extends ListOptions {
	/** False saves the search for near names, and leaves a misspelt line without suggestions. */
	nearNames?: boolean;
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

/** What a player can be offered for a line. */
export interface Question {
	/** How many copies to add if a suggestion is taken; 0 where the count itself is at fault. */
	quantity: number;
	suggestions: Suggestion[];
	/** The section that a taken suggestion goes to, if the line stood in one filled by choice. */
	section?: string;
}

export interface UnknownLine extends ListLine, Question {
	/** A translated sentence. */
	reason: string;
	/** Set on a title, or a detail of another card, that names a card. The list is whole without it. */
	optional?: true;
}

export interface SkippedLine extends ListLine {
	/** A translated sentence, where cards were left out on purpose. */
	reason?: string;
	/** The cards that a comment or other text mentions, in case one was meant. */
	question?: Question;
}

export interface ReadList {
	/** One entry for each card in each section, in the order first named. */
	entries: ListEntry[];
	unknown: UnknownLine[];
	/** Headings, totals, comments, an event's details, and piles that are no part of the list. */
	skipped: SkippedLine[];
}
