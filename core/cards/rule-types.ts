/** A size of game, such as a 160-gold kingdom. */
export interface Format {
	/** Given once, like a field's key. */
	key: string;
	label: string;
	/** Null for no limit. */
	budget: number | null;
	/** The key of the format whose lists this one can be drafted from. */
	draftedFrom?: string | null;
}

/** Holds for a card whose field has any of the values. */
export interface Condition {
	field: string;
	values: (string | number | null)[];
}

/** Rules warn and never block. */
export type Rule = {
	/** The cards that it is about: those that meet every condition, so all cards if there is none. */
	where: Condition[];
	/** Shown to players in place of the sentence made from the rule. */
	label?: string;
	off?: boolean;
	/** The keys of the formats in which it holds. All when absent. */
	formats?: string[];
	/** The ids of cards that it ignores. */
	exempt?: string[];
} & (
	| { type: 'exactly' | 'atMost' | 'atLeast'; amount: number }
	/** At most so many copies of each card. */
	| { type: 'copies'; amount: number }
	/** The sum of a number field is at most so much. */
	| { type: 'sum'; field: string; amount: number }
	/** A field must equal one of the leader's. Null on either side never breaks it. */
	| { type: 'match'; field: string; leaderField: string }
);
