import { describe, expect, it } from 'vitest';
import { Refusal } from '../shared/refusal.ts';
import { isWhole, readList } from './read.ts';
import { makeCards, SETTINGS } from './testing/cards.ts';

const CARDS = makeCards(
	{ name: 'Snatch', color: 'Red', gold: 1 },
	{ name: 'Snatch', color: 'Blue', gold: 3 },
	{ name: 'Archer', type: 'Unit', _aliases: ['Bowman', 'Scout'] },
	{ name: 'Catapult', type: 'Siege Engine' },
	{ name: 'Orin, the Bold', color: 'Orin' },
	...['Scout', 'Pikeman', 'Grunt', "King's Guard", 'Queen’s Guard', 'Élan Rider', 'Heroes Bane'],
	...['300 Spears', 'Spears', 'Hit/Run', 'Chain Lightning', 'Chain Lightning 3', 'X Wing', 'Wing'],
	...['#1 Fan', 'Fireball', 'Fireball (Greater)', 'Rose', 'Rosé', 'Total Eclipse'],
);
const read = (text, cards = CARDS) => readList(text, cards, SETTINGS);
const army = (text, cards?) => read(text, cards).entries.map((e) => `${e.quantity}|${e.name}`);

function onlyUnknown(text) {
	const { entries, unknown, skipped } = read(text);
	expect([entries, skipped, unknown.length]).toEqual([[], [], 1]);
	return { ...unknown[0], labels: unknown[0].suggestions.map(({ label }) => label) };
}

describe('a line that names a card', () => {
	it.each([
		...['2 Archer', '2x Archer', '2X Archer', '2 x Archer', '2xArcher', 'x2 Archer', '2* Archer'],
		...[
			'(2) Archer',
			'[2] Archer',
			'2× Archer',
			'2 × Archer',
			'2 - Archer',
			'02 Archer',
			'２\u3000Archer',
		],
		...[
			'Archer x2',
			'Archer x 2',
			'Archer ×2',
			'Archer 2x',
			'Archer (x2)',
			'Archer 2',
			'Archer: 2',
		],
		...['2\tArcher', 'Archer\tx2', 'Archer\t2', 'Archer,2', 'Archer;2', '2,Archer', '"Archer",2'],
		...['"Archer","2"', 'Archer, x2', '2.0 Archer', '- Archer x2', '- 2 Archer', '• 2 Archer'],
		...['* 2x Archer', '7. Archer x2', '**2 Archer**', '2 Archer (AB1)', '2 Archer [AB1] 17'],
		...['2 Archer (AB1) 17', '2x Archer (First Realm)', '2 Archer (Set1 #17)', '2 Archer [6 pts]'],
		...['2 Archer (6)', '2 Archer *F*', '2 Archer (AB1) 17 *F*', 'Archer x2 [6 pts]'],
		...['Archer (AB1) x2', 'Archer (AB1)\t2', '2 Archer # backline', '2 Archer // backline'],
		...['SB: 2 Archer', 'Units: 2 Archer', 'Army: 2 Archer', '\ufeff 2\u00a0 ARCHER ', '2 Bowman'],
		...['2 Archer,', '2 Archer [id:gone]', '2 Old name [id:c2]'],
	])('reads %j as two Archers', (text) => {
		expect(read(text)).toEqual({
			entries: [{ id: 'c2', name: 'Archer', quantity: 2 }],
			unknown: [],
			skipped: [],
		});
	});

	it.each([
		['Archer', '1|Archer'],
		['Archer (AB1) 17', '1|Archer'],
		['Hero: Archer', '1|Archer'],
		['1 King’s Guard', "1|King's Guard"],
		["1 queen's guard", '1|Queen’s Guard'],
		['2 elan rider', '2|Élan Rider'],
		['Chain Lightning 3', '1|Chain Lightning 3'],
		['2 Chain Lightning 3', '2|Chain Lightning 3'],
		['Chain Lightning x3', '3|Chain Lightning'],
		['- 300 Spears (AB1)', '1|300 Spears'],
		['2 300 Spears', '2|300 Spears'],
		['301 Spears', '301|Spears'],
		['2 Hit // Run', '2|Hit/Run'],
		['Hit / Run', '1|Hit/Run'],
		['2 X Wing', '2|X Wing'],
		['2x Wing', '2|Wing'],
		['#1 Fan x2', '2|#1 Fan'],
		['"Orin, the Bold",2', '2|Orin, the Bold'],
		['Fireball (Greater)', '1|Fireball (Greater)'],
		['Fireball [6 pts]', '1|Fireball'],
		['Rosé', '1|Rosé'],
		['Rose', '1|Rose'],
		['Scout', '1|Scout'],
		['Total Eclipse', '1|Total Eclipse'],
		['999 Scout', '999|Scout'],
	])('reads %j as %s', (text, expected) => {
		expect(army(text)).toEqual([expected]);
	});

	it('adds up repeats in the order first named, across any line ends', () => {
		const text = '4 x Pikeman\r\n\r\n2x Archer\rScout x3\npikeman\n';
		expect(army(text)).toEqual(['5|Pikeman', '2|Archer', '3|Scout']);
	});

	it('does not mistake names for syntax', () => {
		const text = 'Heroes\nHeroes Bane\n300 Spears\n2 Hit/Run';
		expect(army(text)).toEqual(['1|Heroes Bane', '1|300 Spears', '2|Hit/Run']);
		expect(read(text)).toMatchObject({ unknown: [], skipped: [{ line: 1, text: 'Heroes' }] });
		expect(army('Heroes\nHeroes (3)', makeCards('Heroes'))).toEqual(['1|Heroes']);
	});

	it.each([
		'2 Snatch (Blue)',
		'2 snatch [blue]',
		'2 Snatch (Gold 3)',
		'Snatch (Blue) 2',
		'2 Snatch (Blue) [6 pts]',
		'2 Snatch (c1)',
		'2 Snatch (3)',
		'2 Snatch Blue',
		'2x Snatch    3   Blue  -- not Red',
	])('tells namesakes apart in %j', (text) =>
		expect(read(text).entries).toEqual([{ id: 'c1', name: 'Snatch', quantity: 2 }]),
	);

	it('sees cards that were added to the same array', () => {
		const cards = makeCards('Grunt');
		expect(army('Ogre', cards)).toEqual([]);
		cards.push({ id: 'ogre', name: 'Ogre' });
		expect(army('Ogre', cards)).toEqual(['1|Ogre']);
	});
});

describe('a line that is not meant as a card', () => {
	it.each([
		...['Deck', 'Mainboard', 'Main deck', 'SIDEBOARD', 'Unit', 'Abilities', 'Siege Engines', 'Red'],
		...['Units (12)', 'Units:', 'Units: 12', 'Units [24 gold]', '[Items]', 'Front line:'],
		...['++ Northern Host ++', '### North ###', '--- Reserves ---', '**North**'],
		...['// note', '# note', '-- note', ';; title: North', '-----', '```', 'Name,Quantity'],
		...['Total: 80 gold', 'Total cards: 12', '78/80 gold', '12 cards', 'Gold: 80', 'Total 80'],
		...['Deck: North', '14 players', '3 March 2020', '12 Units', 'Author: Sam', 'Color: Red'],
	])('skips %j and says so', (text) => {
		expect(read(text)).toEqual({ entries: [], unknown: [], skipped: [{ line: 1, text }] });
	});

	it.each([
		['// 2 Archer', 2],
		['Notes: swap in an archer', 1],
		['Units (the Archer line)', 1],
	])('offers the card that %j mentions', (text, quantity) => {
		const question = { quantity, suggestions: [{ id: 'c2', label: 'Archer' }] };
		expect(read(text)).toEqual({
			entries: [],
			unknown: [],
			skipped: [{ line: 1, text, question }],
		});
	});

	it.each([
		...[
			'== Archer ==',
			'## Archer',
			'# Archer',
			'Captain: Archer\n',
			'Archer\nSometown\nSomeland',
			'Deck: Archer',
			'Deck Name: Archer',
			'Name Archer',
		],
		...['===\nArcher\n===', 'Archer\n', '**Archer**\nUnits', 'Archer\nSometown\n14 players'],
	])('asks about the title %j, and is whole without it', (title) => {
		const list = read(`${title}\n2 Grunt`);
		expect(list.entries.map(({ name }) => name)).toEqual(['Grunt']);
		expect(list.unknown).toMatchObject([{ quantity: 1, suggestions: [{ id: 'c2' }] }]);
		expect(isWhole(list)).toBe(true);
	});

	it('skips a title between rules', () => {
		expect(read('===\nNorthern Host\n===').skipped.map(({ line }) => line)).toEqual([1, 2, 3]);
	});
});

describe('a line that cannot be matched', () => {
	it('is no heading for starting with a card whose name is also a value', () => {
		const cards = makeCards({ name: 'Argog', color: 'Argog' });
		expect(read('Argog,?\nArgog 1 2\nArgog!', cards).unknown).toHaveLength(3);
	});

	it('keeps its number and text', () => {
		expect(read('1 Scout\n\n 3x  Archr ').unknown).toEqual([
			{
				line: 3,
				text: '3x  Archr',
				reason: 'No card has this name. Check its spelling.',
				quantity: 3,
				suggestions: [{ id: 'c2', label: 'Archer' }],
			},
		]);
	});

	it.each([
		['2 Snatch', 2, ['Snatch (Red)', 'Snatch (Blue)']],
		['2 Snatch (Green)', 2, ['Snatch (Red)', 'Snatch (Blue)']],
		['2 Snatch (Red, Gold 3)', 2, ['Snatch (Red)', 'Snatch (Blue)']],
		['2 Archer Captain', 2, ['Archer']],
		['Archer+', 1, ['Archer']],
		['Archer\t2\tUnit', 2, ['Archer']],
		['Snach x4', 4, ['Snatch (Red)', 'Snatch (Blue)']],
		['Chain Lightning 4', 1, ['Chain Lightning', 'Chain Lightning 3']],
		['Fireball (Greatr)', 1, ['Fireball', 'Fireball (Greater)']],
		['- 2 Grnut (AB1) 17', 2, ['Grunt']],
		['Hero: Grnut', 1, ['Grunt']],
		['Hero (Grnut)', 1, ['Grunt']],
		['Archer (3)', 3, ['Archer']],
		['Archer:', 1, ['Archer']],
		['300 Spear', 1, ['300 Spears']],
		['Orin', 1, ['Orin, the Bold']],
		['Total Eclips', 1, ['Total Eclipse']],
		['2 Dragon', 2, []],
	])('asks about %j', (text, quantity, labels) => {
		expect(onlyUnknown(text)).toMatchObject({ quantity, labels });
	});

	it.each([
		'2 Archer x3',
		'2 Archer (x3)',
		'2 Archer // Scout',
		'2 Archer, 3 Scout',
		'2 Archer    3 Scout',
		'2 Hero',
		'Hero x2',
		'ROSE',
		'17',
		'My northern host',
		'🐉',
		'**Archr x2**',
		'a ('.repeat(100000),
	])('neither guesses nor drops line %#', (text) => expect(onlyUnknown(text).text).toBe(text));

	it.each([
		'0 Archer',
		'-1 Archer',
		'−1 Archer',
		'1.5 Archer',
		'1,5 Archer',
		'1/2 Archer',
		'.5 Archer',
		'Archer x0',
		'Archer x-2',
		'Archer -2',
		'Archer x1.5',
		'1.000 Archer',
		'0 Archr',
	])('refuses the count in %j', (text) => {
		const reason = 'The count must be a whole number from 1 to 999.';
		expect(onlyUnknown(text)).toMatchObject({ reason, quantity: 0, labels: [] });
	});

	it('refuses more than 999 copies, on one line or over several', () => {
		expect(onlyUnknown('1000 Archer').reason).toContain('at most 999');
		expect(onlyUnknown(`${'9'.repeat(500)} Archer`).reason).toContain('at most 999');
		const { entries, unknown } = read('600 Archer\n400 Archer');
		expect([entries[0].quantity, unknown[0].line]).toEqual([600, 2]);
	});

	it('is the same without the search for near names, but for its suggestions', () => {
		const text = 'North\n\n2 Archr\n**Pikemen**\n2 Snatch';
		const quick = readList(text, CARDS, SETTINGS, { nearNames: false });
		const offered = ({ unknown }) =>
			unknown.map(({ line, suggestions }) => [line, suggestions.length]);
		expect(offered(quick)).toEqual([
			[3, 0],
			[4, 0],
			[5, 2],
		]);
		expect(offered(read(text))).toEqual([
			[3, 1],
			[4, 1],
			[5, 2],
		]);
		expect(isWhole(quick)).toBe(false);
	});

	it('lists every such line, with suggestions for the first forty', () => {
		const { unknown } = read('2 Archr\n'.repeat(100));
		expect(unknown.map(({ quantity }) => quantity)).toEqual(Array(100).fill(2));
		expect(unknown.filter(({ suggestions }) => suggestions.length)).toHaveLength(40);
	});
});

it('reads 5,000 lines and refuses more', () => {
	expect(read('// note\n'.repeat(5000)).skipped).toHaveLength(5000);
	expect(() => read('Scout\n'.repeat(5001))).toThrow('more than 5,000 lines');
	expect(() => read('x'.repeat(3e6))).toThrow(Refusal);
});

it('reads nothing from nothing', () => {
	expect(read(' \n\t\n')).toEqual({ entries: [], unknown: [], skipped: [] });
});

describe('a list from before a namesake was renamed', () => {
	const cards = makeCards(
		{ name: 'Adon', color: '4TH', gold: 1 },
		{ name: 'Adon the Elder', color: 'FR', gold: 2, _aliases: ['Adon'] },
		{ name: 'Adon the Younger', color: '5TH', gold: 3, _aliases: ['Adon'] },
		{ name: 'Snatch', color: 'Red' },
		{ name: 'Snatch', color: 'Blue' },
		{ name: 'Grab', color: 'Yellow', _aliases: ['Snatch'] },
	);

	it.each([
		['1 Adon (FR)', '1|Adon the Elder'],
		['1 Adon (5TH)', '1|Adon the Younger'],
		['1 Adon (Gold 2)', '1|Adon the Elder'],
		['2 Snatch (Yellow)', '2|Grab'],
		['1 Adon (4TH)', '1|Adon'],
		['1 Adon (1 gold)', '1|Adon'],
		['1 Adon', '1|Adon'],
	])('reads %s as %s', (line, entry) => {
		expect(army(line, cards)).toEqual([entry]);
	});

	it('asks which when the note fits none of them', () => {
		const { entries, unknown } = read('1 Adon (Promo)', cards);
		expect([entries, unknown[0].suggestions.map(({ id }) => id)]).toEqual([[], ['c0', 'c1', 'c2']]);
	});
});
