import { memo } from '../shared/memo.ts';
import type { Facet } from './facet.ts';
import { type Bounds, type Filter, hasEffect, isWithin } from './filter.ts';
import type { PrintingResult } from './printings.ts';
import { exclude, type SearchResult, split } from './result.ts';

type Counted = Filter & { op: 'is' | 'range' };
type Counter = (value: Filter['value']) => number;

/**
 * How many cards there would be if a filter on a number, choice or list had another value.
 * It need not be one of those in effect. One pass serves all its values.
 */
export function counter(result: SearchResult | PrintingResult, filter: Counted): Counter {
	return 'rowOf' in result ? printingCounter(result, filter) : plainCounter(result, filter);
}

const groupOf = (result: SearchResult, filter: Filter): Filter[] | undefined =>
	result.widening(filter) ?? result.groups.find((members) => members.includes(filter));

function plainCounter(result: SearchResult, filter: Counted): Counter {
	const { groups } = result;
	const facet = result.index.facet(result.index.fields.get(filter.field)!);
	const group = groupOf(result, filter);
	const others = group?.filter((other) => other !== filter) ?? [];
	const given = others.length > 0;
	// The cards that the filter's value decides on, and how many its group lets in regardless.
	let { inside, outside } = result.matching;
	let kept = 0;
	if (group) {
		const passing = result.passing(groups.filter((other) => other !== group));
		if (given) kept = split(passing).inside.length;
		for (const other of others) exclude(passing, result.index.mask(other), 1);
		({ inside, outside } = split(passing));
		if (given) kept -= inside.length;
	}
	const open = inside.length;
	const byCode = open > outside.length ? countExcept(facet, outside) : count(facet, inside);
	let within: ReturnType<typeof summer> | undefined;
	return (value) => {
		if (!hasEffect({ ...filter, value } as Filter)) return given ? kept : open;
		const hits = Array.isArray(value)
			? (within ??= summer(facet, byCode))(value)
			: (byCode[facet.codeOf(value) ?? -1] ?? 0);
		return filter.not ? open - hits : kept + hits;
	};
}

function printingCounter(result: PrintingResult, filter: Counted): Counter {
	const facet = result.index.facet(result.index.fields.get(filter.field)!);
	const group = groupOf(result, filter);
	const others = group?.filter((other) => other !== filter) ?? [];
	const passing = result.passing(result.groups.filter((other) => other !== group));
	const letIn = others.length ? result.passing([others]) : undefined;
	// The cards that the field's other filters let in regardless, and those that this decides on.
	let [kept, open] = [0, 0];
	const passes = (place: number): number => passing[place];
	const undecided: number[][] = [];
	for (const places of result.index.groups) {
		if (!places.some(passes)) continue;
		const left = places.every(passes) ? places : places.filter(passes);
		if (letIn && left.some((place) => letIn[place])) kept++;
		else open = undecided.push(left);
	}
	const hits = hitCounter(facet, undecided, filter);
	return (value) => {
		if (!hasEffect({ ...filter, value } as Filter)) return letIn ? kept : open;
		return filter.not ? open - hits(value) : kept + hits(value);
	};
}

/** How many of the cards have a value in some printing, or for `not` in every one. */
function hitCounter(facet: Facet, cards: number[][], { op, not: every }: Filter) {
	const { starts, codes, values } = facet;
	const byCode = new Uint32Array(values.length);
	const seen = new Uint32Array(values.length);
	/** A range may take in several of a card's values, so cards with the same ones count together. */
	const kinds = new Map<string, { held: number[]; count: number }>();
	for (const places of cards) {
		const held: number[] = [];
		for (const place of places) {
			for (let at = starts[place]; at < starts[place + 1]; at++) {
				if (!seen[codes[at]]++) held.push(codes[at]);
			}
		}
		for (const code of held) {
			if (!every || seen[code] === places.length) byCode[code]++;
			seen[code] = 0;
		}
		if (op !== 'range') continue;
		const key = String(held);
		if (!kinds.has(key)) kinds.set(key, { held, count: 0 });
		kinds.get(key)!.count++;
	}
	return (value: Filter['value']): number => {
		if (!Array.isArray(value)) return byCode[facet.codeOf(value) ?? -1] ?? 0;
		const within = (code: number): boolean => isWithin(values[code], value);
		let sum = 0;
		for (const { held, count } of kinds.values()) {
			if (every ? held.every(within) : held.some(within)) sum += count;
		}
		return sum;
	};
}

/** By code, how many of the cards at `places` have each value. */
function count(facet: Facet, places: Uint32Array): Uint32Array {
	const { starts, codes } = facet;
	const counts = new Uint32Array(facet.values.length);
	const single = codes.length === starts.length - 1;
	for (let next = 0; next < places.length; next++) {
		const place = places[next];
		if (single) counts[codes[place]]++;
		else for (let at = starts[place]; at < starts[place + 1]; at++) counts[codes[at]]++;
	}
	return counts;
}

/** By code, how many cards have each value. */
export const totals = memo((facet: Facet) =>
	count(
		facet,
		facet.starts.subarray(1).map((_, place) => place),
	),
);

/** Like `count`, of all other cards, which is quicker when they are the most. */
function countExcept(facet: Facet, places: Uint32Array): Uint32Array {
	const all = totals(facet);
	return count(facet, places).map((some, code) => all[code] - some);
}

/** Adds up counts, given by code, over any range of numbers. */
function summer(facet: Facet, byCode: Uint32Array): (bounds: Bounds) => number {
	const { numbers } = facet;
	const sums = [0];
	numbers.forEach((number, at) => sums.push(sums[at] + byCode[facet.codeOf(number)!]));
	const sumWhile = (holds: (number: number) => boolean): number => {
		let low = 0;
		for (let high = numbers.length; low < high;) {
			const middle = (low + high) >> 1;
			if (holds(numbers[middle])) low = middle + 1;
			else high = middle;
		}
		return sums[low];
	};
	return ([low, high]) =>
		Math.max(0, sumWhile((n) => n <= (high ?? n)) - sumWhile((n) => n < (low ?? n)));
}
