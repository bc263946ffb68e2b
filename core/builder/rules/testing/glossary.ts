/**
 * Texts in the rule language, each with its meaning in plain code, so that the referee needs no
 * parser. A copy is a card with `_in`, its section, and `_leads`; a list has one item a copy.
 */

export const items = (value) =>
	[value ?? []].flat().map((item) => String(item).toLowerCase().replace('é', 'e'));
export const numbers = (copies, key) =>
	copies.map((copy) => copy[key]).filter((value) => typeof value === 'number');
export const sum = (values) => values.reduce((all, value) => all + Math.round(value * 10), 0) / 10;

const leaders = (list) => list.filter((copy) => copy._leads);
const values = (copies, key) => copies.flatMap((copy) => items(copy[key]));
const shares = (value, others) => items(value).some((item) => others.includes(item));
const is =
	(key, ...wanted) =>
	(copy) =>
		shares(copy[key], wanted);
const number = (key, test) => (copy, list) => numbers([copy], key).some((own) => test(own, list));
const largest = (copies, key) => numbers(copies, key).sort((a, b) => b - a)[0] ?? NaN;
const smallest = (copies, key) => numbers(copies, key).sort((a, b) => a - b)[0] ?? NaN;
const isUnit = is('type', 'unit');
const isItem = is('type', 'item');

/** The derived field `named`: the factions that a card's text names. */
export const named = ({ text }) =>
	items(text)
		.flatMap((all) => all.split(/\W+/))
		.filter((word) => ['gath', 'sylvan'].includes(word));

/** About a card alone. */
export const CARD_TESTS = {
	'': () => true,
	'type=Hero': is('type', 'hero'),
	'type:unit': isUnit,
	'type=(Unit or Item)': is('type', 'unit', 'item'),
	'type!=Hero': (copy) => copy.type !== 'Hero',
	'faction=(Gath or null)': (copy) => copy.faction !== 'Sylvan',
	'has:slots': (copy) => copy.slots !== null,
	'level:0..1': number('level', (own) => own === 0 || own === 1),
	'level>1': number('level', (own) => own > 1),
	'level=X': (copy) => copy.level === 'X',
	'tags=red': is('tags', 'red'),
	'tags=red tags=blue': (copy) => is('tags', 'red')(copy) && is('tags', 'blue')(copy),
	'tags within (red or green)': (copy) => !is('tags', 'blue')(copy),
	'text:gath': (copy) => items(copy.text).join().includes('gath'),
	'name=Elan': is('name', 'elan'),
	'named=Gath': (copy) => named(copy).includes('gath'),
	'id=c1': (copy) => copy.id === 'c1',
};

/** The composed ones join these as they are drawn. */
export const CONDITIONS = {
	...CARD_TESTS,
	'is:leader': (copy) => copy._leads,
	'in:main': (copy) => copy._in === 'main',
	'-in:side': (copy) => copy._in !== 'side',
	'faction=leader.faction': (copy, list) => shares(copy.faction, values(leaders(list), 'faction')),
	'tags!=leader.tags': (copy, list) => !shares(copy.tags, values(leaders(list), 'tags')),
	'-tags within leader.tags': (copy, list) =>
		items(copy.tags).some((tag) => !values(leaders(list), 'tags').includes(tag)),
	'level<=leader.level': number('level', (own, list) => own <= largest(leaders(list), 'level')),
	'faction!=(leader.faction or held(type=Item).named)': (copy, list) =>
		!shares(copy.faction, [
			...values(leaders(list), 'faction'),
			...list.filter(isItem).flatMap(named),
		]),
	'owner=held(type=Unit).faction': (copy, list) =>
		shares(copy.owner, values(list.filter(isUnit), 'faction')),
	'-fits:leader.access': (copy, list) =>
		!leaders(list).some(({ access }) => access && CARD_TESTS[access](copy)),
};

/** A cell that is no condition. */
export const MISTAKEN = 'level:(';

const byCard = (copies) => [...Map.groupBy(copies, (copy) => copy._card).values()];
const once = (copies, key) => sum(byCard(copies).map((same) => smallest(same, key) || 0));

/** Each takes the copies that are measured. */
export const MEASURES = {
	copies: (taken) => taken.length,
	cards: (taken) => byCard(taken).length,
	'sum(slots)': (taken) => sum(numbers(taken, 'slots')),
	'once(level)': (taken) => once(taken, 'level'),
	'values(tags)': (taken) => new Set(values(taken, 'tags')).size,
	'values(faction)': (taken) => new Set(values(taken, 'faction')).size,
	'span(level)': (taken) => largest(taken, 'level') - smallest(taken, 'level') || 0,
	'copies(type=Unit)': (taken) => taken.filter(isUnit).length,
	'sum(level) - once(level, type=Unit)': (taken) =>
		sum(numbers(taken, 'level')) - once(taken.filter(isUnit), 'level'),
};

/** Each takes the copies that are measured, and the list. NaN is no bound. */
export const BOUNDS = {
	...Object.fromEntries([0, 1, 2, 3, 4].map((amount) => [amount, () => amount])),
	cap: (taken) => smallest(taken, 'cap'),
	'leader.cap': (_, list) => largest(leaders(list), 'cap'),
	'1 + held(type=Item).cap': (_, list) => 1 + largest(list.filter(isItem), 'cap'),
	'1 + sum(cap, type=Item)': (_, list) => 1 + sum(numbers(list.filter(isItem), 'cap')),
	'1 + 2 * floor(copies / 3)': (_, list) => 1 + 2 * Math.floor(list.length / 3),
	'ceil(max(cards, leader.cap) / 2)': (_, list) =>
		Math.ceil(Math.max(byCard(list).length, largest(leaders(list), 'cap')) / 2),
	'min(3, 4 / copies(type=Unit))': (_, list) =>
		list.some(isUnit) ? Math.min(3, 4 / list.filter(isUnit).length) : NaN,
};
