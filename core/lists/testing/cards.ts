import type { Card, Field, Settings, Value } from '../../cards/types.ts';

export const SETTINGS: Settings = {
	format: 1,
	title: 'Test',
	fields: [
		{ key: 'name', label: 'Name', type: 'text' },
		{ key: 'text', label: 'Text', type: 'text' },
		{ key: 'gold', label: 'Gold', type: 'number' },
		{ key: 'type', label: 'Type', type: 'choice', options: ['Hero', 'Unit', 'Ability', 'Item'] },
		{ key: 'color', label: 'Color', type: 'choice' },
	] satisfies Field[],
	costField: 'gold',
	nullLabel: 'N',
	budget: 80,
	imagePattern: '',
};

/** Cards with the ids c0, c1 and so on, from names or from the values that matter to a test. */
export function makeCards(...cards: (string | Record<string, Value>)[]): Card[] {
	return cards.map((card, place) => ({
		id: `c${place}`,
		name: '',
		text: null,
		gold: null,
		type: null,
		color: null,
		...(typeof card === 'string' ? { name: card } : card),
	}));
}
