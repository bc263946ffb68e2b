import type { Entries } from '../../core/reference/entries.ts';
import type { Family } from '../../core/reference/roll-tables/families.ts';
import type { LoadKeeper } from '../../core/shared/keeping.ts';
import type { Lists } from './bookmarks.ts';
import type { Navigation } from './navigation.ts';
import type { Rolls } from './rolls.ts';

/** What every view is drawn from. */
export interface ReferenceContext {
	/** Absent while they load, and on a sheet of dice and tables alone. */
	entries?: Entries;
	families: Family[];
	/** Whether entries or tables may still arrive. */
	loading: boolean;
	/** The number of sides of each one-tap die. */
	dice: number[];
	/** Absent where the sheet cannot be kept on the device. */
	keeper?: LoadKeeper;
	navigation: Navigation;
	rolls: Rolls;
	lists: Lists;
	/** Forgotten on leaving a place. */
	viewState: ViewState;
	setViewState(changes: ViewState): void;
}

export interface ViewState {
	/** How many names a long list shows. */
	shown?: number;
	panel?: 'add-to-list' | 'share' | 'rename';
	/** Why the typed roll was refused. It holds until the next roll, so it says how many had been made. */
	refusal?: { message: string; rolls: number };
	/** Whether a copy of the shared list has been made. */
	copied?: boolean;
}

/** One screen of the sheet. */
export interface ReferenceView {
	title: string;
	subtitle?: string;
	/** Where its back link leads. */
	up?: { address: string; label: string };
	body: unknown;
}
