import { expect, it } from 'vitest';
import { layoutOf } from '../../rules/layout.ts';
import { card, catalog } from '../../testing/cards.ts';
import { toEntry } from '../army/army.ts';
import { toRoster } from '../army/roster.ts';
import { publicList } from './published.ts';

it('sends what tells a card from its namesakes, though they are not in the list', () => {
	const [red, blue] = ['Red', 'Blue'].map((faction) => card('Snatch', { id: faction, faction }));
	const wolf = card('Wolf');
	const game = catalog([red, blue, wolf]);
	const { lines } = toRoster([toEntry(red, 1), toEntry(wolf, 1)], game);
	const { entries } = publicList(lines, layoutOf(game.settings, null), null);
	expect(entries.map(({ mark }) => mark)).toEqual(['Red', undefined]);
});
