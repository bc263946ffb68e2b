/** Where `[[Card Name]]` is being typed, from its first bracket to the end of what it replaces. */
export interface OpenName {
	start: number;
	end: number;
	/** What stands between the brackets and the caret. */
	typed: string;
}

/** Past this, two brackets were not the start of a name. */
const LONGEST_TYPED = 60;

/** The name that has been begun before the caret and not closed. */
export function openName(text: string, caret: number): OpenName | undefined {
	const before = text.slice(Math.max(0, caret - LONGEST_TYPED - 2), caret);
	const [, typed] = /\[\[([^[\]\n]*)$/.exec(before) ?? [];
	if (typed === undefined) return undefined;
	const [rest = ''] = /^[^[\]\n]*\]\]/.exec(text.slice(caret)) ?? [];
	return { start: caret - typed.length - 2, end: caret + rest.length, typed };
}
