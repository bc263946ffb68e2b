import { expect, it } from 'vitest';
import { slugFor } from './slug.ts';

it.each([
	['Star Race', [], 'cards'],
	['Star Race', ['demo'], 'cards'],
	['Kaar’thul: Über Set!', ['cards'], 'kaarthul-uber-set'],
	['Star Race', ['star-race', 'star-race-2'], 'star-race-3'],
	['Demo', ['cards'], 'demo-2'],
	['将棋', ['cards'], 'cards-2'],
	['a'.repeat(99), ['cards'], 'a'.repeat(50)],
])('gives “%s” beside %j the slug %s', (title, existing, slug) => {
	expect(
		slugFor(
			title,
			existing.map((database) => ({ database })),
		),
	).toBe(slug);
});
