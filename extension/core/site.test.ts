import { expect, it } from 'vitest';
import { cardCalled } from './site.ts';

it('prefers a name to a former name, and that to an id', () => {
	const cards = [
		{ id: 'ogres-club', name: 'Maul' },
		{ id: 'b', name: 'Cudgel', _aliases: ['Ogre’s Club'] },
		{ id: 'c', name: 'Ogre’s Club' },
		{ id: 'd', name: 'Ogres-Club' },
	];
	const found = [4, 3, 2, 1, 0].map((count) => cardCalled('Ogres-Club', cards.slice(0, count))?.id);
	expect(found).toEqual(['d', 'c', 'b', 'ogres-club', undefined]);
});
