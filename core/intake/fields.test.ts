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

it.each([
	['cp_cost', 'CP cost'],
	['faction_id', 'Faction ID'],
	['phase', 'Phase'],
	['VPAdj', 'VPAdj'],
	['coût en or', 'coût en or'],
])('labels the column %s as %s', async (header, label) => {
	expect((await column(header, ['1', '2'])).settings.fields[1].label).toBe(label);
});

it.each([
	['Set\tImagefile', '3RD\t001', '/images/{set}/{imagefile}.jpg'],
	['Image File', 'grunt', '/images/{image_file}.jpg'],
	['Set\tImagefile', '3RD\t001.png', '/images/{name}.jpg'],
	['Set\tImagefile', '3RD\t', '/images/{name}.jpg'],
	['Set', '3RD', '/images/{name}.jpg'],
])('for %j with %j suggests images at %s', async (headers, cells, pattern) => {
	expect((await column(headers, [cells, cells])).settings.imagePattern).toBe(pattern);
});

it('makes no folder of a Set column that names the cards', async () => {
	const { settings } = await readSpreadsheet(
		new TextEncoder().encode('Set,Imagefile\nCore,001\nDusk,002'),
		{ nameColumn: 'Set' },
	);
	expect(settings.imagePattern).toBe('/images/{imagefile}.jpg');
});

it('gives a new column a key that no derived field has', async () => {
	const derived = [{ key: 'class', label: 'Calling', from: ['text'], words: ['Rogue'] }];
	const { cards } = await readSpreadsheet(new TextEncoder().encode('Name,Class\nPell,Rogue'), {
		settings: { ...SETTINGS, derived },
	});
	expect(cards[0]).toMatchObject({ class_2: 'Rogue' });
	expect(cards[0]).not.toHaveProperty('class');
});
