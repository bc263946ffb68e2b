import { expect, it } from 'vitest';
import { CardIndex } from '../search/card-index.ts';
import { findTokens } from './find-tokens.ts';
import { inWords } from './symbols.ts';

const SYMBOLS = [
	{ token: '{r}', word: 'resource' },
	{ token: '[credit]', word: 'credit' },
	{ token: '$', word: 'gold' },
	{ token: '$$', word: 'fortune' },
];

it.each([
	['Pay {r}{r}: gain 2[credit].', 'Pay resource resource: gain 2 credit.'],
	['({r})x {r}x', '(resource)x resource x'],
	['$$ or $', 'fortune or gold'],
	['{R} [c] credit', '{R} [c] credit'],
])('says %s in words', (text, said) => expect(inWords(text, SYMBOLS)).toBe(said));

it('leaves a text alone where there are no symbols', () => {
	expect([inWords('{r}'), inWords('{r}', [])]).toEqual(['{r}', '{r}']);
});

it('finds a symbol by its token and by its word', () => {
	const cards = [{ text: 'Pay 2{r}.' }, { text: 'Rest.' }];
	const index = new CardIndex(cards, [{ key: 'text', type: 'text' }], undefined, SYMBOLS);
	for (const value of ['2{r}', 'Resource']) {
		expect(index.search([{ field: 'text', op: 'contains', value }])).toEqual([cards[0]]);
	}
});

const find = (texts, known?) =>
	findTokens(
		texts.map((text) => ({ name: '[Promo]', text })),
		[{ key: 'name' }, { key: 'text', markup: 'markdown' }],
		known,
	);

it('counts the cards that have each token, with an example', () => {
	const long = 'When this leaves the field of battle for good, you gain **2[credit]**.';
	expect(find([long, '{r}{r}', '[ACTION MODIFIER] {r} :t:', null], [':t:'])).toMatchObject([
		{ token: '{r}', count: 2, example: '{r}{r}' },
		{ token: '[credit]', count: 1, example: '…battle for good, you gain 2[credit].' },
		{ token: '[ACTION MODIFIER]', count: 1 },
		{ token: ':t:', count: 1 },
	]);
});

it.each([
	'See [rules](https://example.com/rules) and ![art](/a.png "Art").',
	'See [rules][1].\n\n[1]: https://example.com',
	'Burn it [not in combat]. [This card is banned in all formats] [Errata, 2004.]',
	'{This vampire} rolls on [[Weather]] or [[2d6]].',
	'[ ] {} [',
])('finds no token in %s', (text) => expect(find([text])).toEqual([]));

it('takes a phrase that many cards share for a token', () => {
	expect(find(Array(5).fill('[free action]: Draw.'))).toMatchObject([{ token: '[free action]' }]);
});
