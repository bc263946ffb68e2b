import { PRESETS } from '../../presets/index.ts';
import { Catalog } from '../cards/catalog.ts';
import type { Card, Database, Settings } from '../cards/types.ts';

export const SETTINGS = PRESETS['legacys-allure'];

/** A Legacy's Allure card that is null wherever `values` is silent. */
export function card(name: string, values: Partial<Card> = {}): Card {
	const blank = Object.fromEntries(SETTINGS.fields.map(({ key }) => [key, null]));
	return { ...blank, id: name.toLowerCase().replace(/\W+/g, '-'), name, ...values };
}

export function database(
	cards: Card[],
	settings: Partial<Settings> = {},
	revision = 'r1',
): Database {
	const all = { ...SETTINGS, ...settings };
	const columns = ['id', ...all.fields.map(({ key }) => key)];
	const published = '2026-01-01T00:00:00Z';
	return {
		manifest: {
			format: 1,
			database: 'cards',
			revision,
			published,
			count: cards.length,
			settings: all,
			columns,
		},
		cards,
	};
}

export const catalog = (cards: Card[], settings: Partial<Settings> = {}) =>
	new Catalog(database(cards, settings));
