import fc from 'fast-check';
import { card, SETTINGS } from '../../../testing/cards.ts';

const tenths = (value) => (typeof value === 'number' ? Math.round(value * 10) : 0);
const holds = (where, card) => where.every(({ field, values }) => values.includes(card[field]));

/**
 * The rules as docs/owner/rules.md words them, in whole tenths and with none of the engine's code.
 * Each fault has a name and a size; an army is a list with one item a copy.
 */
export function faults({ settings, formatKey, budget, limits }, army) {
	const found = new Map();
	const note = (name, size) => size > 0 && found.set(name, size);
	const sum = (cards, key) => cards.reduce((all, card) => all + tenths(card[key]), 0);
	const copies = (card) => army.filter((other) => other === card).length;
	note('budget', sum(army, 'gold') - tenths(budget));
	if (limits) army.forEach((card) => note(`limit ${card.id}`, copies(card) - limits.get(card.id)));
	const leaders = army.filter((card) => holds(settings.leader, card));
	settings.rules.forEach((rule, place) => {
		if (rule.off || (rule.formats && !rule.formats.includes(formatKey))) return;
		const about = army.filter((card) => holds(rule.where, card) && !rule.exempt.includes(card.id));
		const { type, amount, field, leaderField } = rule;
		if (type === 'exactly' || type === 'atLeast') note(`${place} lack`, amount - about.length);
		if (type === 'exactly' || type === 'atMost') note(`${place} excess`, about.length - amount);
		if (type === 'sum') note(`${place} excess`, sum(about, field) - tenths(amount));
		for (const card of about) {
			if (type === 'copies') note(`${place} ${card.id}`, copies(card) - amount);
			if (type !== 'match' || leaders.includes(card) || card[field] === null) continue;
			const differs = (leader) =>
				!rule.exempt.includes(leader.id) && ![null, card[field]].includes(leader[leaderField]);
			if (leaders.length && leaders.every(differs)) note(`${place} ${card.id}`, copies(card));
		}
	});
	return found;
}

export const copiesOf = (lines) =>
	lines.flatMap(({ card, quantity }) => Array(quantity).fill(card));

export function worsens(situation, added) {
	const army = copiesOf(situation.lines);
	const before = faults(situation, army);
	return [...faults(situation, [...army, ...added])].some(
		([name, size]) => size > (before.get(name) ?? 0),
	);
}

export function completes(situation, added) {
	const army = [...copiesOf(situation.lines), ...added];
	return (
		army.reduce((all, { gold }) => all + tenths(gold), 0) === tenths(situation.budget) &&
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
		const rules = [{ ...SETTINGS.rules[0], type }, SETTINGS.rules[1]].map((rule) => ({
			...rule,
			exempt: [],
		}));
		const limits = new Map(cards.map((card) => [card.id, leaders.includes(card) ? 1 : 3]));
		const held = pairs.filter(([quantity]) => quantity);
		return { cards, situation: situation(held, { settings: { rules }, budget, limits }) };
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
