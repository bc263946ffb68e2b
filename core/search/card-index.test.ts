import { describe, expect, it } from 'vitest';
import { card, SETTINGS } from '../testing/cards.ts';
import { CardIndex } from './card-index.ts';

const FIELDS = [...SETTINGS.fields, { key: 'tags', label: 'Tags', type: 'list' }];
const CARDS = [
	card('Archer', { gold: 3, faction: 'Sylvan', text: 'First strike.', tags: ['Elf', 'Ranged'] }),
	card('Élan Rider', { gold: 16, faction: 'Nomad', tags: ['Elf'] }),
	card('Grunt', { gold: 2, faction: 'Gath' }),
	card('King’s Guard', { gold: 'X', faction: 'Arengard', text: 'Strikes back.' }),
	card('Militia', { gold: 0 }),
	card('Rat', { gold: 1, faction: 'gath' }),
	card('Warlord', { faction: 'Gath' }),
];
const index = new CardIndex(CARDS, FIELDS);
const is = (field, value) => ({ field, op: 'is', value });
const has = (field, value) => ({ field, op: 'contains', value });
const names = (...filters) => index.search(filters).map(({ name }) => name);
const options = (key) => index.facet(FIELDS.find((field) => field.key === key)).options;

describe('search', () => {
	it('widens within a property and narrows across properties', () => {
		expect(names(is('gold', 1), is('gold', 2))).toEqual(['Grunt', 'Rat']);
		expect(names(has('name', 'arch'), has('name', 'rat'))).toEqual(['Archer', 'Rat']);
		expect(names(is('gold', 2), is('gold', 3), is('faction', 'Gath'))).toEqual(['Grunt']);
	});

	it('ignores a filter with no value, also beside one that has a value', () => {
		expect(names(has('name', '  '), is('gold', ''))).toHaveLength(7);
		expect(names(has('name', ''), has('name', 'grunt'))).toEqual(['Grunt']);
	});

	it('tells null from zero', () => {
		expect(names(is('gold', null))).toEqual(['Warlord']);
		expect(names(is('gold', 0))).toEqual(['Militia']);
	});

	it('matches any part, whatever the case, accents and apostrophe', () => {
		expect(names(has('name', 'ELAN'))).toEqual(['Élan Rider']);
		expect(names(has('name', "g's  gu"))).toEqual(['King’s Guard']);
		expect(names(has('text', 'strike'))).toEqual(['Archer', 'King’s Guard']);
		expect(names(has('text', 'null'))).toEqual([]);
	});

	it('reads a line break as a space, and finds no phrase across two fields', () => {
		const lines = new CardIndex([card('Ogre', { text: 'Armor 1.\nCleave' })], FIELDS);
		expect(lines.search([has('*', '1. cleave')])).toHaveLength(1);
		expect(lines.search([has('*', 'ogre armor')])).toHaveLength(0);
		expect(lines.search([has('*', 'ogre\narmor')])).toHaveLength(0);
	});

	it('matches a list by any item', () => {
		expect(names(is('tags', 'elf'))).toEqual(['Archer', 'Élan Rider']);
		expect(names(is('tags', 'Dwarf'))).toEqual([]);
	});

	it('tells items apart by case only where the field says so', () => {
		const cards = [card('a', { tags: ['pot'] }), card('b', { tags: ['POT'] })];
		const found = (caseSensitive) =>
			new CardIndex(cards, [{ ...FIELDS.at(-1), caseSensitive }]).search([is('tags', 'POT')]);
		expect(found(true)).toEqual([cards[1]]);
		expect(found(false)).toEqual(cards);
	});

	it.each([
		['markdown', '**Go** again, _now_'],
		['html', '<span class="keyword">Go</span>&nbsp;again,<br>now'],
	])('searches %s as it reads', (markup, text) => {
		const marked = new CardIndex([card('a', { text })], [{ key: 'text', type: 'text', markup }]);
		expect(marked.search([has('text', 'go again, now')])).toHaveLength(1);
		expect(marked.search([has('text', 'keyword')])).toHaveLength(0);
	});
});

describe('options', () => {
	it('lists the preset’s, then others in the data, then null', () => {
		expect(options('faction')).toEqual(['Arengard', 'Gath', 'Sylvan', 'Nomad', null]);
		expect(options('slots')).toEqual([1, 2, 3, null]);
	});

	it('puts numbers in order, with words after them', () => {
		expect(options('gold')).toEqual([...Array(17).keys(), 'X', null]);
	});
});
