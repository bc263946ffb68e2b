/** A page's copy on this device, which opens with no network. The page's host supplies it. */
export interface Keeper {
	/** Makes no request. A page that only the site can refuse is refused by `measure` and `keep`. */
	status(): Promise<KeptStatus>;
	/**
	 * Stores nothing. The art is that of all the page's cards, and its size is an estimate from a
	 * sample: 0 if they have none. Rejects with a Refusal.
	 */
	measure(): Promise<{ pageBytes: number; artBytes: number }>;
	/**
	 * Replaces the copy, if there is one. Rejects with a Refusal, or with the signal's reason, and
	 * then leaves things as they were.
	 */
	keep(
		withArt: boolean,
		onProgress: (done: number, all: number) => void,
		signal: AbortSignal,
	): Promise<{ missingArt: number }>;
	forget(): Promise<void>;
}

export type KeptStatus =
	/** `refused` says why this page cannot be kept. */
	| { kept: false; refused?: string }
	/** `at` is when the copy last changed. */
	| { kept: true; withArt: boolean; bytes: number; at: number };

/** What a host gives an element, so that the keeper’s code loads only when it is wanted. */
export type LoadKeeper = () => Promise<Keeper>;
