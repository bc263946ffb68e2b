import fc from 'fast-check';
import { expect, it } from 'vitest';
import { card, catalog, SETTINGS } from '../testing/cards.ts';
import { CardIndex } from './card-index.ts';
import { counter } from './counts.ts';
import { PrintingIndex } from './printings.ts';
import { readQuery } from './query.ts';
import { writeQuery } from './write-query.ts';

const FIELDS = [...SETTINGS.fields, { key: 'tags', label: 'Tags', type: 'list' }];
const VALUES = {
	gold: [null, -1, 0, 1, 2.5, 'X'],
	faction: [null, 'Gath', 'Sylvan', 'N', 'Null', 'Red "Hand"'],
	tags: [null, 'elf', 'orc'],
};
const ENDS = [null, -1, 0, 2, 3];
const RANGES = ENDS.flatMap((low) => ENDS.map((high) => [low, high]));

const word = fc.string({ unit: fc.constantFrom('a', 'b', ':', '-'), minLength: 1, maxLength: 3 });
const values = fc.record({
	text: fc.option(word),
	gold: fc.constantFrom(...VALUES.gold),
	faction: fc.constantFrom(...VALUES.faction),
	tags: fc.constantFrom(null, ['elf'], ['orc'], ['elf', 'orc']),
	allowed: fc.constantFrom(1, 1, 1, 0),
});
const cards = fc.array(
	fc.tuple(word, values).map((parts) => card(...parts)),
	{ minLength: 10, maxLength: 40 },
);
const kind = (field, op, value) =>
	fc.record({ value, not: fc.boolean() }).map((rest) => ({ field, op, ...rest }));
const filters = fc.array(
	fc.oneof(
		...Object.entries(VALUES).map(([key, all]) => kind(key, 'is', fc.constantFrom('', ...all))),
		kind('gold', 'range', fc.constantFrom(...RANGES)),
		...['name', 'text', '*'].map((key) => kind(key, 'contains', word)),
	),
	{ maxLength: 5 },
);

function hits(one, { field, op, value }) {
	const held = field === '*' ? [one.name, one.text] : [one[field]].flat();
	if (op === 'is') return held.includes(value);
	if (op === 'contains') return held.some((text) => text?.includes(value));
	const [low, high] = value;
	return typeof held[0] === 'number' && held[0] >= (low ?? -9) && held[0] <= (high ?? 9);
}

function naive(all, chosen) {
	const set = chosen.filter(({ value }) => value !== '' && String(value) !== ',');
	const passes = (one, filter) => {
		if (filter.not || filter.field === '*') return hits(one, filter) !== !!filter.not;
		return set.some((other) => !other.not && other.field === filter.field && hits(one, other));
	};
	return all.filter((one) => set.every((filter) => passes(one, filter)));
}

it('gives the cards of a naive filter, search after search', () => {
	fc.assert(
		fc.property(cards, fc.array(filters, { minLength: 4 }), (all, searches) => {
			const index = new CardIndex(all, FIELDS);
			for (const chosen of searches) expect(index.search(chosen)).toEqual(naive(all, chosen));
		}),
		{ seed: 7, numRuns: 200 },
	);
});

it('counts for each option the cards that choosing it gives', () => {
	fc.assert(
		fc.property(cards, filters, (all, chosen) => {
			const allowed = Uint8Array.from(all, (one) => one.allowed);
			const result = new CardIndex(all, FIELDS).run(chosen, allowed);
			const pool = all.filter((one) => one.allowed);
			expect(result.cards).toEqual(naive(pool, chosen));
			for (const filter of chosen.filter(({ op }) => op !== 'contains')) {
				const options = filter.op === 'range' ? RANGES : ['', 'absent', ...VALUES[filter.field]];
				const choose = (value) => chosen.map((one) => (one === filter ? { ...one, value } : one));
				expect(options.map(counter(result, filter))).toEqual(
					options.map((value) => naive(pool, choose(value)).length),
				);
			}
		}),
		{ seed: 11, numRuns: 600 },
	);
});

it('finds the same cards through a link, even one read before the cards arrive', () => {
	const index = new CardIndex([], FIELDS);
	fc.assert(
		fc.property(cards, filters, fc.array(word, { maxLength: 1 }), (all, chosen, words) => {
			const link = writeQuery(chosen, words, 'N');
			const read = readQuery(link, { index, offered: FIELDS, nullLabel: 'N', literal: true });
			const join = (some, plain) => [
				...some,
				...plain.map((value) => ({ field: '*', op: 'contains', value })),
			];
			expect(naive(all, join(read.filters, read.words))).toEqual(naive(all, join(chosen, words)));
		}),
		{ seed: 3, numRuns: 500 },
	);
});

it('sorts numbers as numbers, with blanks last either way', () => {
	const index = new CardIndex(
		[10, 2, null, 9].map((gold) => card(`c${gold}`, { gold })),
		FIELDS,
	);
	const sorted = (direction) =>
		index.run([], undefined, { field: 'gold', direction }).cards.map(({ gold }) => gold);
	expect(sorted(1)).toEqual([2, 9, 10, null]);
	expect(sorted(-1)).toEqual([10, 9, 2, null]);
});

it('finds and counts a card once, however many of its printings match', () => {
	const firsts = (some) =>
		some.filter((one, at) => some.findIndex(({ name }) => name === one.name) === at);
	fc.assert(
		fc.property(cards, filters, (printed, chosen) => {
			const index = new PrintingIndex(catalog(printed, { fields: FIELDS, sameCard: ['name'] }));
			const allowed = index.cards.filter((one) => one.allowed);
			const result = index.run(
				chosen,
				Uint8Array.from(index.cards, (one) => one.allowed),
			);
			expect(index.size).toBe(firsts(printed).length);
			expect(result.cards).toEqual(firsts(naive(allowed, chosen)));
			for (const filter of chosen.filter(({ op }) => op !== 'contains')) {
				const count = counter(result, filter);
				for (const value of filter.op === 'range' ? RANGES : ['', ...VALUES[filter.field]]) {
					const changed = chosen.map((other) => (other === filter ? { ...filter, value } : other));
					expect(count(value)).toBe(firsts(naive(allowed, changed)).length);
				}
			}
		}),
		{ seed: 15, numRuns: 300 },
	);
});
