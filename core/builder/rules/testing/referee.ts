import fc from 'fast-check';
import { card, SETTINGS } from '../../../testing/cards.ts';
import { BOUNDS, CARD_TESTS, CONDITIONS, items, MEASURES, MISTAKEN, named } from './glossary.ts';

const tenths = (value) => (typeof value === 'number' ? Math.round(value * 10) : 0);
const holds = (where, card) => where.every(({ field, values }) => values.includes(card[field]));
const inFormat = ({ formats }, formatKey) => !formats || formats.includes(formatKey);

/** An army is a list with one item a copy: the card, with `_chosen` if the player placed it. */
export const copiesOf = (lines) =>
	lines.flatMap(({ card, quantity, section }) =>
		Array(quantity).fill(section ? { ...card, _chosen: section } : card),
	);

/** Each copy with where it stands, whether it leads, and what its printings have in common. */
export function laidOut({ settings, formatKey }, army) {
	const sections = (settings.sections ?? []).filter((one) => inFormat(one, formatKey));
	const { sameCard = [], leader = [] } = settings;
	return army.map((copy) => {
		const section =
			sections.find(({ key, byChoice }) => byChoice && key === copy._chosen) ??
			sections.find(({ cards = '', byChoice }) => !byChoice && CARD_TESTS[cards](copy));
		return {
			...copy,
			_in: section?.key ?? null,
			_seen: !section?.unseen,
			_counted: !section?.uncounted,
			_leads: sections.some(({ leads }) => leads)
				? !!section?.leads
				: leader.length > 0 && holds(leader, copy),
			_card: sameCard.map((key) => items(copy[key])).join('|') || copy.id,
		};
	});
}

const spent = (all) => all.reduce((sum, copy) => sum + (copy._counted ? tenths(copy.gold) : 0), 0);

/**
 * The rules as the manual words them, with none of the engine's code. Each fault has a size, and a
 * name that starts with its rule's place or its section's key. That of an unmet least ends in “lack”.
 * Advice counts as a rule. It knows the conditions and formulas of the glossary, and no others.
 */
export function faults(situation, army) {
	const { settings, formatKey, budget, limits } = situation;
	const found = new Map();
	const note = (name, size) => size > 1e-5 && found.set(name, +size.toFixed(5));
	const all = laidOut(situation, army);
	const list = all.filter((copy) => copy._seen);
	if (budget !== null) note('budget', spent(all) - tenths(budget));
	for (const [id, copies] of limits ? Map.groupBy(list, ({ id }) => id) : []) {
		note(`limit ${id}`, copies.length - (limits.get(id) ?? 0));
	}
	for (const { key, cards = '', least, most } of settings.sections?.filter((one) =>
		inFormat(one, formatKey),
	) ?? []) {
		const there = all.filter((copy) => copy._in === key);
		note(`${key} misplaced`, there.filter((copy) => !CARD_TESTS[cards](copy)).length);
		for (const [name, size] of misses({ least, most }, there, list)) note(`${key} ${name}`, size);
	}
	settings.rules.forEach((rule, place) => {
		if (rule.off || !inFormat(rule, formatKey)) return;
		const about = list.filter(({ id }) => !rule.exempt?.includes(id));
		const read = rule.type === 'measure' ? misses : releasedMisses;
		for (const [name, size] of read(rule, about, list)) note(`${place} ${name}`, size);
	});
	return found;
}

function* misses(rule, about, list) {
	const { when, unless, cards = '', each, measure = 'copies', least, most } = rule;
	const words = [when?.cards, unless?.cards, cards, least, most].join();
	const leaders = list.filter((copy) => copy._leads);
	const meeting = (text, copies) => copies.filter((copy) => CONDITIONS[text](copy, list));
	const held = ({ cards, copies = 1 }) => meeting(cards, list).length >= copies;
	if (words.includes('leader.') && !leaders.length) return;
	if (words.includes('fits:') && leaders.some(({ access }) => access === MISTAKEN)) return;
	if ((when && !held(when)) || (unless && held(unless))) return;
	const taken = meeting(cards, about);
	const groupsOf = (copy) =>
		each === true ? [copy._card] : each === 'named' ? named(copy) : items(copy[each]);
	for (const group of each ? new Set(taken.flatMap(groupsOf)) : ['']) {
		const some = each ? taken.filter((copy) => groupsOf(copy).includes(group)) : taken;
		const amount = MEASURES[measure](some);
		if (least) yield [`${group} lack`.trim(), BOUNDS[least](some, list) - amount];
		if (most) yield [`${group} excess`.trim(), amount - BOUNDS[most](some, list)];
	}
}

function* releasedMisses({ type, amount, where, field, leaderField, exempt = [] }, about, list) {
	const taken = about.filter((copy) => holds(where, copy));
	if (type === 'exactly' || type === 'atLeast') yield ['lack', amount - taken.length];
	if (type === 'exactly' || type === 'atMost') yield ['excess', taken.length - amount];
	if (type === 'sum') {
		const sum = taken.reduce((all, copy) => all + tenths(copy[field]), 0);
		yield ['excess', (sum - tenths(amount)) / 10];
	}
	if (type === 'copies') {
		for (const [name, same] of Map.groupBy(taken, (copy) => copy._card)) {
			yield [`${name} excess`, same.length - amount];
		}
	}
	const leaders = list.filter((copy) => copy._leads);
	if (type !== 'match' || !leaders.length) return;
	const suits = (copy) => (leader) =>
		exempt.includes(leader.id) || [null, copy[field]].includes(leader[leaderField]);
	const strangers = taken.filter(
		(copy) => !copy._leads && copy[field] !== null && !leaders.some(suits(copy)),
	);
	yield ['excess', strangers.length];
}

/** Whether adding these cards breaks the budget, a draft's limit or a most, or breaks it further. */
export function worsens(situation, added) {
	const army = copiesOf(situation.lines);
	const before = faults(situation, army);
	return [...faults(situation, [...army, ...added])].some(
		([name, size]) => !name.endsWith('lack') && size > (before.get(name) ?? 0),
	);
}

/** Whether they spend the budget exactly, if there is one, meet every least, and worsen nothing. */
export function completes(situation, added) {
	const { lines, budget } = situation;
	const army = [...copiesOf(lines), ...added];
	return (
		(budget === null || spent(laidOut(situation, army)) === tenths(budget)) &&
		![...faults(situation, army).keys()].some((name) => name.endsWith('lack')) &&
		!worsens(situation, added)
	);
}

const pick = fc.constantFrom;
const upTo = (max) => fc.integer({ min: 0, max });
const faction = pick('Gath', 'Sylvan', null);

const rule = fc.record({
	type: pick('exactly', 'atMost', 'atLeast', 'copies', 'sum', 'match', 'match'),
	amount: upTo(3),
	where: pick(
		[],
		[{ field: 'type', values: ['Hero'] }],
		[{ field: 'type', values: ['Unit'] }],
		[{ field: 'faction', values: ['Gath', null] }],
	),
	field: pick('faction', 'owner'),
	leaderField: pick('faction', 'owner'),
	exempt: pick([], [], ['c0'], ['c1', 'c2']),
	off: pick(false, false, false, false, true),
	formats: pick(undefined, undefined, ['army'], ['kingdom']),
});

const values = fc.record({
	type: pick('Hero', 'Unit', 'Unit'),
	gold: pick(1, 1, 2, 2, 3, 5, 0, null, 'X', -1, 0.1, 0.2, 1.5),
	slots: pick(null, 1, 2, -1, 0.5),
	faction,
	owner: faction,
});

/** A small game and an army in it. Every card has a limit, so that all armies can be listed. */
export const games = fc
	.record({
		cards: fc.array(fc.tuple(values, pick(0, 0, 0, 1, 2), upTo(3)), { minLength: 3, maxLength: 5 }),
		rules: fc.array(rule, { maxLength: 3 }),
		budget: pick(0, 0.3, 2, 3, 4, 4.5, 5, 6, 7, 8),
	})
	.map(({ cards: drawn, rules, budget }) => {
		const cards = drawn.map(([values], place) => card(`c${place}`, values));
		const situation = {
			settings: {
				...SETTINGS,
				rules: rules.map((rule) => (rule.type === 'sum' ? { ...rule, field: 'slots' } : rule)),
			},
			formatKey: 'army',
			budget,
			lines: cards
				.map((card, at) => ({ card, quantity: drawn[at][1] }))
				.filter((line) => line.quantity),
			limits: new Map(cards.map(({ id }, at) => [id, drawn[at][2]])),
		};
		return { cards, situation };
	});

const follower = fc.record({ gold: pick(1, 2, 3), faction: pick('Gath', 'Sylvan') });

/** Games that turn on which hero is chosen, which the others seldom do. */
export const heroGames = fc
	.record({
		heroes: fc.array(fc.record({ gold: pick(null, null, 1), faction }), {
			minLength: 2,
			maxLength: 3,
		}),
		units: fc.array(fc.tuple(follower, pick(0, 0, 0, 1)), { minLength: 2, maxLength: 3 }),
		type: pick('exactly', 'exactly', 'atLeast', 'atMost'),
		budget: pick(3, 4, 5, 6, 7),
	})
	.map(({ heroes, units, type, budget }) => {
		const leaders = heroes.map((values, n) => card(`h${n}`, { ...values, type: 'Hero' }));
		const pairs = units.map(([values, held], n) => [
			held,
			card(`u${n}`, { ...values, type: 'Unit' }),
		]);
		const cards = [...leaders, ...pairs.map(([, card]) => card)];
		const where = [{ field: 'type', values: ['Unit'] }];
		const rules = [
			{ ...SETTINGS.rules[0], type },
			{ type: 'match', field: 'faction', leaderField: 'faction', where },
		];
		const limits = new Map(cards.map((card) => [card.id, leaders.includes(card) ? 1 : 3]));
		const held = pairs.filter(([quantity]) => quantity);
		return { cards, situation: situation(held, { settings: { rules }, budget, limits }) };
	});

const sometimes = (arbitrary, freq = 2) =>
	fc.oneof({ arbitrary, weight: 1 }, { arbitrary: fc.constant(undefined), weight: freq });

const term = pick(...Object.keys(CONDITIONS).filter(Boolean));

function compose([form, first, second]) {
	const [a, b] = [CONDITIONS[first], CONDITIONS[second]];
	const [text, meaning] = [
		[`${first} ${second}`, (...on) => a(...on) && b(...on)],
		[`${first} or ${second}`, (...on) => a(...on) || b(...on)],
		[`-(${first} or ${second})`, (...on) => !a(...on) && !b(...on)],
	][form];
	CONDITIONS[text] = meaning;
	return text;
}

const condition = fc.oneof(term, term, fc.tuple(upTo(2), term, term).map(compose));
const holding = sometimes(fc.record({ cards: term, copies: pick(undefined, undefined, 2) }), 3);
const bound = fc.oneof(pick('0', '1', '2', '3'), pick(...Object.keys(BOUNDS)));

const measureRule = fc.record({
	type: pick('measure'),
	when: holding,
	unless: holding,
	cards: fc.oneof(pick(''), condition, condition),
	each: pick(undefined, undefined, undefined, true, true, 'faction', 'tags', 'named'),
	measure: fc.oneof(pick(undefined), pick(...Object.keys(MEASURES))),
	least: sometimes(bound),
	most: fc.option(bound, { nil: undefined }),
	exempt: pick([], [], [], ['c0']),
	formats: pick(undefined, undefined, undefined, ['army'], ['kingdom']),
});

/** A section is left out by giving it to another format, so that any rule may name it. */
const section = (key, parts) =>
	fc.record({
		key: pick(key),
		label: pick(key),
		formats: pick(undefined, ['kingdom']),
		least: sometimes(bound, 4),
		most: sometimes(bound),
		...Object.fromEntries(Object.entries(parts).map(([name, all]) => [name, pick(...all)])),
	});

const sections = fc.tuple(
	section('command', {
		cards: ['type=Hero', 'type=Hero', 'tags=red'],
		leads: [true],
		byChoice: [false, true],
		uncounted: [false, true],
	}),
	section('main', { cards: ['', 'type!=Hero', 'type:unit'] }),
	section('side', { cards: ['', 'type!=Hero'], byChoice: [true], uncounted: [true, false] }),
	section('maybe', { byChoice: [true], uncounted: [true], unseen: [true], least: [undefined] }),
);

const richValues = fc.record({
	name: pick('Élan', 'elan', 'Ogre', 'Wall'),
	type: pick('Hero', 'Hero', 'Unit', 'Unit', 'Unit', 'Item'),
	gold: pick(1, 1, 2, 2, 3, 0, null),
	slots: pick(null, 1, 2, -1, 0.5),
	faction,
	owner: faction,
	level: pick(null, 0, 1, 2, 4, 'X'),
	cap: pick(null, 1, 2, 3),
	tags: pick(null, ['red'], ['Blue'], ['Red', 'blue'], ['green', 'red']),
	text: pick(null, 'Allows Gath.', 'Sylvan or gath', 'Gather'),
	access: pick(null, 'type:unit', 'level:0..1', 'tags=red', 'type!=Hero', MISTAKEN),
});

const FIELDS = [
	...SETTINGS.fields,
	...Object.entries({ level: 'number', cap: 'number', tags: 'list', access: 'text' }).map(
		([key, type]) => ({ key, label: key, type }),
	),
];

const placings = fc.uniqueArray(
	fc.tuple(pick(undefined, undefined, undefined, 'command', 'side', 'maybe'), pick(1, 1, 2, 3)),
	{ selector: ([section]) => section, maxLength: 2 },
);

/** Like `games`, with every mechanism: sections, printings, derived fields and formulas. */
export const richGames = fc
	.record({
		cards: fc.array(fc.tuple(richValues, placings, upTo(3)), { minLength: 3, maxLength: 5 }),
		rules: fc.array(fc.oneof(measureRule, measureRule, measureRule, rule), { maxLength: 3 }),
		sections,
		sameCard: pick(undefined, ['name'], ['name', 'level']),
		budget: pick(null, null, 4, 6, 8, 12),
	})
	.map(({ cards: drawn, rules, budget, ...layout }) => {
		const cards = drawn.map(([values], place) => card(`c${place}`, values));
		const situation = {
			settings: {
				...SETTINGS,
				...layout,
				fields: FIELDS,
				derived: [{ key: 'named', label: 'Named', from: ['text'], words: ['Gath', 'Sylvan'] }],
				rules: rules.map((rule) => (rule.type === 'sum' ? { ...rule, field: 'slots' } : rule)),
			},
			formatKey: 'army',
			budget,
			lines: cards.flatMap((card, at) =>
				drawn[at][1].map(([section, quantity]) => ({ card, quantity, section })),
			),
			limits: new Map(cards.map(({ id }, at) => [id, drawn[at][2]])),
		};
		return { cards, situation };
	});

/** A Legacy's Allure army of `[quantity, card]` pairs. */
export function situation(pairs, { settings = {}, ...rest } = {}) {
	const lines = pairs.map(([quantity, card]) => ({ card, quantity }));
	return {
		settings: { ...SETTINGS, ...settings },
		formatKey: 'army',
		budget: 80,
		limits: null,
		lines,
		...rest,
	};
}
