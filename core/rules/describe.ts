import type { Rule, Settings } from '../cards/types.ts';
import { __, _n, locale } from '../shared/i18n.ts';
import { orRefusal, Refusal } from '../shared/refusal.ts';
import { ruleField } from './fields.ts';
import { meetsAll, readRule } from './read-rule.ts';
import { isHeld, joined } from './tree.ts';
import type { Formula, Held, HoldingTree, Measure, Operand, RuleTree, Test } from './tree.ts';
import { isInfix, writeInfix } from './write.ts';

/** A rule as a sentence, unless the owner has worded it. For one that cannot be read, the reason. */
export function describeRule(rule: Rule, settings: Settings): string {
	if (rule.label) return rule.label;
	const words = new Wording(settings);
	if (rule.type === 'match') {
		const theirs = words.held({ type: 'held', of: 'leader', field: rule.leaderField });
		const cards = words.narrowed(__('cards'), meetsAll(rule.where));
		/* translators: 1: a field; 2: such as "the Hero’s Faction"; 3: such as "cards where Type is Unit". */
		return __('%1$s must match %2$s on %3$s.', words.label(rule.field), theirs, cards);
	}
	const tree = orRefusal(() => readRule(rule, settings));
	return tree instanceof Refusal ? tree.message : words.rule(tree);
}

export const describeTree = (tree: RuleTree, settings: Settings): string =>
	new Wording(settings).rule(tree);

/** Such as "Type is Unit and Faction is not the leader’s Faction". */
export const describeCondition = (test: Test, settings: Settings): string =>
	new Wording(settings).clause(test);

export const describeFormula = (formula: Formula, settings: Settings): string =>
	new Wording(settings).formula(formula);

const VALUES_NAMED = 8;

const list = (parts: string[], type: 'and' | 'or'): string =>
	parts.length === 1
		? parts[0]
		: new Intl.ListFormat(locale(), {
				type: type === 'or' ? 'disjunction' : 'conjunction',
			}).format(parts);

class Wording {
	private readonly settings: Settings;

	constructor(settings: Settings) {
		this.settings = settings;
	}

	label(key = ''): string {
		return ruleField(this.settings, key)?.label ?? key;
	}

	rule(tree: RuleTree): string {
		let text = this.demand(tree);
		if (typeof tree.each === 'string') {
			/* translators: 1: a field, such as "Faction"; 2: what a rule asks. */
			text = __('for each %1$s, %2$s', this.label(tree.each), text);
		}
		/* translators: 1: such as "a card where Type is Hero"; 2: what a rule asks. */
		if (tree.when) text = __('with %1$s: %2$s', this.holding(tree.when), text);
		/* translators: 1: what a rule asks; 2: such as "a card where Type is Hero". */
		if (tree.unless) text = __('%1$s, except with %2$s', text, this.holding(tree.unless));
		/* translators: This makes a sentence of a rule. Its first letter becomes a capital. */
		return __('%s.', text).replace(/^./u, (first) => first.toLocaleUpperCase(locale()));
	}

	private holding({ cards, copies }: HoldingTree): string {
		const parts = cards.type === 'and' ? cards.parts : [cards];
		const rest = parts.filter(({ type }) => type !== 'leader');
		if (copies === 1 && rest.length < parts.length) {
			return this.narrowed(__('a leader'), joined('and', rest));
		}
		const enough = copies === 1 ? __('a card') : _n('%s or more card', '%s or more cards', copies);
		return this.narrowed(enough, cards);
	}

	private demand({ cards, each, measure, least, most }: RuleTree): string {
		const bounds = this.bounds(least, most);
		const last = most ?? least;
		const fixed = [least, most].every((bound) => !bound || bound.type === 'number');
		if (fixed && last?.type === 'number' && measure.type === 'copies' && !measure.where) {
			if (most && !last.value) return this.narrowed(__('no cards'), cards);
			const counted =
				each === true
					? /* translators: 2: such as "at most 3". */
						_n('%2$s copy of each card', '%2$s copies of each card', last.value, bounds)
					: /* translators: 2: such as "at most 3". */
						_n('%2$s card', '%2$s cards', last.value, bounds);
			return this.narrowed(counted, cards);
		}
		const subject =
			each === true && measure.type === 'copies' && !measure.where
				? this.narrowed(__('the number of copies of each card'), cards)
				: each === true
					? /* translators: 1: such as "each card where Type is Unit"; 2: such as "the total Slots". */
						__('for %1$s, %2$s', this.narrowed(__('each card'), cards), this.formula(measure))
					: 'parts' in measure || 'where' in measure
						? /* translators: 1: such as "cards where Type is Unit"; 2: such as "the total Slots". */
							__('among %1$s, %2$s', this.narrowed(__('cards'), cards), this.formula(measure))
						: this.formula({ ...measure, where: cards } as Formula);
		/* translators: 1: such as "the total Slots"; 2: such as "at most 3". */
		return bounds ? __('%1$s must be %2$s', subject, bounds) : subject;
	}

	private bounds(...both: (Formula | undefined)[]): string {
		const [least, most] = both.map((bound) => bound && this.formula(bound));
		if (!least) return most ? __('at most %s', most) : '';
		if (!most) return __('at least %s', least);
		return least === most ? __('exactly %s', least) : __('from %1$s to %2$s', least, most);
	}

	/** Such as "cards" and a condition: "cards in Deck where Type is Unit". */
	narrowed(cards: string, test?: Test): string {
		const parts = !test ? [] : test.type === 'and' ? test.parts : [test];
		const place = parts.find((part) => part.type === 'in');
		/* translators: 1: such as "at most 3 cards"; 2: a section, such as "Sideboard". */
		if (place) cards = __('%1$s in %2$s', cards, this.section(place.section));
		const rest = parts.filter((part) => part !== place);
		if (!rest.length) return cards;
		/* translators: 1: such as "at most 3 cards"; 2: such as "Type is Unit". */
		return __('%1$s where %2$s', cards, this.clause({ type: 'and', parts: rest }));
	}

	private section(key: string): string {
		return this.settings.sections?.find((section) => section.key === key)?.label ?? key;
	}

	clause(test: Test, denied = false): string {
		const either = (yes: string, no: string): string => (denied ? no : yes);
		switch (test.type) {
			case 'and':
			case 'or': {
				const nested = (part: Test) =>
					test.parts.length > 1 && 'parts' in (part.type === 'not' ? part.part : part);
				const parts = test.parts.map((part) =>
					nested(part) ? `(${this.clause(part, denied)})` : this.clause(part, denied),
				);
				return list(parts, (test.type === 'and') === denied ? 'or' : 'and');
			}
			case 'not':
				return this.clause(test.part, !denied);
			case 'in': {
				const name = this.section(test.section);
				return either(__('the card is in %s', name), __('the card is not in %s', name));
			}
			case 'leader':
				return either(__('the card is the leader'), __('the card is not the leader'));
			case 'fits': {
				const cells = this.held(test.cells);
				/* translators: %s: such as "the leader’s Card access". */
				if (denied) return __('the card does not fit %s', cells);
				/* translators: %s: such as "the leader’s Card access". */
				return __('the card fits %s', cells);
			}
		}
		const name = this.label(test.field);
		if ('values' in test && test.type !== 'within' && test.values.every((one) => one === null)) {
			return either(__('%s is empty', name), __('%s has a value', name));
		}
		const words = [name, this.compared(test)];
		if (test.type === 'contains') {
			return either(__('%1$s contains %2$s', ...words), __('%1$s does not contain %2$s', ...words));
		}
		return either(__('%1$s is %2$s', ...words), __('%1$s is not %2$s', ...words));
	}

	/** What a field is said to be. */
	private compared(test: Extract<Test, { field: string }>): string {
		if (test.type === 'range') return __('from %1$s to %2$s', test.low, test.high);
		if (test.type === 'compare') {
			const to = this.operand(test.to);
			return {
				'<': __('less than %s', to),
				'<=': __('at most %s', to),
				'>': __('more than %s', to),
				'>=': __('at least %s', to),
			}[test.sign];
		}
		const named = test.values.slice(0, VALUES_NAMED).map((value) => this.operand(value));
		const more = test.values.length - named.length;
		if (more) named.push(_n('%s other', '%s others', more));
		return test.type === 'within' ? __('within %s', list(named, 'and')) : list(named, 'or');
	}

	private operand(operand: Operand): string {
		return isHeld(operand) ? this.held(operand) : String(operand ?? __('empty'));
	}

	/** The game's word for its leader, where it has just one. */
	private leader(): string {
		const { sections = [], leader = [] } = this.settings;
		const names = [
			...sections.filter(({ leads }) => leads).map(({ label }) => label),
			...leader.flatMap(({ values }) => values),
		];
		const [name, other] = new Set(names);
		// A value such as "Yes" or 1 is no name.
		return typeof name === 'string' && name.length > 3 && !other ? name : __('leader');
	}

	held({ of, field }: Held): string {
		/* translators: 1: "leader", or the game's word for one, such as "Hero"; 2: a field. */
		if (of === 'leader') return __('the %1$s’s %2$s', this.leader(), this.label(field));
		/* translators: 1: a field; 2: such as "a card where Type is Item". */
		return __('the %1$s of %2$s', this.label(field), this.narrowed(__('a chosen card'), of));
	}

	formula(formula: Formula): string {
		switch (formula.type) {
			case 'number':
				return formula.value.toLocaleString(locale());
			case 'own':
				/* translators: %s: a card's field, such as "Deck limit". */
				return __('its %s', this.label(formula.field));
			case 'held':
				return this.held(formula);
			case 'apply':
				return this.applied(formula);
			default:
				return this.measure(formula);
		}
	}

	private applied(formula: Formula & { type: 'apply' }): string {
		const { operator } = formula;
		const sign = { '-': '−', '*': '×', '/': '÷' }[operator as string];
		if (isInfix(formula)) return writeInfix(formula, (part) => this.formula(part), sign);
		const parts = list(
			formula.parts.map((part) => this.formula(part)),
			'and',
		);
		if (operator === 'floor') return __('(%s, rounded down)', parts);
		if (operator === 'ceil') return __('(%s, rounded up)', parts);
		return operator === 'min' ? __('(the lowest of %s)', parts) : __('(the highest of %s)', parts);
	}

	private measure({ type, field, where }: Measure): string {
		const cards = this.narrowed(
			type === 'cards' || type === 'once' ? __('different cards') : __('cards'),
			where,
		);
		const name = this.label(field);
		if (!field) return __('the number of %s', cards);
		/* translators: 1: a field; 2: such as "cards where Type is Unit". */
		if (type === 'values') return __('the number of different %1$s values among %2$s', name, cards);
		/* translators: 1: a field; 2: such as "cards where Type is Unit". */
		if (type === 'span')
			return __('the gap between the lowest and highest %1$s of %2$s', name, cards);
		/* translators: 1: a field; 2: such as "cards where Type is Unit". */
		return __('the total %1$s of %2$s', name, cards);
	}
}
