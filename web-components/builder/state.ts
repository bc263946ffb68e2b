import type { Army, ArmyContents, Details, Entry } from '../../core/builder/army/army.ts';
import type { CardChange } from '../../core/builder/army/changes.ts';
import type { Roster } from '../../core/builder/army/roster.ts';
import type { CommunityAccess } from '../../core/builder/community/site.ts';
import type { ListLine, Question, SkippedLine, UnknownLine } from '../../core/lists/types.ts';
import type { Warning } from '../../core/builder/rules/warnings.ts';
import type { Situation } from '../../core/builder/rules/situation.ts';
import type { Verdict } from '../../core/builder/rules/verdict.ts';
import type { Card, Format } from '../../core/cards/types.ts';
import type { ListWord } from '../../core/shared/i18n.ts';
import type { LoadKeeper } from '../../core/shared/keeping.ts';
import type { BrowseIntent, BrowseState } from '../browse/state.ts';
import type { AccountView } from './account/view.ts';
import type { Bus, Channel } from '../shared/bus.ts';

/** Word of what just happened, with what the player may do about it. */
export interface Notice {
	text: string;
	offers: { label: string; intent: BuildIntent }[];
	/** Whether it is about an import, and so leads to that import's report. */
	isImport?: boolean;
}

/** Stands in for a clipboard that the browser refuses. */
export interface TextBox {
	purpose: 'export' | 'import';
	text: string;
	error?: string;
}

/** The dialogs that load on demand. */
export type PanelName =
	| 'menu'
	| 'library'
	| 'details'
	| 'changes'
	| 'report'
	| 'keys'
	| 'keep'
	| 'spend'
	| 'hand'
	| 'move'
	| 'leader'
	| 'starters'
	| 'charts'
	| 'share'
	| 'shared'
	| 'publish'
	| 'compare'
	| 'files'
	| 'print';

/** The open army, seen against today's cards and rules. */
export interface ArmyView {
	army: Army;
	/** Its name, or else its format's. */
	title: string;
	roster: Roster;
	/** Null where the budget is the block's own, or the game has no formats. */
	format: Format | null;
	/** Null for no limit. */
	budget: number | null;
	/** The army that this one is drafted from, while it exists. */
	kingdom: Army | null;
	/** False for a draft whose kingdom is gone, or lacks some of its cards. */
	fits: boolean;
	situation: Situation;
	/** Only of the budget until the rules' code is here. */
	verdict: Verdict;
	/** None for an empty army. */
	warnings: Warning[];
	/** What the owner has changed since the player last accepted its cards. */
	changes: CardChange[];
}

export interface BuildState extends BrowseState, ArmyView {
	/** Every army of this database in this browser, deleted ones too. */
	armies: Army[];
	/** The game's word for an army, so that the state can be given to `__list`. */
	listWord?: ListWord;
	/** Absent on a page with no site behind it. The game's features say what it may be used for. */
	community?: CommunityAccess;
	/** Absent on a page that cannot be kept on the device. */
	keeper?: LoadKeeper;
	/** Absent unless the game has accounts. */
	account?: AccountView;
	/** With the unlisted ones, which a text list may name. */
	allCards: Card[];
	/** The format of an army that has chosen none. */
	defaultFormat: Format | null;
	/** The budget of an army that has no format. */
	defaultBudget: number | null;
	/** The key of the line that was last selected or changed, for a card that has several. */
	selectedLine: string;
	notice: Notice | null;
	/** Lines of the last import that matched no card. */
	unknown: UnknownLine[];
	/** Its lines that asked for no card. */
	skipped: SkippedLine[];
	textBox: TextBox | null;
	panel: PanelName | null;
	/** The key of the line or the section that the open dialog is about. */
	panelSubject?: string;
	/** Whether the player has yet to hear that armies live only in this browser. */
	reminding: boolean;
	/** What is wrong with the browser's storage. */
	troubles: string[];
	/** The last change, in words, for screen readers. */
	announcement: string;
}

/** Changes to the open army, and to which armies there are. */
export type ArmyIntent =
	/** Adds to the open army, as one step that can be undone. */
	| { type: 'add-cards'; entries: Entry[] }
	/** Takes copies from a line to a section that is by choice, or else to where Add puts them. */
	| { type: 'move'; line: string; to?: string; quantity: number }
	| { type: 'set'; details: Partial<Details> }
	| { type: 'clear' | 'undo' | 'redo' | 'accept-changes' }
	/** Makes a new army and opens it. */
	| { type: 'create'; contents: ArmyContents }
	| { type: 'open' | 'delete' | 'undelete'; id: string }
	/** Adds armies from a backup under ids that are free. */
	| { type: 'restore'; armies: (ArmyContents & { id: string })[]; done(stored: boolean): void }
	/** Waits for every change so far. */
	| { type: 'await-saving'; done(stored: boolean): void };

export type ImportExportIntent =
	| { type: 'export' }
	/** Reads the clipboard unless the text is given. */
	| { type: 'import'; text?: string; keep?: boolean }
	| { type: 'import-files'; files: File[] }
	| { type: 'open-import-box' }
	| { type: 'add-import-instead' }
	/** Takes a suggestion. A skipped line's question is apart from it. */
	| { type: 'resolve'; line: ListLine; question: Question; id: string };

export type BuildIntent =
	| BrowseIntent
	| ArmyIntent
	| ImportExportIntent
	/** Null closes the open one. */
	| { type: 'panel'; name: PanelName | null; subject?: string }
	| { type: 'close-text-box' }
	| { type: 'dismiss' }
	| { type: 'reminded' };

export type BuildBus = Bus<BuildState, BuildIntent>;
export type BuildChannel = Channel<BuildState, BuildIntent>;
