import { expect, it } from 'vitest';
import { excerpt, splitMatches } from './highlight.ts';

it('marks a phrase that runs over a line break, and keeps the break', () => {
	expect(splitMatches('Armor 1.\nCleave 2', ['1. cleave'])).toEqual(['Armor ', '1.\nCleave', ' 2']);
});

it('marks the first three matches of an excerpt, and loses no text after them', () => {
	expect(excerpt('a-a-a-a-a', ['a'])).toEqual(['', 'a', '-', 'a', '-', 'a', '-a-a']);
	expect(excerpt('a-a', ['a'])).toEqual(['', 'a', '-', 'a', '']);
});
