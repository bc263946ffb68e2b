import { describe, expect, it } from 'vitest';
import { encodeShare } from '../../../core/builder/link/army.ts';
import { isRearranged, toSaved } from './attributes.ts';
import { ListText } from './list-text.ts';

const SETTINGS = {
	fields: [
		{ key: 'name', label: 'Name', type: 'text' },
		{ key: 'type', label: 'Type', type: 'choice' },
	],
	costField: null,
	formats: ['duel', 'melee'].map((key) => ({ key, label: key, budget: null })),
	sections: [
		{ key: 'heroes', label: 'Heroes', cards: 'type:Hero' },
		{ key: 'main', label: 'Main' },
		{ key: 'side', label: 'Sideboard', byChoice: true, formats: ['duel'] },
	],
};
const CARDS = ['Argog', 'Archer', 'Grunt'].map((name) => ({
	id: name.toLowerCase(),
	name,
	type: name === 'Argog' ? 'Hero' : 'Unit',
}));
const lists = new ListText('cards', CARDS, SETTINGS);
const brief = ({ entries }) =>
	entries.map(({ quantity, id, section }) => `${quantity} ${id} ${section ?? ''}`.trim()).sort();

describe('taking a suggestion', () => {
	it.each([
		['a plain line', '4 Grunt\n2 Archr', ['2 archer', '4 grunt']],
		['a line under a heading', '4 Grunt\nSideboard\n2 Archr', ['2 archer side', '4 grunt']],
		['a line that names its section', 'SB: 2 Archr\n4 Grunt', ['2 archer side', '4 grunt']],
		['one of a line’s cards', 'Unit: 4 Grunt, 2 Archr', ['2 archer', '4 grunt']],
	])('corrects %s, and changes no other', (_, text, expected) => {
		const [doubt] = lists.read(text, 'duel').unknown;
		const after = lists.read(lists.corrected(text, 'duel', doubt, 'archer'), 'duel');
		expect([brief(after), after.unknown]).toEqual([expected, []]);
	});

	it.each([
		['Army: Grunt, Archr', 'Army: Grunt, 1 Archer'],
		['Army: Archer, Arche, Grunt', 'Army: Archer, 1 Archer, Grunt'],
		['Army: Grunt, 2  Archr (x', 'Army: Grunt, 2 Archer'],
	])('replaces only the part of “%s” that failed', (text, expected) => {
		const [doubt] = lists.read(text, 'duel').unknown;
		expect(lists.corrected(text, 'duel', doubt, 'archer')).toBe(expected);
	});

	it('keeps a remark that mentions the card', () => {
		const text = '4 Grunt\nSideboard\n1 Grunt\n// try an Archer';
		const doubt = { line: 4, text: '// try an Archer', quantity: 1, isRemark: true };
		const after = lists.corrected(text, 'duel', doubt, 'archer');
		expect(after).toContain(text);
		expect(brief(lists.read(after, 'duel'))).toEqual(['1 archer', '1 grunt side', '4 grunt']);
	});
});

describe('what is pasted', () => {
	const entry = (name, quantity, section) => ({
		id: name.toLowerCase(),
		name,
		quantity,
		section,
		values: {},
	});
	const link = (database) =>
		`https://example.com/#army=${encodeShare({
			database,
			name: 'Rush',
			formatKey: 'duel',
			entries: [entry('Grunt', 4), entry('Grunt', 1, 'side'), entry('Wyvern', 2, 'side')],
		})}`;

	it('makes lines of a link, in its own format, and keeps a card that has gone', () => {
		expect(lists.take(link('cards'), 'melee')).toMatchObject({
			text: '4 Grunt\n\nSideboard\n1 Grunt\n2 Wyvern',
			format: 'duel',
			name: 'Rush',
		});
	});

	it('makes lines of a deck file, with those that were left out', () => {
		const zone = (name, card) => `<zone name="${name}"><card number="2" name="${card}"/></zone>`;
		const xml = `<cockatrice_deck>${zone('main', 'Grunt')}${zone('side', 'Archr')}${zone('tokens', 'Egg')}</cockatrice_deck>`;
		expect(lists.take(xml, 'duel').text).toBe('2 Grunt\n\nSideboard\n2 Archr\n// 2 Egg');
	});

	it('leaves another game’s link as it is, and says why', () => {
		const { text, reading } = lists.take(link('other'), 'duel');
		expect([text, reading.refusal]).toEqual([link('other'), expect.stringContaining('“other”')]);
	});
});

describe('what is saved', () => {
	const { entries: read } = lists.read('1 Argog\n4 Grunt\nSideboard\n1 Grunt', 'duel');
	const save = (changes, earlier = []) =>
		toSaved(read, { cards: CARDS, settings: SETTINGS, formatKey: 'duel', ...changes }, earlier)
			.entries;

	it('keeps the place of a card that has left the game', () => {
		expect(save({ cards: CARDS.slice(1) }, save())[0]).toMatchObject({
			id: 'argog',
			placed: 'heroes',
		});
	});

	it('is outdated once a card belongs elsewhere, and not by a new label', () => {
		const withSections = (sections) => save({ settings: { ...SETTINGS, sections } });
		const relabelled = SETTINGS.sections.map((section) => ({ ...section, label: 'New' }));
		expect(isRearranged(save(), withSections(relabelled))).toBe(false);
		expect(isRearranged(save(), withSections(SETTINGS.sections.slice(1)))).toBe(true);
	});
});
