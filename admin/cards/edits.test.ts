import { expect, it } from 'vitest';
import { card, SETTINGS } from '../../core/testing/cards.ts';
import { withEdit, withoutCard } from './edits.ts';

const TAGS = { key: 'tags', label: 'Tags', type: 'list', separator: ';' };
const settings = { ...SETTINGS, fields: [...SETTINGS.fields, TAGS] };
const CARDS = [
	card('Grunt', { gold: 2, text: 'G1', _aliases: ['Orc'], _edited: ['text'], _image: ['7', '/g'] }),
	card('Archer', { faction: 'elves', tags: ['Ranged'], text: 'A1' }),
];
const edited = (cells, more = {}) =>
	withEdit(CARDS, settings, { id: 'grunt', cells, ...more })?.cards.at(-1);

it.each([
	['gold', ' 0 ', 0],
	['gold', '1,5', 1.5],
	['gold', 'N', null],
	['gold', 'X', 'X'],
	['gold', '', null],
	['faction', 'gath ', 'Gath'],
	['faction', 'Elves', 'elves'],
	['text', '007', '007'],
	['text', 'N\nb', 'N\nb'],
	['tags', 'ranged; a, b;', ['Ranged', 'a, b']],
])('reads %s “%s” as an upload would', (key, typed, value) => {
	expect(edited({ [key]: typed })).toMatchObject({ [key]: value, _image: ['7', '/g'] });
});

it('keeps the id through a rename, and marks what was edited', () => {
	expect(edited({ name: 'orc', gold: '2' })).toMatchObject({
		id: 'grunt',
		name: 'orc',
		_aliases: ['Grunt'],
		_edited: ['text', 'name'],
	});
	expect(edited({ gold: '2' })).toBeUndefined();
	expect(edited({}, { dropImage: true })).toMatchObject({ _image: null, _edited: ['text'] });
});

it('gives a new namesake an id of its own', () => {
	const { cards } = withEdit(CARDS, settings, { cells: { name: 'Grunt', gold: '3' } });
	expect(cards.slice(0, 2)).toEqual(CARDS);
	expect(cards[2]).toMatchObject({ id: expect.stringMatching(/^grunt-\w+$/), _edited: ['id'] });
});

it('withdraws a deleted card until it is added again', () => {
	const after = withoutCard(CARDS, settings, 'grunt');
	expect([after.cards, after.settings.withdrawn]).toEqual([[CARDS[1]], ['grunt']]);
	expect(withoutCard(after.cards, after.settings, 'grunt')).toBeUndefined();
	const again = withEdit(after.cards, after.settings, { cells: { name: 'Grunt' } });
	expect([again.cards[1].id, again.settings.withdrawn]).toEqual(['grunt', []]);
});

it('refuses no name, a card that is gone, an exact copy and a sheet id that is taken', () => {
	expect(() => edited({ name: ' ' })).toThrow('Give the card a name');
	expect(() => edited({ gold: '1' }, { id: 'gone' })).toThrow('has deleted this card');
	const copy = { cells: { name: 'Grunt', gold: '2', text: 'G1' } };
	expect(() => withEdit(CARDS, settings, copy)).toThrow('already a card');
	const taking = { id: 'grunt', cells: { text: 'A1' } };
	expect(() => withEdit(CARDS, { ...settings, idField: 'text' }, taking)).toThrow('“Archer” has');
});
