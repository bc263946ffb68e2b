import { fold } from '../cards/fold.ts';
import type { Field } from '../cards/types.ts';
import { __ } from '../shared/i18n.ts';
import type { CardIndex } from './card-index.ts';
import type { Bounds, Filter, Option } from './filter.ts';

/** What a query may speak of. */
export interface Vocabulary {
	index: CardIndex;
	offered: Field[];
	nullLabel: string;
	/** For links: values are neither completed nor doubted, since the cards may not all be here. */
	literal?: boolean;
}

/** Such as `gold<=3`. */
interface Term {
	field: Field;
	sign: string;
	text: string;
	quoted: boolean;
}

const NUMBER = String.raw`[-+]?(?:\d+(?:[.,]\d+)?|\.\d+)(?:e[-+]\d\d?)?`;
const ONE_NUMBER = new RegExp(`^${NUMBER}$`);
const RANGE = new RegExp(`^(?:(${NUMBER})?\\.\\.(${NUMBER})?|(${NUMBER})[-–](${NUMBER}))$`);
const OPTIONS_NAMED = 8;

const toNumber = (text?: string): number | null => (text ? Number(text.replace(',', '.')) : null);

/** The filter that a term means, or a sentence on what is wrong with it. */
export function readTerm(term: Term, vocabulary: Vocabulary): Filter | string {
	const { field, sign, text, quoted } = term;
	const { key, label, type } = field;
	if (!fold(text)) return __('%1$s needs a value after “%2$s”.', label, sign);
	const isZero = fold(text) === fold(field.zeroLabel ?? '');
	if (/[<>≤≥]/.test(sign)) {
		if (type !== 'number')
			return __('%1$s is not a number. Use “:” in place of “%2$s”.', label, sign);
		if (!isZero && !ONE_NUMBER.test(text))
			return __('“%1$s” needs a number after it, not “%2$s”.', sign, text);
		const { numbers } = vocabulary.index.facet(field);
		return { field: key, op: 'range', value: bound(sign, toNumber(text) || 0, numbers) };
	}
	if (type === 'text') return { field: key, op: 'contains', value: text };
	const is = (value: Option): Filter => ({ field: key, op: 'is', value });
	if (!quoted && fold(text) === 'null') return is(null);
	if (type === 'number' && !quoted && ONE_NUMBER.test(text)) return is(toNumber(text));

	const facet = vocabulary.index.facet(field);
	const code = facet.codeOf(text);
	const range = type === 'number' && !quoted && text !== '..' && RANGE.exec(text);
	// A card may print "1-3" as its value.
	if (code !== undefined) return is(facet.values[code]);
	if (range) {
		const value: Bounds = [toNumber(range[1] ?? range[3]), toNumber(range[2] ?? range[4])];
		return { field: key, op: 'range', value };
	}
	if (!quoted && fold(text) === fold(vocabulary.nullLabel)) return is(null);
	if (isZero) return is(0);
	if (vocabulary.literal) return is(text);
	const words = facet.options.filter((option) => typeof option === 'string');
	const begun = words.filter((word) => fold(word).startsWith(fold(text)));
	if (begun.length === 1) return is(begun[0]);
	if (type === 'number') {
		return __('%1$s takes a number or a range such as 2..4, not “%2$s”.', label, text);
	}
	const choices = begun.length ? begun : [...words, vocabulary.nullLabel || 'null'];
	const named = choices.slice(0, OPTIONS_NAMED).join(', ');
	const more = choices.length > OPTIONS_NAMED ? ', …' : '';
	return __('%1$s has no “%2$s”. Choose from: %3$s', label, text, named + more);
}

/** Bounds include their ends, so `<` and `>` move to the next value that the field can have. */
function bound(sign: string, number: number, numbers: number[]): Bounds {
	const whole = numbers.every(Number.isInteger);
	const [below, above] = [Math.ceil(number) - 1, Math.floor(number) + 1];
	if (sign === '<') return [null, whole ? below : (numbers.findLast((n) => n < number) ?? below)];
	if (sign === '>') return [whole ? above : (numbers.find((n) => n > number) ?? above), null];
	return /[<≤]/.test(sign) ? [null, number] : [number, null];
}
