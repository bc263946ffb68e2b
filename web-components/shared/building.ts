import type { Roster } from '../../core/army/roster.ts';
import type { UnknownLine } from '../../core/lists/types.ts';
import type { BrowseIntent, BrowseState } from './browsing.ts';
import type { Channel } from './bus.ts';

/** Word of what just happened, with what the player may do about it. */
export interface Notice {
	text: string;
	offers: { label: string; intent: BuildIntent }[];
}

/** Stands in for a clipboard that the browser refuses. */
export interface TextBox {
	purpose: 'export' | 'import';
	text: string;
	error?: string;
}

export interface BuildState extends BrowseState {
	roster: Roster;
	/** Null for no limit. */
	budget: number | null;
	notice: Notice | null;
	/** Lines of the last import that matched no card. */
	unknown: UnknownLine[];
	textBox: TextBox | null;
	/** What is wrong with the browser's storage. */
	troubles: string[];
	/** The last change, in words, for screen readers. */
	announcement: string;
}

export type BuildIntent =
	| BrowseIntent
	| { type: 'clear' }
	| { type: 'undo' }
	| { type: 'export' }
	/** Reads the clipboard unless the text is given. */
	| { type: 'import'; text?: string; keep?: boolean }
	| { type: 'add-import-instead' }
	| { type: 'resolve'; line: UnknownLine; id: string }
	| { type: 'close-text-box' }
	| { type: 'dismiss' };

export type BuildChannel = Channel<BuildState, BuildIntent>;
