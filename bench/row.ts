/** One line of the benchmark's table, as `--json` prints it. */
export interface Row {
	name: string;
	/** How many cards the database held. */
	cards: number;
	/** Our figure, in `unit`. Null when the row could not run on this machine. */
	ours: number | null;
	/** What ours is compared with. Null when the target is a plain limit. */
	peer: number | null;
	peerName: string | null;
	unit: string;
	/** The target in words, or why the row could not run. Null where a size has no target. */
	target: string | null;
	/** Null when there is no target at this size, or the row could not run. */
	met: boolean | null;
}

export interface Options {
	/** The numbers of cards to measure at, smallest first. */
	sizes: number[];
	/** Take few samples: enough to show that the row runs, too few to judge by. */
	quick: boolean;
}

/** A row that this machine cannot measure. `reason` names what is missing. */
export function notRun(name: string, cards: number, reason: string): Row {
	return {
		name,
		cards,
		ours: null,
		peer: null,
		peerName: null,
		unit: '',
		target: `Not run: ${reason}`,
		met: null,
	};
}
