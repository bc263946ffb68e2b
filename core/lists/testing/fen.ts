import type { Settings } from '../../cards/types.ts';
import type { ReadList } from '../types.ts';
import { makeCards, SETTINGS } from './cards.ts';

/** A game with sets, reprints and two-part names. */
export const FEN = makeCards(
	...(
		[
			['Ebb', 'Spell', 'FEN', 22, 1],
			['Ebb // Surge', 'Spell', 'FEN', 23, 2],
			['Night Courier // Last Letter', 'Unit', 'FEN', 30, 3],
			['Marsh Knight', 'Unit', 'FEN', 90, 3],
			['Marsh Knight', 'Unit', 'FEN', 286, 3],
			['Marsh Knight', 'Unit', 'OAK', 12, 3],
			['Reed Archer', 'Unit', 'FEN', 41, 2],
			['Bog Witch', 'Unit', 'OAK', 7, 4],
			['The Old Oak', 'Unit', 'OAK', 8, 10],
			['Orin', 'Hero', 'OAK', 1, null],
			['Mira, Fen Warden', 'Hero', 'FEN', 2, null],
		] as const
	).map(([name, type, set, number, gold]) => ({ name, type, set, number, gold })),
);

export const PLAIN: Settings = {
	...SETTINGS,
	fields: [
		{ key: 'name', label: 'Name', type: 'text' },
		{ key: 'type', label: 'Type', type: 'choice' },
		{ key: 'set', label: 'Set', type: 'choice' },
		{ key: 'number', label: 'Number', type: 'number' },
		{ key: 'gold', label: 'Gold', type: 'number' },
	],
};

/** No label is one of the words that other builders use. */
export const SECTIONED: Settings = {
	...PLAIN,
	sections: [
		{ key: 'chief', label: 'Chief', cards: 'type=Hero', byChoice: true, leads: true, most: '2' },
		{ key: 'host', label: 'Host', least: '10' },
		{
			key: 'side',
			label: 'Bench',
			aliases: ['Spares'],
			byChoice: true,
			uncounted: true,
			most: '4',
		},
		{ key: 'ideas', label: 'Ideas', byChoice: true, uncounted: true, unseen: true },
	],
};

/** `2 Marsh Knight 286 > side`: with a number where the name is shared, and a section if there is one. */
export function brief({ entries }: Pick<ReadList, 'entries'>): string[] {
	return entries.map(({ id, name, quantity, section }) => {
		const printing = name === 'Marsh Knight' && FEN.find((card) => card.id === id)?.number;
		return [quantity, name, printing, section && `> ${section}`].filter(Boolean).join(' ');
	});
}
