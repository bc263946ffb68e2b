export type Shortcut = 'keys' | 'search' | 'undo' | 'redo';

/** What a key pressed anywhere in the page asks of this builder. */
export function readShortcut(event: KeyboardEvent, builder: Element): Shortcut | undefined {
	const path = event.composedPath() as Element[];
	const isOurs =
		path.includes(builder) ||
		(path[0] === document.body && document.querySelector(builder.localName) === builder);
	const isTaken = path.some((node) =>
		node.matches?.('dialog[open], textarea, input:not([type=checkbox], [type=radio])'),
	);
	if (!isOurs || isTaken || event.defaultPrevented) return undefined;
	// AltGr, which some keyboards need for "/" and "?", shows as Ctrl and Alt.
	if (event.altKey || !(event.ctrlKey || event.metaKey)) {
		return event.key === '?' ? 'keys' : event.key === '/' ? 'search' : undefined;
	}
	// A keyboard without Latin letters has these keys where an English one does.
	const letter = /^[a-z]$/i.test(event.key)
		? event.key.toUpperCase()
		: event.code.replace('Key', '');
	if (letter === 'Z') return event.shiftKey ? 'redo' : 'undo';
	return letter === 'Y' && event.ctrlKey ? 'redo' : undefined;
}
