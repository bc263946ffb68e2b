import type { Card, MeasureRule, Settings } from '../core/cards/types.ts';
import { SETTINGS } from './cards.ts';

export const RULE_CARDS = 4000;

const FACTIONS = ['Arengard', 'Gath', 'Sylvan'];

/** Every mechanism. A list from `makeList` breaks the first two, as one being built would. */
const RULES: Omit<MeasureRule, 'type'>[] = [
	{ least: '200' },
	{ cards: 'type=Item', least: '2 * copies(type=Unit)' },
	{ cards: 'is:leader', least: '1' },
	{ each: true, most: '4' },
	{ cards: 'type=Unit', each: true, most: 'health + 3' },
	{ cards: 'type=Ability', each: 'owner', most: '50' },
	{ each: 'faction', measure: 'cards', most: '100' },
	{ each: 'keyword', measure: 'sum(gold)', most: '2000' },
	{ cards: 'faction!=leader.faction', measure: 'sum(gold)', most: '2000', total: 'Mercenaries' },
	{ cards: 'type=Item', measure: 'sum(slots)', most: 'leader.health * 200', total: 'Slots' },
	{ measure: 'sum(gold) - once(gold, type=Item)', most: '3000' },
	{ measure: 'values(faction)', most: '3' },
	{ measure: 'span(power)', most: '5' },
	{ measure: 'sum(mana)', most: '200 + 10 * floor(max(copies, leader.mana) / 5)' },
	{ cards: 'text:"ends the game"', most: '0' },
	{ cards: 'gold>15 or power>6', most: '0' },
	{ cards: 'type=Unit -has:faction', most: '0' },
	{ cards: 'type=Unit -range:1..4', most: '0' },
	{ cards: 'movement>leader.movement', most: '100' },
	{ cards: '-keyword within leader.keyword', most: '200' },
	{ cards: 'faction!=(leader.faction or held(type=Item).faction) has:faction', most: '100' },
	{ cards: 'type=Ability owner!=leader.name', most: '60' },
	{ when: { cards: 'type=Item', copies: 2 }, cards: 'keyword=Poison', most: '80' },
	{ unless: { cards: 'type=Unit' }, cards: 'type=Ability', most: '0' },
	...FACTIONS.flatMap((faction) => [
		{ cards: `type=Unit faction=${faction}`, measure: 'sum(power)', most: '500' },
		{ when: { cards: `faction=${faction}` }, cards: `faction=${faction}`, each: true, most: '5' },
	]),
];

export const NO_RULES: Settings = {
	...SETTINGS,
	formats: [],
	startFormat: null,
	budget: null,
	rules: [],
};

export const THIRTY_RULES: Settings = {
	...NO_RULES,
	sameCard: ['name'],
	derived: [
		{
			key: 'keyword',
			label: 'Keyword',
			from: ['text'],
			words: ['Armor', 'Cleave', 'Poison', 'Stealth'],
		},
	],
	rules: RULES.map((rule) => ({ type: 'measure', ...rule })),
};

/** The nth list of so many different cards, with one hero. */
export function makeList(cards: Card[], nth: number, length: number): Card[] {
	const [heroes, others] = [true, false].map((wanted) =>
		cards.filter(({ type }) => (type === 'Hero') === wanted),
	);
	const followers = Array.from(
		{ length: length - 1 },
		(_, place) => others[(nth * 101 + place * 13) % others.length],
	);
	return [heroes[nth % heroes.length], ...followers];
}
