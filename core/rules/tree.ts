/** Null stands for an empty value. */
export type Literal = string | number | null;

/** A field's values over some of the list's cards. */
export interface Held {
	type: 'held';
	/** A rule that names `leader` sleeps until there is one. */
	of: Test | 'leader';
	field: string;
}

export type Operand = Literal | Held;

export type Sign = '<' | '<=' | '>' | '>=';

/** A condition on one card of a list. */
export type Test =
	| { type: 'and' | 'or'; parts: Test[] }
	| { type: 'not'; part: Test }
	/** `is` shares an item with the values, and `within` has all of its items among them. */
	| { type: 'is' | 'contains' | 'within'; field: string; values: Operand[] }
	| { type: 'compare'; field: string; sign: Sign; to: number | Held }
	| { type: 'range'; field: string; low: number; high: number }
	| { type: 'in'; section: string }
	| { type: 'leader' }
	/** Meets a condition that one of those cells holds. */
	| { type: 'fits'; cells: Held };

/** `once` is the sum with each different card counted once. */
export const MEASURES = ['copies', 'cards', 'sum', 'once', 'values', 'span'] as const;

export const FUNCTIONS = ['floor', 'ceil', 'min', 'max'] as const;

export type Operator = '+' | '-' | '*' | '/' | (typeof FUNCTIONS)[number];

export interface Measure {
	type: (typeof MEASURES)[number];
	/** For all but `copies` and `cards`. */
	field?: string;
	where?: Test;
}

export type Formula =
	| { type: 'number'; value: number }
	/** The smallest value among the cards that were taken. */
	| { type: 'own'; field: string }
	| { type: 'apply'; operator: Operator; parts: Formula[] }
	| Held
	| Measure;

export interface HoldingTree {
	cards: Test;
	copies: number;
}

/** When the list holds such cards, take these, measure them, and compare, unless it holds those. */
export interface RuleTree {
	when?: HoldingTree;
	unless?: HoldingTree;
	cards: Test;
	/** True for each card, or a field's key for each of its values. */
	each?: true | string;
	/** Its measures are over the cards taken, and those in the bounds over the whole list. */
	measure: Formula;
	least?: Formula;
	most?: Formula;
}

export const EVERY_CARD: Test = { type: 'and', parts: [] };

export const COPIES: Formula = { type: 'copies' };

export const isHeld = (operand: Operand): operand is Held => operand instanceof Object;

export const not = (part: Test): Test => (part.type === 'not' ? part.part : { type: 'not', part });

/** Without needless brackets. */
export function joined(type: 'and' | 'or', tests: Test[]): Test {
	const parts = tests.flatMap((test) => (test.type === type ? test.parts : [test]));
	return parts.length === 1 ? parts[0] : { type, parts };
}

/** Every test and formula in a tree, at any depth. */
export function nodesOf(tree: unknown): (Test | Formula)[] {
	if (!(tree instanceof Object)) return [];
	const within = Object.values(tree).flatMap(nodesOf);
	return 'type' in tree ? [tree as Test, ...within] : within;
}

/** Whether only the rest of a list can tell if a card meets the test. */
export const turnsOnList = (test: Test): boolean =>
	nodesOf(test).some(({ type }) => type === 'held');

export const measuresIn = (tree: unknown): Measure[] =>
	nodesOf(tree).filter((node): node is Measure => MEASURES.some((type) => type === node.type));
