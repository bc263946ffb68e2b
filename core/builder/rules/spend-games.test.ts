import { describe, expect, it } from 'vitest';
import { PRESETS } from '../../../presets/index.ts';
import { finish } from '../../shared/steps.ts';
import { canAdd } from './can-add.ts';
import { canFill } from './can-fill.ts';
import { spendTheRest } from './spend.ts';
import { settingsOf } from './testing/game.ts';
import { judge } from './verdict.ts';

/** `kinds` has, by name, how many cards there are and their values. Their ids are such as `ice3`. */
function table(settings, kinds) {
	const blank = Object.fromEntries(settings.fields.map(({ key }) => [key, null]));
	const cards = Object.entries(kinds).flatMap(([name, [length, values = {}]]) =>
		Array.from({ length }, (_, n) => ({
			...blank,
			id: `${name}${n}`,
			name: `${name}${n}`,
			...(values.call?.(null, n) ?? values),
		})),
	);
	/** Takes quantities by id. */
	const situation = (held = {}, budget = settings.budget) => ({
		settings,
		formatKey: settings.startFormat ?? null,
		budget,
		limits: null,
		lines: Object.entries(held).map(([id, quantity]) => ({
			card: cards.find((card) => card.id === id),
			quantity,
		})),
	});
	const spend = (...how) => finish(spendTheRest(situation(...how), cards));
	/** The lists that the ways lead to, all of which must be legal. */
	function filled(...how) {
		const [start, { verdict, ways }] = [situation(...how), spend(...how)];
		expect([verdict, ways.length > 0]).toEqual(['found', true]);
		return ways.map((way) => {
			const lines = [...start.lines, ...way];
			const { legal, size, total, sections } = judge({ ...start, lines });
			expect(legal).toBe(true);
			return { lines, way, size, total, counts: sections.map(({ amount }) => amount) };
		});
	}
	const addable = (...how) => cards.filter(canAdd(situation(...how))).map(({ id }) => id);
	return { situation, spend, filled, addable };
}

const copies = (name, kinds, each) =>
	Object.fromEntries(Array.from({ length: kinds }, (_, n) => [`${name}${n}`, each]));
const sum = (lines, worth) =>
	lines.reduce((all, { card, quantity }) => all + quantity * worth(card), 0);

describe('VTES', () => {
	const { filled, addable, situation, spend } = table(PRESETS.vtes, {
		vampire: [70, (n) => ({ group: (n % 7) + 1 })],
		card: [90, (n) => ({ banned: n % 3 ? null : '2020' })],
	});

	it.each([{}, { vampire0: 2, card1: 20 }])('fills each section to its least from %o', (held) => {
		const decks = filled(held);
		expect(decks.map(({ counts }) => counts)).toEqual(Array(3).fill([12, 60]));
		for (const { way, lines } of decks) {
			const groups = lines.flatMap(({ card }) => card.group ?? []);
			expect(Math.max(...groups) - Math.min(...groups)).toBeLessThan(2);
			expect(Math.max(...way.map(({ quantity }) => quantity))).toBeLessThan(5);
			expect(way.length).toBeLessThan(36);
		}
	});

	it('offers only the groups beside those in the crypt', () => {
		expect(addable({ vampire2: 1 }).filter((id) => /^vampire[0-6]$/.test(id))).toEqual([
			'vampire1',
			'vampire2',
			'vampire3',
		]);
	});

	it('has nothing to add to a deck of the least size', () => {
		const [full, short] = [60, 59].map((card1) => ({ vampire0: 12, card1 }));
		expect([full, short].map((held) => canFill(judge(situation(held))))).toEqual([false, true]);
		expect(spend(full).verdict).toBe('spent');
	});
});

describe('Netrunner', () => {
	const identity = (side, faction, more) => [
		1,
		{
			type: `${side}_identity`,
			side,
			faction,
			minimum_deck_size: 45,
			influence_limit: 15,
			...more,
		},
	];
	const of = (type, side, factions, more) => (n) => ({
		type,
		side,
		faction: factions[n % 3],
		deck_limit: 3,
		...more(n),
	});
	const influence = (n) => ({ influence: (n % 5) + 1 });
	const { filled, addable } = table(PRESETS.netrunner, {
		corp: identity('corp', 'red'),
		ampere: identity('corp', 'neutral_corp', { name: 'Ampère', influence_limit: null }),
		runner: identity('runner', 'teal', { minimum_deck_size: 40 }),
		professor: identity('runner', 'teal', { name: 'The Professor', influence_limit: 1 }),
		agenda: [
			36,
			of('agenda', 'corp', ['red', 'blue', 'neutral_corp'], (n) => ({
				agenda_points: ((n >> 2) % 3) + 1,
			})),
		],
		ice: [60, of('ice', 'corp', ['red', 'blue', 'gold'], influence)],
		program: [60, of('program', 'runner', ['teal', 'lime', 'pink'], influence)],
	});

	it.each([
		[{ corp0: 1 }, 45, 20],
		[{ corp0: 1, ...copies('ice', 1, 3), ice3: 3, ice6: 3, ice4: 3 }, 45, 20],
		[{ ampere0: 1 }, 45, 20],
		[{ runner0: 1 }, 40, 0],
		[{ professor0: 1 }, 45, 0],
	])('fills %o to %s cards and %s points', (held, size, points) => {
		for (const deck of filled(held)) {
			expect(deck.size).toBe(size);
			expect([points, points + 1]).toContain(sum(deck.lines, (card) => card.agenda_points));
		}
	});

	it('chooses an identity that suits the cards', () => {
		for (const { way } of filled({ program1: 3 })) expect(way[0].card.id).toBe('runner0');
	});

	const AGENDALESS = {
		corp0: 1,
		...Object.fromEntries(Array.from({ length: 14 }, (_, n) => [`ice${3 * n}`, 3])),
	};

	it('goes past the least size where the agendas need the room', () => {
		for (const { size } of filled(AGENDALESS)) expect(size).toBeGreaterThan(48);
	});

	it('offers an agenda that the next size has room for, and does not insist on one', () => {
		const held = { ...AGENDALESS, agenda8: 3, agenda9: 3, agenda11: 1 };
		expect(addable(held)).toEqual(expect.arrayContaining(['agenda6', 'ice45']));
		expect(addable(held)).not.toContain('agenda11');
		expect(addable({ ...held, ice0: 2 })).not.toContain('agenda6');
	});
});

it('fills a Flesh and Blood deck with its hero’s cards', () => {
	const classes = ['Brute', 'Ninja', 'Wizard'];
	const { filled } = table(PRESETS['flesh-and-blood'], {
		hero: [6, (n) => ({ types: ['Hero', classes[n % 3], ...(n > 2 ? ['Young'] : [])] })],
		action: [
			180,
			(n) => ({ name: `Move ${n >> 1}`, pitch: 1, types: ['Action', classes[(n >> 1) % 3]] }),
		],
		token: [30, { types: ['Token', 'Action'] }],
	});
	for (const { counts, lines } of filled()) {
		expect(counts).toEqual([1, 0, 60, 0]);
		expect(new Set(lines.map(({ card }) => card.types[1])).size).toBe(1);
	}
});

it('puts a commander that suits the deck in its section', () => {
	const colours = (n) => ({ color_identity: [['W'], ['U'], ['W', 'U']][n % 3] });
	const { filled } = table(PRESETS.commander, {
		legend: [30, (n) => ({ type_line: 'Legendary Creature', ...colours(n) })],
		spell: [300, (n) => ({ type_line: 'Instant', ...colours(n) })],
	});
	for (const { way, size } of filled({ spell0: 1, spell1: 1 })) {
		expect(size).toBe(100);
		expect(way.filter(({ section }) => section)).toMatchObject([
			{ section: 'commander', quantity: 1, card: { color_identity: ['W', 'U'] } },
		]);
	}
});

describe('Legacy’s Allure', () => {
	const { filled, spend, addable } = table(PRESETS['legacys-allure'], {
		hero: [2, { type: 'Hero', faction: 'Gath' }],
		grunt: [1, { type: 'Unit', faction: 'Gath', gold: 4 }],
		elf: [1, { type: 'Unit', faction: 'Sylvan', gold: 1 }],
		ability: [2, (n) => ({ type: 'Ability', owner: `hero${n}`, gold: 2 + 4 * n })],
		pact: [1, { type: 'Item', slots: 3, gold: 8, text: 'You may include Sylvan units.' }],
	});

	it('suggests no other hero’s abilities', () => {
		const ids = [
			...addable({ hero0: 1 }),
			...filled({ hero0: 1 }).flatMap(({ way }) => way.map(({ card }) => card.id)),
		];
		expect(ids).toContain('ability0');
		expect(ids).not.toContain('ability1');
	});

	it('does not call it illegal to go against advice', () => {
		expect(spend({ hero1: 1 }, 2)).toMatchObject({
			verdict: 'unadvised',
			rules: [{ field: 'owner' }],
		});
	});

	it('brings the item that allows another faction, and is sure where it is too dear', () => {
		expect(
			filled({ hero0: 1 }, 9)[0]
				.way.map(({ card }) => card.id)
				.sort(),
		).toEqual(['elf0', 'pact0']);
		expect(spend({ hero0: 1 }, 7).verdict).toBe('none');
	});
});

describe('other games', () => {
	const fields = 'faction points:number';
	const priced = { ship: [60, (n) => ({ faction: `f${n % 6}`, points: 17 + ((n * 7) % 40) })] };

	it('reaches a budget exactly under a rule that is no sum', () => {
		const rules = { one: { measure: 'values(faction)', most: '1' } };
		const { filled } = table(
			settingsOf({ fields, rules, costField: 'points', budget: 200 }),
			priced,
		);
		expect(filled().map(({ total }) => total)).toEqual([200, 200, 200]);
	});

	it('names a rule that is beyond the search, and does not claim that no way exists', () => {
		const rules = { seven: { measure: 'values(faction)', least: '7' } };
		expect(table(settingsOf({ fields, rules }), priced).spend()).toMatchObject({
			verdict: 'beyond',
			ways: [],
			rules: [{ name: 'seven' }],
		});
	});

	it('counts printings as one card, and offers none that is unlisted', () => {
		const rules = { size: { least: '8' }, four: { each: true, most: '4' } };
		const settings = settingsOf({ fields, rules, sameCard: ['name'], unlisted: 'faction=token' });
		const { filled, addable } = table(settings, {
			bolt: [3, { name: 'Bolt' }],
			bear: [1],
			token: [9, { faction: 'token' }],
		});
		expect(addable({ bolt0: 1, bolt1: 3 })).toEqual(['bear0']);
		for (const { lines } of filled()) expect(sum(lines, ({ name }) => +(name === 'Bolt'))).toBe(4);
	});

	it('uses a sideboard only where nothing else will do', () => {
		const sections = { main: { most: '5' }, side: { byChoice: true } };
		const { filled } = table(settingsOf({ sections }), { card: [9] });
		expect(filled({}, 5).map(({ counts }) => counts)).toEqual(Array(3).fill([5, 0]));
		expect(filled({}, 7)[0].size).toBe(7);
	});

	it('meets an advised least if it can, and finishes the list if it cannot', () => {
		const rules = {
			size: { least: '10', most: '10' },
			lands: { cards: 'faction=land', least: '4', advice: true },
		};
		const { filled } = table(settingsOf({ fields, rules }), {
			land: [1, { faction: 'land' }],
			spell: [50],
		});
		for (const { lines } of filled())
			expect(sum(lines, ({ faction }) => +!!faction)).toBeGreaterThan(3);
		expect(filled({ spell0: 8 })[0].size).toBe(10);
	});
});
