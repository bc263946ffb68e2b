import fc from 'fast-check';
import { expect, it } from 'vitest';
import { card } from '../../testing/cards.ts';
import { spendTheRest } from './spend.ts';
import {
	completes,
	copiesOf,
	faults,
	games,
	heroGames,
	richGames,
	situation,
} from './testing/referee.ts';
import { CARD_TESTS } from './testing/glossary.ts';

const FREE_FORM = { settings: { rules: [] } };
const many = (length, values) => Array.from({ length }, (_, n) => card(`Card ${n}`, values(n)));
const priced = (...costs) => many(costs.length, (n) => ({ gold: costs[n] }));
const total = (way) => copiesOf(way).reduce((sum, { gold }) => sum + gold, 0);
const text = (way) =>
	way
		.map(({ card, quantity }) => `${quantity} ${card.name}`)
		.sort()
		.join();

function spend(...how) {
	const work = spendTheRest(...how);
	for (let pauses = 0; ; pauses++) {
		const step = work.next();
		if (step.done) return { ...step.value, pauses };
	}
}

function everyAddition({ lines, limits }, cards) {
	return cards.reduce(
		(all, card) => {
			const held = lines.find((line) => line.card === card)?.quantity ?? 0;
			const counts = [0, 1, 2, 3].filter((count) => !count || held + count <= limits.get(card.id));
			return all.flatMap((added) => counts.map((count) => [...added, ...Array(count).fill(card)]));
		},
		[[]],
	);
}

it('agrees with trying every army', () => {
	const seen = { found: 0, none: 0, spent: 0 };
	const property = fc.property(fc.oneof(games, games, heroGames), ({ situation, cards }) => {
		const legal = everyAddition(situation, cards).filter((added) => completes(situation, added));
		const { verdict, ways } = spend(situation, cards);
		expect(verdict).toBe(!legal.length ? 'none' : legal[0].length ? 'found' : 'spent');
		expect(ways.length > 0).toBe(verdict === 'found');
		for (const way of ways) expect(completes(situation, copiesOf(way))).toBe(true);
		expect(new Set(ways.map(text)).size).toBe(ways.length);
		seen[verdict]++;
	});
	fc.assert(property, { seed: 4, numRuns: 1500 });
	expect(Math.min(...Object.values(seen))).toBeGreaterThan(50);
});

/** Up to three more copies of each card, and two in all in sections that only the player fills. */
function* someAdditions(situation, cards) {
	const placings = situation.settings.sections
		.filter(({ byChoice, formats }) => byChoice && !formats)
		.flatMap(({ key, cards: admits = '' }) =>
			cards.filter(CARD_TESTS[admits]).map((card) => ({ ...card, _chosen: key })),
		);
	const pairs = placings.flatMap((one, at) => [
		[one],
		...placings.slice(at).map((other) => [one, other]),
	]);
	for (const added of everyAddition({ ...situation, lines: [] }, cards)) {
		for (const placed of added.length > 2 ? [[]] : [[], ...pairs]) yield [...added, ...placed];
	}
}

it('is sound under every mechanism, is right when it is certain, and seldom misses a way', () => {
	const seen = { found: 0, none: 0, spent: 0, beyond: 0, missed: 0 };
	const property = fc.property(richGames, ({ situation: held, cards }) => {
		// With fewer cards in the list and more in its kingdom, more games can be finished.
		const limits = new Map(cards.map(({ id }, at) => [id, at < 4 ? 3 : 0]));
		const situation = { ...held, lines: held.lines.slice(0, 2), limits };
		const { verdict, ways } = spend(situation, cards);
		seen[verdict]++;
		expect(verdict === 'spent').toBe(completes(situation, []));
		for (const way of ways) expect(completes(situation, copiesOf(way))).toBe(true);
		if (verdict === 'found' || verdict === 'spent') return;
		const isLegal = (added) => !faults(situation, [...copiesOf(situation.lines), ...added]).size;
		const exists = someAdditions(situation, cards).some(
			(added) => isLegal(added) && completes(situation, added),
		);
		if (verdict === 'none') expect(exists).toBe(false);
		else if (exists) seen.missed++;
	});
	fc.assert(property, { seed: 4, numRuns: 300 });
	expect(Math.min(seen.found, seen.none, seen.spent, seen.beyond)).toBeGreaterThan(5);
	expect(seen.missed).toBeLessThan(seen.found / 20);
});

it('finds each of a few ways once, then no others', () => {
	const how = [situation([], { ...FREE_FORM, budget: 12 }), priced(2, 3)];
	const { ways } = spend(...how);
	expect(ways.map(text).sort()).toEqual(['2 Card 1,3 Card 0', '4 Card 1', '6 Card 0']);
	expect(spend(...how, ways)).toMatchObject({ verdict: 'found', ways: [] });
});

it('makes whole armies that share no card out of 30,000, pausing often', () => {
	const cards = many(30_000, (n) => ({
		type: n % 50 ? 'Unit' : 'Hero',
		gold: n % 50 ? n % 16 : null,
		faction: ['Arengard', 'Gath', 'Sylvan'][n % 3],
	}));
	const first = spend(situation([]), cards);
	const ways = [...first.ways, ...spend(situation([]), cards, first.ways).ways];
	expect(ways.map(total)).toEqual([80, 80, 80, 80, 80, 80]);
	for (const way of ways) {
		expect(
			copiesOf(way)
				.filter(({ gold }) => !gold)
				.map(({ type }) => type),
		).toEqual(['Hero']);
		expect(new Set(way.map(({ card }) => card.faction)).size).toBe(1);
	}
	expect(new Set(ways.flat().map(({ card }) => card)).size).toBe(ways.flat().length);
	expect(first.pauses).toBeGreaterThan(100);
});

it('is sure that even costs make no odd sum, however many there are', () => {
	const cards = many(30_000, (n) => ({ gold: 2 * n + 2 }));
	expect(spend(situation([], { ...FREE_FORM, budget: 99_999 }), cards).verdict).toBe('none');
});

it('does not call a search that it gave up a proof', () => {
	// Nine cards cost at most 990, and ten at least 1,000.
	const how = [
		situation([], { ...FREE_FORM, budget: 995 }),
		many(11, (n) => ({ gold: 100 + n })),
		[],
	];
	expect(spend(...how, 50).verdict).toBe('gave-up');
	expect(spend(...how).verdict).toBe('none');
});

it('meets a budget as the counter rounds it', () => {
	const ways = (budget, ...costs) =>
		spend(situation([], { ...FREE_FORM, budget }), priced(...costs)).ways.map(text);
	expect(ways(0.3, 0.1)).toEqual(['3 Card 0']);
	expect(ways(1, 1 / 3)).toEqual(['3 Card 0']);
});

it('counts cards where there is no cost, within the copies allowed', () => {
	const settings = { costField: null, rules: [{ type: 'copies', amount: 2, where: [] }] };
	const cards = many(30, () => ({}));
	const [way] = spend(situation([], { settings, budget: 60 }), cards).ways;
	expect(way.map(({ quantity }) => quantity)).toEqual(Array(30).fill(2));
	expect(spend(situation([], { settings, budget: 61 }), cards).verdict).toBe('none');
	expect(spend(situation([], { settings, budget: null }), cards).verdict).toBe('spent');
});
