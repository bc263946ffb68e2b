import { expect, it } from 'vitest';
import { SETTINGS } from '../testing/cards.ts';
import { readSpreadsheet, retype } from './index.ts';

const column = (header, cells) =>
	readSpreadsheet(
		new TextEncoder().encode(
			`Name\t${header}\n${cells.map((cell, n) => `Card ${n}\t${cell}`).join('\n')}`,
		),
	);

it('keeps case where a list plainly uses it', async () => {
	const { settings, cards } = await column('Arts', ['ani POT', 'ANI pot dom', 'DOM pot', 'POT']);
	expect(settings.fields[1]).toMatchObject({ type: 'list', separator: ' ', caseSensitive: true });
	expect(cards[1].arts).toEqual(['ANI', 'pot', 'dom']);
	const sloppy = await column('Tags', ['Fast, Loud', 'fast', 'Fast, LOUD', 'Loud']);
	expect(sloppy.cards[2].tags).toEqual(['Fast', 'Loud']);
});

it.each([
	['**Rush** and more.', 'markdown'],
	['<b>Rush</b><br>More.', 'html'],
	['*At the end, 2 * 3 < 7 and ____ <faction>.', undefined],
])('takes %j for %s', async (text, markup) => {
	expect((await column('Text', [text, 'Plain.'])).settings.fields[1].markup).toBe(markup);
});

it.each([
	['Front', ['a.png', 'b.JPG'], 'front'],
	['Image URL', ['https://example.com/1', 'https://example.com/2'], 'image_url'],
	['Link', ['https://example.com/1', 'https://example.com/2'], undefined],
	['Icon', ['a.png', 'a.png', 'a.png'], undefined],
])('finds images under %s', async (header, cells, key) => {
	expect((await column(header, cells)).settings.imageField).toBe(key);
});

it.each([
	[{ type: 'text' }, { type: 'number' }, ['2,5', 'N', 'X', null], [2.5, null, 'X', null]],
	[{ type: 'number' }, { type: 'text' }, [1.234, 0, 'X'], ['1.234', '0', 'X']],
	[{ type: 'text' }, { type: 'choice' }, ['gath', 'Gath', 'N'], ['Gath', 'Gath', null]],
	[{ type: 'list' }, { type: 'text' }, [['a', 'b']], ['a, b']],
	[{ type: 'list' }, { type: 'list', separator: '/' }, [['a/b']], [['a', 'b']]],
	[{ type: 'text' }, { type: 'list', caseSensitive: true }, ['a, A'], [['a', 'A']]],
	[
		{ type: 'list', caseSensitive: true },
		{ type: 'list' },
		[['a'], ['a'], ['A']],
		[['a'], ['a'], ['a']],
	],
])('retypes %j to %j', (from, to, values, expected) => {
	const [field, changed] = [from, to].map((rest) => ({ key: 'x', label: 'X', ...rest }));
	const cards = values.map((x) => ({ id: 'a', name: 'A', x }));
	expect(retype(cards, field, changed, SETTINGS).map(({ x }) => x)).toEqual(expected);
});
