import { expect, it } from 'vitest';
import { brief, FEN, PLAIN, SECTIONED } from '../../lists/testing/fen.ts';
import { encodeShare, sharedEntry } from '../link/army.ts';
import { judge } from '../rules/verdict.ts';
import { readPasted } from './read-pasted.ts';

const GAME = { ...SECTIONED, formats: [{ key: 'long', label: 'Long', budget: null }] };
const linkTo = (...entries) =>
	encodeShare({ database: 'fen', name: 'Rush', formatKey: 'long', entries });
const LINK = linkTo(sharedEntry(FEN[4], 2, null), {
	...sharedEntry(FEN[0], 1, null),
	section: 'ideas',
});
const ADDRESS = `https://example.com/builder/?page=2#army=${LINK}`;
const read = (text, options = { database: 'fen' }, game = GAME) =>
	readPasted(text, FEN, game, options);

it.each([
	...[ADDRESS, `#army=${LINK}`, `army=${LINK}`, ` ${LINK}\n`, `Try this: <${ADDRESS}>. It wins.`],
	`${ADDRESS.slice(0, 60)}\n${ADDRESS.slice(60)}`,
])('reads link %#', (text) => {
	const pasted = read(text);
	expect(brief(pasted)).toEqual(['2 Marsh Knight 286', '1 Ebb > ideas']);
	expect(pasted).toMatchObject({
		unknown: [],
		skipped: [],
		shared: { name: 'Rush', formatKey: 'long' },
	});
});

it('reads a list, even one that ends with a link', () => {
	const pasted = read(`3 Ebb\n${ADDRESS}`);
	expect([brief(pasted), pasted.shared]).toEqual([['3 Ebb'], undefined]);
});

it('seeks by name a card whose id has gone, and asks about one that is not found', () => {
	const gone = (id, name) => sharedEntry({ id, name }, 2, null);
	const pasted = read(linkTo(gone('a', 'Ebb'), gone('b', 'Frog')));
	expect([brief(pasted), pasted.unknown.map(({ text }) => text)]).toEqual([['2 Ebb'], ['2 Frog']]);
});

it('keeps a link’s maybe pile out of a list whose format has none', () => {
	const sections = GAME.sections.map((section) => ({ ...section, formats: ['long'] }));
	const pasted = read(ADDRESS, { formatKey: null }, { ...GAME, sections });
	expect([brief(pasted), pasted.unknown]).toEqual([['2 Marsh Knight 286'], []]);
	expect(pasted.skipped).toMatchObject([
		{ text: '1 Ebb', reason: expect.stringContaining('maybe') },
	]);
});

it('says what is wrong with a link', () => {
	expect(() => read(ADDRESS, { database: 'oak' })).toThrow('another set of cards, “fen”');
	expect(() => readPasted(ADDRESS, [], PLAIN)).toThrow('another set of cards');
	expect(() => read(ADDRESS.slice(0, -9))).toThrow('cut off');
	expect(() => read('https://example.com/decks/12')).toThrow('Export the list there as text');
});

it('counts copies over printings where the game says that they are one card', () => {
	const rules = [{ type: 'measure', each: true, most: '3' }];
	const settings = { ...PLAIN, sameCard: ['name'], rules };
	const isLegal = (text) => {
		const lines = readPasted(text, FEN, settings).entries.map(({ id, quantity }) => ({
			card: FEN.find((card) => card.id === id),
			quantity,
		}));
		expect(lines).toHaveLength(2);
		return judge({ settings, formatKey: null, budget: null, lines, limits: null }).legal;
	};
	expect(isLegal('3 Marsh Knight (FEN)\n3 Marsh Knight (OAK)')).toBe(false);
	expect(isLegal('2 Marsh Knight (FEN)\n1 Marsh Knight (OAK)')).toBe(true);
});
