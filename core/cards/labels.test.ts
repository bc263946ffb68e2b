import { describe, expect, it } from 'vitest';
import { makeCards, SETTINGS } from '../lists/testing/cards.ts';
import { distinguishers, fullName } from './labels.ts';

function labels(cards, settings = SETTINGS) {
	const made = makeCards(...cards.map((card) => ({ name: 'Snatch', ...card })));
	const told = distinguishers(made, settings);
	return made.map(({ id }) => told.get(id));
}

describe('distinguishers', () => {
	it('labels namesakes and no other card', () => {
		const cards = [{ color: 'Red' }, { name: 'SNÁTCH', color: 'Blue' }, { name: 'Grunt' }];
		expect(labels(cards)).toEqual(['Red', 'Blue', undefined]);
	});

	it('prefers a short word to a number or a sentence', () => {
		const cards = [
			{ text: 'Draw two cards.', gold: 1, color: 'Red' },
			{ text: 'Draw one card.', gold: 2, color: 'Yellow' },
		];
		expect(labels(cards)).toEqual(['Red', 'Yellow']);
	});

	it('says which field a number or a null belongs to', () => {
		expect(labels([{ gold: 0 }, { gold: 'X' }, {}])).toEqual(['Gold 0', 'Gold X', 'Gold N']);
	});

	it('keeps to the field that serves the most namesakes', () => {
		const cards = [
			{ type: 'A', color: 'Yellow' },
			{ type: 'B', color: 'Purple' },
			...['Bolt', 'Ward'].flatMap((name) => ['Red', 'Blue'].map((color) => ({ name, color }))),
		];
		expect(labels(cards).slice(0, 2)).toEqual(['Yellow', 'Purple']);
	});

	it('uses a second field only where one is not enough', () => {
		const cards = [
			{ color: 'Red', gold: 1 },
			{ color: 'Red', gold: 2 },
			{ color: 'Blue', gold: 1 },
		];
		expect(labels(cards)).toEqual(['Red, Gold 1', 'Red, Gold 2', 'Blue, Gold 1']);
	});

	it('falls back on the id, for the twins alone', () => {
		expect(labels([{}, {}])).toEqual(['c0', 'c1']);
		const cards = [{ color: 'Red' }, { color: 'red' }, { color: 'Blue' }];
		expect(labels(cards)).toEqual(['Red, c0', 'red, c1', 'Blue']);
	});

	it('never uses a long text, or the id column while another will do', () => {
		expect(labels([{ text: 'a'.repeat(41) }, { text: 'b' }])).toEqual(['c0', 'c1']);
		const cards = [
			{ text: 'a', color: 'Red' },
			{ text: 'b', color: 'Blue' },
		];
		expect(labels(cards, { ...SETTINGS, idField: 'text' })).toEqual(['Red', 'Blue']);
	});

	it('tells 30,000 cards of one name apart', () => {
		const cards = Array.from({ length: 30000 }, (_, n) => ({ gold: n % 100 }));
		expect(new Set(labels(cards)).size).toBe(30000);
	});
});

it('puts a distinguisher in brackets after the name', () => {
	expect(fullName({ name: 'Snatch' }, 'Red')).toBe('Snatch (Red)');
	expect(fullName({ name: 'Snatch' })).toBe('Snatch');
});
