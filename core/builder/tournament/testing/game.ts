import { card, catalog } from '../../../testing/cards.ts';
import { encodeShare } from '../../link/army.ts';

export const CARDS = [
	card('Anwyn', { type: 'Hero', faction: 'Sylvan' }),
	card('Argog', { type: 'Hero', faction: 'Gath' }),
	card('Cleave', { type: 'Ability', faction: 'Gath', owner: 'Argog', gold: 2 }),
	card('Dryad', { type: 'Unit', faction: 'Sylvan', gold: 3 }),
	card('Grunt', { type: 'Unit', faction: 'Gath', gold: 2 }),
	card('Knight', { type: 'Unit', faction: 'Arengard', gold: 8 }),
	card('Sword', { type: 'Item', gold: 1 }),
	card('Troll', { type: 'Unit', faction: 'Gath', gold: 60 }),
];

export const GAME = catalog(CARDS);

/** From such as `{ Grunt: 2 }`. Each claims to cost nothing. */
export const entriesOf = (copies) =>
	Object.entries(copies).map(([name, quantity]) => ({
		id: name.toLowerCase(),
		name,
		quantity,
		values: { gold: 0 },
	}));

export const linkTo = (copies, more = {}) =>
	`https://game.test/?page_id=5#army=${encodeShare({ database: 'cards', name: '', formatKey: null, entries: entriesOf(copies), ...more })}`;
