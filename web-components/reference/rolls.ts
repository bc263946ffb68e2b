import type { Formula } from '../../core/reference/dice/formula.ts';
import { cryptoSource } from '../../core/reference/dice/random.ts';
import { roll, type Roll } from '../../core/reference/dice/roll.ts';
import { type TableOutcome, rollTable } from '../../core/reference/roll-tables/roll.ts';
import type { RollTable } from '../../core/reference/roll-tables/table.ts';

export interface RollResult {
	/** Counts up, which tells a roll from an equal one before it. */
	number: number;
	roll: Roll;
	/** For a roll on a table. */
	outcome?: TableOutcome;
	/** The entry or outcome whose text was tapped. */
	about?: string;
	again(): void;
}

const REMEMBERED = 50;

/** Makes rolls, and remembers them while the page is open. */
export class Rolls {
	/** Latest first. */
	history: RollResult[] = [];
	/** A roll made from text, which shows on a slip over it. */
	slip?: RollResult;
	tables: RollTable[] = [];
	/** How many rolls have been made. */
	count = 0;

	private readonly onChange: () => void;

	constructor(onChange: () => void) {
		this.onChange = onChange;
	}

	dice(formula: Formula, about?: string): void {
		this.add({ roll: roll(formula, cryptoSource), about, again: () => this.dice(formula, about) });
	}

	table(table: RollTable): void {
		const outcome = rollTable(table, this.tables, cryptoSource);
		const again = () => this.table(this.tables.find(({ slug }) => slug === table.slug) ?? table);
		this.add({ roll: outcome.roll, outcome, again });
	}

	dismissSlip(): void {
		this.slip = undefined;
		this.onChange();
	}

	clear(): void {
		this.history = [];
		this.dismissSlip();
	}

	private add(made: Omit<RollResult, 'number'>): void {
		const result = { ...made, number: ++this.count };
		this.history = [result, ...this.history].slice(0, REMEMBERED);
		this.slip = result.about === undefined ? undefined : result;
		this.onChange();
	}
}
