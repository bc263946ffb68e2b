import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { card, SETTINGS } from '../../testing/cards.ts';
import { chanceOf } from './odds.ts';
import { draw, pilesOf } from './pile.ts';

describe('the odds', () => {
	it('agree with looking at every hand of a small pile', () => {
		const ones = (bits) => bits.toString(2).replaceAll('0', '').length;
		const size = 8;
		const hands = Array.from({ length: 2 ** size }, (_, bits) => bits);
		for (let drawn = 0; drawn <= size; drawn++) {
			const dealt = hands.filter((hand) => ones(hand) === drawn);
			for (let wanted = 0; wanted <= size; wanted++) {
				for (const least of [1, 2, 3, 8]) {
					const good = dealt.filter((hand) => ones(hand % 2 ** wanted) >= least);
					expect(chanceOf({ size, wanted, least, drawn })).toBeCloseTo(
						good.length / dealt.length,
						12,
					);
				}
			}
		}
	});

	it('agree with whole-number arithmetic on large piles, and are certain only where it is', () => {
		function choose(n, k) {
			let ways = 1n;
			for (let step = 0; step < k; step++) ways = (ways * BigInt(n - step)) / BigInt(step + 1);
			return ways;
		}
		const upTo = (max) => fc.integer({ min: 1, max });
		const questions = upTo(2000).chain((size) =>
			fc.record({ size: fc.constant(size), wanted: upTo(size), drawn: upTo(size), least: upTo(9) }),
		);
		const property = fc.property(questions, (question) => {
			const { size, wanted, drawn, least } = question;
			const all = choose(size, drawn);
			let good = all;
			for (let hits = 0; hits < least && hits <= drawn; hits++) {
				good -= choose(wanted, hits) * choose(size - wanted, drawn - hits);
			}
			const chance = chanceOf(question);
			expect(chance).toBeCloseTo(Number((good * 10n ** 15n) / all) / 1e15, 9);
			expect([chance === 0, chance === 1]).toEqual([good === 0n, good === all]);
		});
		fc.assert(property, { seed: 4, numRuns: 150 });
	});

	it('stop at the last card', () => {
		expect(chanceOf({ size: 5, wanted: 1, least: 2, drawn: 9 })).toBe(0);
	});
});

describe('a pile', () => {
	const [HERO, GRUNT, ARCHER] = ['Hero', 'Unit', 'Unit'].map((type, n) => card(`c${n}`, { type }));
	const sections = [
		{ key: 'hero', label: 'Hero', cards: 'type:Hero' },
		{ key: 'deck', label: 'Deck', hand: 7 },
		{ key: 'side', label: 'Side', byChoice: true },
		{ key: 'extra', label: 'Extra', byChoice: true, hand: 2 },
	];
	const piles = pilesOf({
		settings: { ...SETTINGS, sections },
		formatKey: null,
		lines: [
			{ card: HERO, quantity: 1 },
			{ card: GRUNT, quantity: 3 },
			{ card: ARCHER, quantity: 1 },
			{ card: ARCHER, quantity: 5, section: 'side' },
		],
	});

	it('is a shuffled section with cards in it', () => {
		expect(piles).toMatchObject([{ section: { key: 'deck' }, size: 4, hand: 4 }]);
	});

	it('deals each copy once, with the same chance at every place', () => {
		const places = [0, 0, 0, 0];
		// Every way that three draws from four cards can fall; the last card is forced.
		for (let way = 0; way < 24; way++) {
			const rolls = [(way % 4) / 4, (Math.floor(way / 4) % 3) / 3, Math.floor(way / 12) / 2, 0];
			const random = () => rolls.shift() + 0.01;
			const hand = draw(piles[0], draw(piles[0], [], 2, random), 9, random);
			expect(hand.map(({ id }) => id).sort()).toEqual(['c1', 'c1', 'c1', 'c2']);
			places[hand.indexOf(ARCHER)]++;
		}
		expect(places).toEqual([6, 6, 6, 6]);
	});
});
