import { describe, expect, it } from 'vitest';
import frozen from '../../tests/fixtures/search-v1.json' with { type: 'json' };
import { card, SETTINGS } from '../testing/cards.ts';
import { CardIndex } from './card-index.ts';
import { excerpt, splitMatches } from './highlight.ts';
import { printedFields } from './printed.ts';
import { readQuery } from './query.ts';

const index = new CardIndex(
	[card('Ward: Fire', { text: 'Pay 2:draw.', gold: 'X', power: 2.5 })],
	SETTINGS.fields,
);
const read = (text, more = {}) =>
	readQuery(text, { index, offered: SETTINGS.fields, nullLabel: 'N', ...more });
const is = (field, value) => ({ field, op: 'is', value });
const range = (field, ...value) => ({ field, op: 'range', value });
const phrase = (value) => ({ field: '*', op: 'contains', value });
const not = (filter) => ({ ...filter, not: true });

describe('a query', () => {
	it.each([
		[
			'gold<=3 type:unit -faction:gath "first strike" range:N',
			[
				range('gold', null, 3),
				is('type', 'Unit'),
				not(is('faction', 'Gath')),
				phrase('first strike'),
				is('range', null),
			],
		],
		['gold>=2 type:hero gold<5', [range('gold', 2, 4), is('type', 'Hero')]],
		['gold<=4 gold>1 gold>=9', [range('gold', 2, 4), range('gold', 9, null)]],
		['gold:..2 gold:9..', [range('gold', null, 2), range('gold', 9, null)]],
		['gold>=2 -gold<=4', [range('gold', 2, null), not(range('gold', null, 4))]],
		['COST <= 3 gold:5-6', [range('gold', null, 3), range('gold', 5, 6)]],
		['power<3', [range('power', null, 2.5)]],
		['gold!=0 gold=x', [not(is('gold', 0)), is('gold', 'X')]],
		["owner:kaar'thul faction:syl", [is('owner', 'Kaar’thul'), is('faction', 'Sylvan')]],
		[
			'“first strike” -flying "half typ',
			[phrase('first strike'), not(phrase('flying')), phrase('half typ')],
		],
	])('%s', (text, filters) => {
		expect(read(text)).toEqual({ filters, words: [], mistakes: [], rest: '' });
	});

	it('takes for words what cards say', () => {
		const text = 'Ward: Fire 2:draw -1 <b>';
		expect(read(text)).toEqual({ filters: [], words: text.split(' '), mistakes: [], rest: text });
	});

	it.each([
		['glod<3', /no filter called “glod”. Use: name, text, type, gold/],
		['gold<=', /Gold needs a value after “<=”/],
		['gold:', /Gold needs a value/],
		['gold>cheap', /“>” needs a number after it, not “cheap”/],
		['gold:cheap', /Gold takes a number or a range/],
		['type>2', /Type is not a number/],
		['type:unti', /Type has no “unti”. Choose from: Hero, Unit, Ability, Item, N$/],
		['owner:a', /Choose from: Argog, Aurelia, Anwyn$/],
	])('explains %s, keeps it in the box and applies the rest', (term, message) => {
		const { filters, mistakes, rest } = read(`${term} mana:1 elf`);
		expect(mistakes).toEqual([expect.stringMatching(message)]);
		expect(filters).toEqual([is('mana', 1)]);
		expect(rest).toBe(`${term} elf`);
	});

	it('explains bounds that cross, a filter that is not offered, and too many terms', () => {
		expect(read('gold>=5 gold<=1').mistakes[0]).toMatch(/at least 5 and at most 1/);
		expect(read('mana:1', { offered: [SETTINGS.fields[0]] }).mistakes[0]).toMatch(/Use: name\.$/);
		expect(read('gold:1 '.repeat(5000)).mistakes[0]).toMatch(/first 100 terms/);
	});

	it('reads the first format of links', () => {
		const { filters, words } = frozen;
		const link = new URLSearchParams(frozen.fragment).get('find');
		expect(read(link, { literal: true })).toMatchObject({ filters, words, mistakes: [] });
	});
});

describe('highlights', () => {
	it.each([
		['Élan Rider', ['elan', 'der'], ['', 'Élan', ' Ri', 'der', '']],
		['E\u0301lan', ['e'], ['', 'E\u0301', 'lan']],
		['Große  King’s', ['gros', "e king's"], ['', 'Große  King’s', '']],
		['🐉 banana', ['ana'], ['🐉 b', 'anana', '']],
		['Grunt', ['x'], ['Grunt']],
	])('keep the spelling of %s', (text, parts, pieces) => {
		expect(splitMatches(text, parts)).toEqual(pieces);
	});

	it('start an excerpt at a word near the match', () => {
		const text = 'When this unit enters the field it gains flying.';
		expect(excerpt(text, ['fly'])).toEqual(['…field it gains ', 'fly', 'ing.']);
	});
});

it('prints no field that only locates the image', () => {
	const fields = [
		{ key: 'name', type: 'text' },
		{ key: 'faction', type: 'choice' },
		{ key: 'imagefile', type: 'number' },
		{ key: 'code', type: 'text' },
	];
	const imagePattern = '/{faction}/{ImageFile}-{code}-{name}.jpg';
	expect(printedFields({ fields, imagePattern })).toEqual(fields.slice(0, 2));
});
