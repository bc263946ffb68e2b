export interface Edit {
	start: number;
	end: number;
	text: string;
}

/** The last goes first, so that each one's place still holds. */
export const applyEdits = (code: string, edits: Edit[]): string =>
	edits
		.toSorted((a, b) => b.start - a.start)
		.reduce((all, { start, end, text }) => all.slice(0, start) + text + all.slice(end), code);
