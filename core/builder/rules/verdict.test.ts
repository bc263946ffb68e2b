import { describe, expect, it } from 'vitest';
import { game, referTo, settingsOf } from './testing/game.ts';

const FIELDS = 'type faction colors:list level:number cap:number access:text text:text';
const CARDS = {
	king: { type: 'Hero', faction: 'Gath', colors: ['R'], level: 1, cap: 2, access: 'level:0..1' },
	queen: { type: 'Hero', faction: 'Elf', colors: ['G'], level: 3, cap: 4, access: 'faction=Elf' },
	ghost: { type: 'Hero' },
	fool: { type: 'Hero', access: 'rank>2' },
	grunt: { type: 'Unit', faction: 'gath', colors: ['R'], level: 1, cap: 3 },
	reprint: { name: 'Grunt', type: 'Unit', faction: 'Gath', level: 1, cap: 2 },
	archer: { type: 'Unit', faction: 'Elf', colors: ['R', 'G'], level: 3 },
	golem: { type: 'Unit', level: 'X', text: 'Ice-cold, and lightning fast.' },
};
const LEADER = [{ field: 'type', values: ['Hero'] }];

const play = (brief) => game({ fields: FIELDS, leader: LEADER, ...brief }, CARDS);

/** The ids of a list's cards that meet a condition; null while the rule finds none, or sleeps. */
function meeting(cards, list, more) {
	const [warning] = play({ rules: { rule: { cards, most: '0' } }, ...more }).warnings(list);
	return warning ? warning.slice(1).join(' ') : null;
}

/** The gauge of a rule that is shown as a total. */
const gauge = (rule, list, more) =>
	play({ rules: { rule: { total: 'Total', ...rule } }, ...more }).verdict(list).totals[0];

describe('conditions', () => {
	it.each([
		['faction=GATH', 'grunt'],
		['faction=Gat', null],
		['name=arch', null],
		['name:arch', 'archer'],
		['colors=R colors=G', 'archer'],
		['colors=(R or G)', 'grunt archer'],
		['colors!=G', 'grunt golem'],
		['colors within R', 'grunt golem'],
		['has:faction', 'grunt archer'],
		['faction=(Elf or null)', 'archer golem'],
		['level:1..2', 'grunt'],
		['level>=0', 'grunt archer'],
		['-level>1', 'grunt golem'],
		['level=X', 'golem'],
		['level=3 or type=Unit faction=null', 'archer golem'],
		['(level=3 or type=Unit) faction=null', 'golem'],
		['id=grunt', 'grunt'],
		['id=Grunt', null],
	])('%s takes %s', (text, ids) => {
		expect(meeting(text, 'grunt, archer, golem')).toBe(ids);
	});

	it.each([
		['faction!=leader.faction', '', null],
		['faction=leader.faction', 'king', 'grunt'],
		['faction!=leader.faction', 'king', 'archer golem'],
		['faction!=leader.faction', 'king, queen', 'golem'],
		['colors within leader.colors', 'king', 'grunt golem'],
		['colors within leader.colors', 'king, queen', 'grunt archer golem'],
		['colors within leader.colors', 'ghost', 'golem'],
		['level<=leader.level', 'king', 'grunt'],
		['level<=leader.level', 'queen, king', 'grunt archer'],
		['level>leader.level', 'ghost', null],
		['faction!=held(level=3).faction', '', 'grunt golem'],
		['faction!=held(level=9).faction', '', 'grunt archer golem'],
		['fits:leader.access', 'king', 'grunt'],
		['fits:leader.access', 'king, queen', 'grunt archer'],
		['fits:leader.access', 'ghost', null],
	])('%s under “%s” takes %s', (text, leaders, ids) => {
		expect(meeting(`-is:leader ${text}`, `${leaders}, grunt, archer, golem`)).toBe(ids);
	});

	it('tells capitals apart only in a field that does', () => {
		const fields = [{ key: 'powers', label: 'Powers', type: 'list', caseSensitive: true }];
		const rules = { rule: { cards: 'powers=pot', each: 'powers', most: '1' } };
		const cards = {
			both: { powers: ['POT', 'pot'] },
			weak: { powers: ['pot'] },
			strong: { powers: ['POT'] },
		};
		expect(
			referTo({ ...settingsOf({ rules }), fields }, cards).warnings('both, weak, strong'),
		).toEqual([[expect.stringMatching(/pot\. pot has 2: 1 too many\.$/), 'both', 'weak']]);
	});

	it('derives a field from whole words only', () => {
		const words = ['Ice', 'Light', 'Lightning fast', 'Cold lightning'];
		const derived = [{ key: 'talent', label: 'Talent', from: ['text', 'name'], words }];
		const having = (word) => meeting(`talent="${word}"`, 'grunt, golem', { derived });
		expect(words.map(having)).toEqual(['golem', null, 'golem', null]);
	});

	it('suspends a rule, in plain sight, for a leader whose cell has a mistake', () => {
		const rule = { label: 'Only its own cards', cards: '-fits:leader.access', most: '0' };
		const { verdict, warnings } = play({ rules: { rule } });
		expect(verdict('fool, archer').legal).toBe(true);
		expect(warnings('fool, archer')).toEqual([
			[expect.stringMatching(/^Not checked: Only its own cards\. .*no field “rank”/), 'fool'],
		]);
		expect(verdict('king, archer')).toMatchObject({ legal: false, unchecked: [] });
	});
});

describe('measures', () => {
	it.each([
		['copies', 10],
		['copies(faction=Gath)', 3],
		['cards', 3],
		['sum(level)', 2 + 1 + 3 * 3],
		['once(level)', 1 + 3],
		['once(cap)', 2],
		['values(colors)', 2],
		['values(faction)', 2],
		['span(level)', 2],
		['span(level, faction=null)', 0],
		['1 + 2 * 3 - 8 / 4 / 2', 6],
		['floor(copies / 4) + ceil(cards / 2)', 4],
		['floor((0.1 + 0.7) * 10)', 8],
		['max(1, min(copies, 5))', 5],
	])('%s is %s', (measure, amount) => {
		const list = '2 grunt, reprint, 3 archer, 4 golem';
		expect(gauge({ measure }, list, { sameCard: ['name'] }).amount).toBe(amount);
	});

	it('measures the cards taken, against bounds that measure the whole list', () => {
		const rule = { cards: 'faction=Elf', most: 'copies / 2' };
		expect(gauge(rule, '3 archer, 7 grunt')).toMatchObject({ amount: 3, most: 5 });
	});

	it('takes the largest of two leaders’ numbers', () => {
		expect(gauge({ most: 'leader.cap' }, 'king, queen, ghost').most).toBe(4);
	});

	it.each(['leader.cap + 1', 'max(1, leader.cap)', '6 / copies(type=Item)', 'held(level=9).cap'])(
		'loses the bound %s, and keeps the other',
		(most) => {
			expect(gauge({ least: '1', most }, 'ghost')).toMatchObject({ least: 1, most: Infinity });
		},
	);
});

describe('groups', () => {
	it('counts printings together, against the smallest of their own limits', () => {
		const rules = { limit: { each: true, most: 'cap' } };
		expect(play({ rules }).broken('3 grunt, 2 reprint, 99 golem')).toEqual([]);
		const { broken } = play({ rules, sameCard: ['name'] });
		expect(broken('3 grunt')).toEqual([]);
		expect(broken('2 grunt, reprint')).toEqual(['limit']);
	});

	it('takes an empty value as part of what makes a card the same', () => {
		const rules = { once: { each: true, most: '1' } };
		expect(play({ rules, sameCard: ['type', 'faction'] }).broken('ghost, fool')).toEqual(['once']);
		expect(play({ rules, sameCard: ['type', 'faction'] }).broken('ghost, king')).toEqual([]);
	});

	it('has a group for each value that is there, and none for an empty one', () => {
		const { warnings } = play({ rules: { rule: { each: 'colors', least: '2', most: '2' } } });
		expect(warnings('2 grunt, 5 golem')).toEqual([]);
		expect(warnings('2 grunt, archer')).toEqual([
			[
				'For each Colors, exactly 2 cards. R has 3: 1 too many. G has 1: 1 too few.',
				'grunt',
				'archer',
			],
		]);
	});
});

describe('when and unless', () => {
	it('wake and lift a rule by the copies held', () => {
		const when = { cards: 'faction=Elf', copies: 2 };
		const rule = { when, unless: { cards: 'is:leader' }, cards: 'id=golem', most: '0' };
		const { broken } = play({ rules: { rule } });
		const lists = ['archer', '2 archer', '2 archer, king'];
		expect(lists.map((list) => broken(`${list}, golem`).length)).toEqual([0, 1, 0]);
	});
});

describe('sections', () => {
	const sections = {
		general: { cards: 'type=Hero', byChoice: true, leads: true, formats: ['war'] },
		main: { least: '2', most: '4' },
		side: { byChoice: true, uncounted: true, most: '1' },
		maybe: { byChoice: true, uncounted: true, unseen: true, most: '9' },
	};
	const rules = {
		copies: { each: true, most: '2' },
		faction: { cards: 'faction!=leader.faction', most: '0' },
	};
	const { verdict, broken, warnings } = play({ sections, rules, costField: 'level' });
	const war = { formatKey: 'war' };

	it('gives each its count and limits, and leaves some out of the total', () => {
		const { sections, ...rest } = verdict('2 archer, grunt @side, 5 grunt @maybe');
		expect(rest).toMatchObject({ legal: true, total: 6, size: 2 });
		expect(sections).toMatchObject([
			{ amount: 2, least: 2, most: 4 },
			{ amount: 1, least: -Infinity, most: 1 },
			{ amount: 5, most: 9 },
		]);
	});

	it('shows rules a sideboard, but not a maybe pile, which still has its own limit', () => {
		expect(broken('2 grunt, grunt @side')).toEqual(['copies']);
		expect(broken('2 grunt, 9 grunt @maybe')).toEqual([]);
		expect(broken('2 grunt, queen @maybe')).toEqual([]);
		expect(broken('2 grunt, 10 grunt @maybe')).toEqual(['maybe']);
	});

	it('lets only the card in a leading section lead, in the formats that have it', () => {
		expect(broken('2 grunt, queen', war)).toEqual([]);
		expect(broken('2 grunt, queen @general', war)).toEqual(['faction']);
		expect(broken('2 grunt, queen')).toEqual(['faction']);
		expect(verdict('2 grunt, king @general').sections[0].amount).toBe(3);
	});

	it('names a card that its section does not admit', () => {
		expect(warnings('2 grunt, reprint @general', war)).toEqual([
			['These cards cannot be in General:', 'reprint'],
		]);
	});
});

describe('the verdict', () => {
	const none = { most: '0' };

	it('is not legal over the budget', () => {
		const { verdict } = play({ costField: 'level', budget: 6 });
		expect([verdict('2 archer, golem').legal, verdict('2 archer, grunt').legal]).toEqual([
			true,
			false,
		]);
	});

	it.each([{ advice: true }, { off: true }, { formats: ['war'] }, { exempt: ['grunt'] }])(
		'passes over a rule with %o',
		(more) => {
			expect(play({ rules: { none } }).verdict('grunt').legal).toBe(false);
			expect(play({ rules: { none: { ...none, ...more } } }).verdict('grunt').legal).toBe(true);
		},
	);

	it.each([
		[{ type: 'banned', where: [] }, 'of the kind “banned”'],
		[{ cards: 'rank=1', most: '0' }, 'no field “rank”'],
		[{ each: 'rank', most: '0' }, 'no field “rank”'],
	])('says that it did not check %o, and checks the rest', (odd, reason) => {
		expect(play({ rules: { odd } }).verdict('grunt').legal).toBe(true);
		expect(
			play({ rules: { odd, none } })
				.warnings('grunt')
				.map(([text]) => text),
		).toEqual(['No cards. 1 too many.', expect.stringContaining(reason)]);
	});

	it('holds a draft to its kingdom even with the rules switched off', () => {
		const limits = new Map([
			['grunt', 2],
			['archer', 1],
		]);
		const { warnings } = play({ rules: { none }, features: { rules: false } });
		expect(warnings('3 grunt, archer, golem', { limits })).toEqual([
			[expect.stringMatching(/^This draft has more copies/), 'grunt', 'golem'],
		]);
	});
});

describe('a warning says what is wrong, by how much, and with which cards', () => {
	const units = [{ field: 'type', values: ['Unit'] }];
	it.each([
		[
			{ type: 'exactly', amount: 2, where: LEADER },
			'Exactly 2 cards where Type is Hero. Now 1: 1 too few.',
			'',
		],
		[
			{ type: 'copies', amount: 2, where: [] },
			'At most 2 copies of each card. Now 3: 1 too many.',
			'grunt',
		],
		[{ each: true, most: '1' }, 'At most 1 copy of each card. 3 too many in all.', 'grunt archer'],
		[
			{ type: 'match', field: 'faction', leaderField: 'faction', where: units },
			'Faction must match the Hero’s Faction on cards where Type is Unit. 2 too many.',
			'archer',
		],
		[
			{ cards: 'type=Unit', most: 'leader.cap + 3' },
			'At most 5 cards where Type is Unit. Now 6: 1 too many.',
			'grunt archer golem',
		],
		[
			{ label: 'Mind the levels', measure: 'sum(level) - once(level)', most: '4' },
			'Mind the levels. Now 5: 1 too many.',
			'king grunt archer',
		],
		[
			{ label: 'One faction!', measure: 'values(faction)', most: '1' },
			'One faction! Now 2: 1 too many.',
			'king grunt archer',
		],
	])('%j', (rule, text, ids) => {
		const [[said, ...cards]] = play({ rules: { rule } }).warnings('king, 3 grunt, 2 archer, golem');
		expect([said, cards.join(' ')]).toEqual([text, ids]);
	});

	it('names only the ends of a span', () => {
		const { warnings } = play({ rules: { rule: { measure: 'span(cap)', most: '1' } } });
		expect(warnings('king, grunt, queen, golem')[0].slice(1)).toEqual(['king', 'queen']);
	});
});
