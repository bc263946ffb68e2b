import type { Rule } from '../cards/types.ts';
import { __, _n } from '../shared/i18n.ts';

/** What a rule asks of the cards that it is about. The builder checks and suggests from this alone. */
export type Requirement =
	/** Their number, or the sum of one of their fields, lies within bounds. */
	| { kind: 'tally'; field?: string; least?: number; most?: number }
	| { kind: 'copies'; most: number }
	| { kind: 'match'; field: string; leaderField: string };

/** How the owner edits a rule. The schema says whether a part takes a field or a number. */
export interface RuleForm {
	/** With the given marks in the places of the parts. */
	sentence: string;
	parts: { name: string; label: string; options?: { key: string; label: string }[] }[];
	/** On the button that adds such a rule, if there is one. */
	adder?: string;
	/** The problem when a part names no field that can serve. */
	lacksField?: string;
}

interface RuleKind<One extends Rule> {
	requirement(rule: One): Requirement;
	/** For players. `leader` is what the game calls its leader. */
	describe(rule: One, words: { labelOf: (key: string) => string; leader: string }): string;
	form(marks: string[]): RuleForm;
}

const amountPart = () => ({ name: 'amount', label: __('Amount') });

function countForm(marks: string[]): RuleForm {
	const options = [
		{ key: 'exactly', label: __('exactly') },
		{ key: 'atMost', label: __('at most') },
		{ key: 'atLeast', label: __('at least') },
	];
	return {
		/* translators: 1: "exactly", "at most" or "at least", 2: a box for a number. Conditions may follow. */
		sentence: __('An army has %1$s %2$s of the cards', ...marks),
		parts: [{ name: 'type', label: __('Comparison'), options }, amountPart()],
	};
}

/** Every kind of rule in the schema. A missing one is a type error. */
export const RULE_KINDS: {
	[Type in Exclude<Rule['type'], 'measure'>]: RuleKind<Rule & { type: Type }>;
} = {
	exactly: {
		requirement: ({ amount }) => ({ kind: 'tally', least: amount, most: amount }),
		describe: ({ amount }) => _n('Exactly %s card.', 'Exactly %s cards.', amount),
		form: countForm,
	},
	atMost: {
		requirement: ({ amount }) => ({ kind: 'tally', most: amount }),
		describe: ({ amount }) => _n('At most %s card.', 'At most %s cards.', amount),
		form: (marks) => ({ ...countForm(marks), adder: __('Number of cards') }),
	},
	atLeast: {
		requirement: ({ amount }) => ({ kind: 'tally', least: amount }),
		describe: ({ amount }) => _n('At least %s card.', 'At least %s cards.', amount),
		form: countForm,
	},
	copies: {
		requirement: ({ amount }) => ({ kind: 'copies', most: amount }),
		describe: ({ amount }) =>
			_n('At most %s copy of each card.', 'At most %s copies of each card.', amount),
		form: (marks) => ({
			/* translators: %s: a box for a number. Conditions may follow: "where Type is Unit". */
			sentence: __('An army has at most %s copies of each card', ...marks),
			parts: [amountPart()],
			adder: __('Copies of a card'),
		}),
	},
	sum: {
		requirement: ({ field, amount }) => ({ kind: 'tally', field, most: amount }),
		describe: ({ field, amount }, { labelOf }) =>
			__('%1$s must add up to %2$s at most.', labelOf(field), amount),
		form: (marks) => ({
			/* translators: 1: a menu of fields, 2: a box for a number. Conditions may follow. */
			sentence: __('The sum of %1$s is at most %2$s over the cards', ...marks),
			parts: [{ name: 'field', label: __('Field to add up') }, amountPart()],
			adder: __('Sum of a field'),
			lacksField: __('Choose a number field to add up.'),
		}),
	},
	match: {
		requirement: ({ field, leaderField }) => ({ kind: 'match', field, leaderField }),
		describe: ({ field, leaderField }, { labelOf, leader }) =>
			/* translators: 1 and 2: fields, such as "Faction"; 3: the kind of card that leads, such as "Hero". */
			__('%1$s must match the %3$s’s %2$s.', labelOf(field), labelOf(leaderField), leader),
		form: (marks) => ({
			/* translators: 1 and 2: menus of fields. Conditions may follow: "where Type is Unit". */
			sentence: __('%1$s must match the leader’s %2$s on cards', ...marks),
			parts: [
				{ name: 'field', label: __('Field that must match') },
				{ name: 'leaderField', label: __('The leader’s field') },
			],
			adder: __('Match the leader'),
			lacksField: __('Choose the two fields that must match.'),
		}),
	},
};

/** Nothing for a kind that a later version stored. */
export const kindOf = ({ type }: Rule): RuleKind<Rule> | undefined =>
	type !== 'measure' && Object.hasOwn(RULE_KINDS, type) ? RULE_KINDS[type] : undefined;
