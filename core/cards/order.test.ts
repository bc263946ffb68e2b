import { afterEach, expect, it } from 'vitest';
import { setTranslations } from '../shared/i18n.ts';
import { byName, compareText, compareValues } from './order.ts';

const speak = (locale) => setTranslations({ locale, strings: {}, plurals: {} });
afterEach(() => speak('en'));

it('sorts alphabetically whatever the case or accent, with numbers in order', () => {
	const sorted = ['archer', 'Bolt 2', 'Bolt 10', 'Élan', 'Zealot'];
	expect(sorted.toReversed().sort(compareText)).toEqual(sorted);
});

it('does not count a leading quotation mark', () => {
	const sorted = ['Axe', '« Bonjour »', 'Grunt', '"Hold the line!"', '‘Tis true', '„Zack“', 'Zed'];
	expect(sorted.toReversed().sort(compareText)).toEqual(sorted);
});

it('follows a change of language', () => {
	expect(['Zon', 'Älg'].sort(compareText)).toEqual(['Älg', 'Zon']);
	speak('sv_SE');
	expect(['Älg', 'Zon'].sort(compareText)).toEqual(['Zon', 'Älg']);
});

it('orders namesakes by id', () => {
	const cards = ['b Ogre', 'z Imp', 'a Ogre'].map((text) => ({ id: text[0], name: text.slice(2) }));
	expect(cards.sort(byName).map(({ id }) => id)).toEqual(['z', 'a', 'b']);
});

it('puts numbers, then words, then null, in either direction', () => {
	const sorted = (way) => [10, 'X', 2, null, 'A', 0, 9].sort((a, b) => compareValues(a, b, way));
	expect(sorted(1)).toEqual([0, 2, 9, 10, 'A', 'X', null]);
	expect(sorted(-1)).toEqual([10, 9, 2, 0, 'X', 'A', null]);
	expect(compareValues(null, null)).toBeCloseTo(0);
});
