import { expect, it } from 'vitest';
import { marksOf } from './marks.ts';

const fields = ['name', 'type'].map((key) => ({ key, label: key, type: 'text' }));
const cards = ['Hero', 'Unit', 'Token'].map((type) => ({ id: type, name: type, type }));

it('marks a card that may lead in one format only, and only by choice', () => {
	const formats = ['duel', 'siege'].map((key) => ({ key, label: key, budget: null }));
	const general = { key: 'general', label: 'General', cards: 'type=Hero', leads: true };
	const sections = [{ ...general, byChoice: true, formats: ['siege'] }];
	expect(marksOf(cards, { fields, formats, sections, unlisted: 'type=Token' })).toBe('102');
});

it('sends nothing for a game that has neither leaders nor unlisted cards', () => {
	expect(marksOf(cards, { fields, unlisted: ' ' })).toBeUndefined();
});
