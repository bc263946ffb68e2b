import { hasFeature } from '../../cards/features.ts';
import type { Card, Rule, Section, Settings } from '../../cards/types.ts';
import { roundTotal } from '../../cards/values.ts';
import { compileFormula, compileTest, grouper, heldConditions } from '../../rules/evaluate.ts';
import type { Amount, Check, List, Placed } from '../../rules/evaluate.ts';
import { appliesIn, layoutOf } from '../../rules/layout.ts';
import { readRule, sectionRule } from '../../rules/read-rule.ts';
import { type HoldingTree, nodesOf, type RuleTree } from '../../rules/tree.ts';
import { memo } from '../../shared/memo.ts';
import { orRefusal, Refusal } from '../../shared/refusal.ts';

/** One comparison that a rule makes: of all the cards that it takes, or of one group of them. */
export interface Reading {
	/** Empty unless the rule is for each card or value. */
	group: string;
	lines: List;
	/** NaN where the formula has no value, which breaks no bound. */
	amount: number;
	/** Infinite where there is none, or it has vanished. */
	least: number;
	most: number;
}

/** Why a rule cannot be checked. */
export interface Obstacle {
	reason: string;
	/** The card whose cell holds the mistake. */
	holder?: Card;
}

/** A rule, or a section's limits, made quick to ask of many lists. */
export class Demand {
	readonly rule: Rule;
	readonly tree: RuleTree;
	readonly section?: Section;
	readonly takes: Check;
	readonly measure: Amount;
	private readonly bounds: (Amount | undefined)[];
	private readonly conditions: ((list: List) => boolean)[] = [];
	private readonly cells: ReturnType<typeof heldConditions>[];
	private readonly group?: (lines: List) => Map<string, Placed[]>;

	/** Throws a `Mistake`. */
	constructor(rule: Rule, settings: Settings, section?: Section) {
		const tree = readRule(rule, settings);
		const [nodes, exempt] = [nodesOf(tree), new Set(rule.exempt)];
		const meets = compileTest(tree.cards, settings);
		const holds = ({ cards, copies }: HoldingTree, wanted: boolean) => {
			const held = compileFormula({ type: 'copies', where: cards }, settings, 'taken');
			this.conditions.push((list) => held(list, list) >= copies === wanted);
		};
		if (nodes.some((node) => node.type === 'held' && node.of === 'leader')) {
			holds({ cards: { type: 'leader' }, copies: 1 }, true);
		}
		if (tree.when) holds(tree.when, true);
		if (tree.unless) holds(tree.unless, false);
		this.rule = rule;
		this.tree = tree;
		this.section = section;
		this.takes = exempt.size
			? (line, list) => !exempt.has(line.card.id) && meets(line, list)
			: meets;
		this.measure = compileFormula(tree.measure, settings, 'taken');
		this.bounds = [tree.least, tree.most].map(
			(bound) => bound && compileFormula(bound, settings, 'list'),
		);
		this.cells = nodes.flatMap((node) =>
			node.type === 'fits' ? heldConditions(node.cells, settings) : [],
		);
		this.group = tree.each ? grouper(tree.each, settings) : undefined;
	}

	/** False while it lacks its leader, its “when” does not hold, or its “unless” does. */
	isAwake(list: List): boolean {
		return this.conditions.every((holds) => holds(list));
	}

	obstacleIn(list: List): Obstacle | undefined {
		for (const { holder, fits } of this.cells.flatMap((cells) => cells(list))) {
			if (fits instanceof Refusal) return { reason: fits.message, holder };
		}
	}

	/** @param all With the lines that rules do not see, which their own section's limits do. */
	readings(list: List, all: List): Reading[] {
		const taken = (this.section ? all : list).filter((line) => this.takes(line, list));
		if (!this.group) return [this.read('', taken, list)];
		return Array.from(this.group(taken), ([group, lines]) => this.read(group, lines, list));
	}

	read(group: string, lines: List, list: List): Reading {
		const least = roundTotal(this.bounds[0]?.(lines, list) ?? NaN);
		const most = roundTotal(this.bounds[1]?.(lines, list) ?? NaN);
		return {
			group,
			lines,
			amount: roundTotal(this.measure(lines, list)),
			least: Number.isNaN(least) ? -Infinity : least,
			most: Number.isNaN(most) ? Infinity : most,
		};
	}
}

export interface Demands {
	/** The sections' limits, then the rules in the owner's order. Advice is among them. */
	demands: Demand[];
	/** Rules that only a script, or a later version, could have stored. */
	unreadable: { rule: Rule; reason: string }[];
}

function gather(settings: Settings, formatKey: string | null): Demands {
	const found: Demands = { demands: [], unreadable: [] };
	if (!hasFeature(settings, 'rules')) return found;
	const add = (rule: Rule, section?: Section) => {
		const demand = orRefusal(() => new Demand(rule, settings, section));
		if (demand instanceof Refusal) found.unreadable.push({ rule, reason: demand.message });
		else found.demands.push(demand);
	};
	for (const section of layoutOf(settings, formatKey).sections) {
		if (section.least || section.most) add(sectionRule(section), section);
	}
	for (const rule of settings.rules ?? []) if (!rule.off && appliesIn(rule, formatKey)) add(rule);
	return found;
}

const known = memo((settings: Settings) =>
	memo((formatKey: string | null) => gather(settings, formatKey), new Map()),
);

export const demandsOf = (settings: Settings, formatKey: string | null): Demands =>
	known(settings)(formatKey);
