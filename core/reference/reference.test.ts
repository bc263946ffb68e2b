import { describe, expect, it } from 'vitest';
import { SPELLS } from '../../presets/reference/index.ts';
import frozen from '../../tests/fixtures/reference-list-v1.json' with { type: 'json' };
import { readBackup } from '../shared/backup/file.ts';
import { readSpreadsheet } from '../intake/index.ts';
import { pack } from '../shared/link-packing.ts';
import { Entries, valueTitle } from './entries.ts';
import { decodeList, LIST_BACKUP, LIST_RECORDS } from './bookmarks.ts';
import { addressOf, placeAt } from './place.ts';

describe('a list', () => {
	const { record } = frozen;

	it('is still read from its first record, link and backup', async () => {
		expect(LIST_RECORDS.read(record)).toEqual(record);
		expect(decodeList(placeAt(frozen.address).id)).toEqual({
			database: 'spells',
			name: 'Tonight',
			items: record.items,
		});
		const file = new Blob([JSON.stringify(frozen.backup)]);
		expect((await readBackup(LIST_BACKUP, { database: 'spells', title: '' }, file)).items).toEqual([
			record,
		]);
	});

	it('is refused if newer or damaged', () => {
		expect(
			[{ ...record, format: 2 }, { ...record, items: [null] }, null].map(LIST_RECORDS.read),
		).toEqual(['newer', 'damaged', 'damaged']);
		expect(() => decodeList(pack({ database: 'spells', version: 1, contents: 7 }))).toThrow(
			'cannot be opened',
		);
	});

	it('holds an item once', () => {
		const [item, other] = record.items;
		expect(LIST_RECORDS.apply(record, { type: 'add', item }).items).toEqual(record.items);
		expect(LIST_RECORDS.apply(record, { type: 'remove', item }).items).toEqual([other]);
	});
});

it('keeps any place in an address, and ignores other fragments', () => {
	const place = { view: 'group', id: '1/4 & é', query: 'a+b #c', filters: { school: '100%' } };
	expect(placeAt(addressOf(place))).toEqual(place);
	expect([placeAt(''), placeAt('#content')]).toEqual([{ view: 'home' }, null]);
});

it('reads a spell’s level as books write it', async () => {
	const csv = 'Name,Level\nA,cantrip\nB,1st\nC,2nd-level\nD,Level 3\nE,4\nF,Epic';
	const { cards } = await readSpreadsheet(new TextEncoder().encode(csv), { settings: SPELLS });
	expect(cards.map(({ level }) => level)).toEqual([0, 1, 2, 3, 4, 'Epic']);
});

describe('entries', () => {
	const cards = [
		{ id: 'a', name: 'Ash', level: 10, classes: ['Bard', 'Druid'], text: 'After a fire.' },
		{ id: 'b', name: 'Balefire', level: 2, classes: ['Bard'] },
		{ id: 'f', name: 'Fireworks', level: 0, classes: ['Druid'] },
		{ id: 'z', name: 'Zest', level: null, classes: null },
	];
	const database = { manifest: { settings: SPELLS, count: 4 }, cards };
	const entries = new Entries(database);
	const ids = (found) => found.map(({ id }) => id).join('');

	it('are grouped by any field, with the empty ones last', () => {
		expect(entries.groups().map(({ value }) => valueTitle(entries.groupField, value))).toEqual([
			'Cantrip',
			'Level 2',
			'Level 10',
			'Level: None',
		]);
		expect(new Entries(database, 'classes').groups().map((group) => ids(group.cards))).toEqual([
			'ab',
			'af',
			'z',
		]);
	});

	it('are grouped by fractions in order, and say what a yes is to', () => {
		const titles = (key, values) => {
			const some = values.map((value, id) => ({ id: `${id}`, name: 'Imp', [key]: value }));
			const grouped = new Entries({ ...database, cards: some }, key);
			return grouped.groups().map(({ value }) => valueTitle(grouped.groupField, value));
		};
		expect(titles('level', [2, '1/2', '1/8', 1])).toEqual([
			'Level 1/8',
			'Level 1/2',
			'Level 1',
			'Level 2',
		]);
		expect(titles('ritual', ['No', 'Yes'])).toEqual(['Ritual: Yes', 'Ritual: No']);
	});

	it('are found by name before text, within filters, or nearly', () => {
		expect(ids(entries.find({ view: 'browse', query: 'fire' }).cards)).toBe('fba');
		expect(
			ids(entries.find({ view: 'browse', query: 'fire', filters: { classes: 'bard' } }).cards),
		).toBe('ba');
		expect(ids(entries.find({ view: 'browse', query: 'firewroks' }).near)).toBe('f');
	});
});
