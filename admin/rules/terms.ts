import type { Field, Settings } from '../../core/cards/types.ts';
import {
	type Held,
	joined,
	not,
	type Operand,
	type Sign,
	type Test,
} from '../../core/rules/tree.ts';
import { writeCondition } from '../../core/rules/write.ts';
import { mapNodes, readPhrase } from '../../core/settings/phrases.ts';
import { __ } from '../../core/shared/i18n.ts';
import { Refusal } from '../../core/shared/refusal.ts';

export type Verb =
	'is' | 'contains' | 'within' | 'empty' | Sign | 'range' | 'in' | 'leader' | 'fits';

/** One line of menus. Unlike a test, it can be unfinished. */
export interface Term {
	/** Empty for the card itself. */
	field: string;
	verb: Verb;
	denied: boolean;
	/** What follows the verb: values, a limit or two, a section's key, or the cells to fit. */
	values: Operand[];
}

export interface Group {
	joiner: 'and' | 'or';
	parts: (Term | Group)[];
}

/** Each verb, and then its denial. */
export const verbNames = (): Record<Verb, [string, string]> => ({
	is: [__('is'), __('is not')],
	contains: [__('contains'), __('does not contain')],
	within: [__('is within'), __('is not within')],
	empty: [__('is empty'), __('has a value')],
	'>=': [__('is at least'), __('is not at least')],
	'<=': [__('is at most'), __('is not at most')],
	'>': [__('is more than'), __('is not more than')],
	'<': [__('is less than'), __('is not less than')],
	range: [__('is between'), __('is not between')],
	in: [__('is in'), __('is not in')],
	leader: [__('is the leader'), __('is not the leader')],
	fits: [__('fits'), __('does not fit')],
});

export const isSign = (verb: Verb): verb is Sign => /[<>]/.test(verb);

export const takesValues = (verb: Verb) =>
	verb === 'is' || verb === 'contains' || verb === 'within';

/** @param field None for the card itself. */
export function verbsFor(field: Field | undefined, { sections }: Settings): Verb[] {
	if (!field) return sections?.length ? ['in', 'leader', 'fits'] : ['leader', 'fits'];
	if (field.key === 'id') return ['is'];
	if (field.type === 'number') return ['is', '>=', '<=', '>', '<', 'range', 'empty'];
	return ['is', field.type === 'text' ? 'contains' : 'within', 'empty'];
}

export function toGroup(test: Test): Group {
	const part = toPart(test, false);
	return 'joiner' in part ? part : { joiner: 'and', parts: [part] };
}

function toPart(test: Test, denied: boolean): Term | Group {
	const term = (verb: Verb, ...values: Operand[]): Term => ({
		field: 'field' in test ? test.field : '',
		verb,
		denied,
		values,
	});
	switch (test.type) {
		case 'not':
			return toPart(test.part, !denied);
		case 'and':
		case 'or': {
			const joiner = (test.type === 'and') === denied ? 'or' : 'and';
			return { joiner, parts: test.parts.map((part) => toPart(part, denied)) };
		}
		case 'compare':
			return term(test.sign, test.to);
		case 'range':
			return term('range', test.low, test.high);
		case 'in':
			return term('in', test.section);
		case 'leader':
			return term('leader');
		case 'fits':
			return term('fits', test.cells);
	}
	const isEmpty = test.type === 'is' && test.values.length === 1 && test.values[0] === null;
	return isEmpty ? term('empty') : term(test.type, ...test.values);
}

/** Stands for a value that is yet to be chosen. It is written `()`, which cannot be saved. */
const BLANK = '\0';

function toTest(part: Term | Group): Test {
	if ('joiner' in part) return joined(part.joiner, part.parts.map(toTest));
	const test = affirmed(part);
	return part.denied ? not(test) : test;
}

function affirmed({ field, verb, values }: Term): Test {
	const [first, second] = values;
	if (verb === 'leader') return { type: verb };
	if (verb === 'in') return { type: verb, section: first as string };
	if (verb === 'fits') return { type: verb, cells: first as Held };
	if (verb === 'empty') return { type: 'is', field, values: [null] };
	if (takesValues(verb)) return { type: verb, field, values: values.length ? values : [BLANK] };
	if (values.some(Number.isNaN)) return { type: 'is', field, values: [BLANK] };
	if (verb === 'range') return { type: verb, field, low: first as number, high: second as number };
	return { type: 'compare', field, sign: verb, to: first as number | Held };
}

export const writeGroup = (group: Group): string =>
	group.parts.length ? writeCondition(toTest(group)).replaceAll(`"${BLANK}"`, '()') : '';

/** Nothing for a text with a mistake, which menus cannot show. */
export function readGroup(text: string, settings: Settings): Group | undefined {
	const test = [text, text.replace(/(=|:| within )\(\)/g, `$1"${BLANK}"`)]
		.map((one) => readPhrase(one, 'condition', settings))
		.find((tree) => !(tree instanceof Refusal)) as Test | undefined;
	const unfilled = mapNodes(test, (node) =>
		'values' in node ? { ...node, values: node.values.filter((one) => one !== BLANK) } : node,
	);
	return unfilled && toGroup(unfilled);
}
