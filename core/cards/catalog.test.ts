import { expect, it } from 'vitest';
import { card, database } from '../testing/cards.ts';
import { Catalog } from './catalog.ts';
import { finish } from '../shared/steps.ts';

it('prepares many cards in steps: in order, by id, and with namesakes told apart', () => {
	const names = Array.from({ length: 1200 }, (_, n) => `Card ${n}`);
	const cards = names.map((name, n) => card(name, { id: `c${n}`, gold: 1 }));
	cards.push(card('Card 0', { id: 'twin', gold: 2 }));
	expect([...Catalog.prepare(database(cards))].length).toBeGreaterThan(3);
	const catalog = finish(Catalog.prepare(database(cards)));
	expect(catalog.cards.map(({ name }) => name)).toEqual(['Card 0', ...names]);
	expect(['twin', 'c1199'].map((id) => catalog.label(catalog.get(id)))).toEqual([
		'Card 0 (Gold 2)',
		'Card 1199',
	]);
});
