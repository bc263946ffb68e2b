import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { card, SETTINGS } from '../../testing/cards.ts';
import { armyCsv } from './csv.ts';
import { kindOfAddress, kindOfImage } from './image-kind.ts';
import { layOut, paginate, usualPaper } from './paper.ts';
import { savedObject } from './tabletop.ts';

const line = (name, quantity, values = {}, rest = {}) => ({
	card: card(name, values),
	label: name,
	quantity,
	missing: false,
	image: `https://example.org/${name}.jpg`,
	...rest,
});

describe('sections', () => {
	const sections = ['Main', 'Side', 'Leader'].map((label) => ({ key: label.toLowerCase(), label }));
	const settings = { ...SETTINGS, sections };
	const lines = [2, 3, 1].map((quantity, n) => line('Grunt', quantity, {}, { place: sections[n] }));

	it('are a column of the CSV', () => {
		const rows = parse(armyCsv(lines, settings), { bom: true, columns: true });
		expect(rows.map((row) => `${row.Quantity} ${row.Section}`)).toEqual([
			'2 Main',
			'3 Side',
			'1 Leader',
		]);
	});

	it('are piles side by side on the table', () => {
		const piles = JSON.parse(
			savedObject({ title: 'North', lines, back: null }, settings),
		).ObjectStates;
		expect(piles.map(({ Nickname, DeckIDs }) => [Nickname, DeckIDs])).toEqual([
			['North: Main', [100, 100]],
			['North: Side', [200, 200, 200]],
			['Grunt', undefined],
		]);
		expect(new Set(piles.map(({ Transform }) => Transform.posX)).size).toBe(3);
	});
});

describe('CSV', () => {
	const read = (...lines) => parse(armyCsv(lines, SETTINGS), { bom: true });

	it('has the columns that the army uses, and marks a card that has gone', () => {
		const text = 'Say "go",\nthen; run';
		expect(
			read(line('Élan', 2, { gold: -1, text }), line('Wyrm', 1, {}, { missing: true })),
		).toEqual([
			['Quantity', 'Name', 'Gold', 'Text', 'Note'],
			['2', 'Élan', '-1', text, ''],
			['1', 'Wyrm', '', '', 'No longer in the game'],
		]);
	});

	it.each(['=1+1', '+1', '-x', '@SUM(A1)', '\t=1', ' =1', '\r=1'])('keeps %j as text', (name) => {
		expect(read(line(name, 1, { gold: name }))[1]).toEqual([
			'1',
			...Array(2).fill(`'${name.trim()}`),
		]);
	});

	it('quotes a semicolon, at which some spreadsheets start a cell', () => {
		expect(armyCsv([line('a;=1', 1)], SETTINGS)).toContain('"a;=1"');
	});
});

describe('a saved object', () => {
	const BACK = 'https://example.org/back.png';
	const objects = (lines, back = BACK) =>
		JSON.parse(savedObject({ title: 'North', lines, back }, SETTINGS))?.ObjectStates;

	it('gives each card a sheet, and each copy an object', () => {
		const [deck, ...others] = objects([line('Archer', 2, { gold: 3 }), line('Knight', 1)]);
		const sheet = (name) => ({
			FaceURL: `https://example.org/${name}.jpg`,
			BackURL: BACK,
			NumWidth: 1,
			NumHeight: 1,
			BackIsHidden: true,
			UniqueBack: false,
			Type: 0,
		});
		const archer = { Name: 'CardCustom', Nickname: 'Archer', Description: 'Gold: 3', CardID: 100 };
		expect(others).toEqual([]);
		expect(deck).toMatchObject({
			Name: 'Deck',
			Nickname: 'North',
			DeckIDs: [100, 100, 200],
			CustomDeck: { 1: sheet('Archer'), 2: sheet('Knight') },
			ContainedObjects: [archer, archer, { CardID: 200, CustomDeck: { 2: sheet('Knight') } }],
		});
		expect(Object.keys(deck.Transform)).toHaveLength(9);
	});

	it('is a bare card for one card, and a deck for two copies', () => {
		expect(objects([line('Archer', 1)])[0].Name).toBe('CardCustom');
		expect(objects([line('Archer', 2)])[0].Name).toBe('Deck');
	});

	it('never has an empty address', () => {
		const bare = line('Bare', 1, {}, { image: null });
		expect(objects([bare])[0].CustomDeck[1].FaceURL).toBe(BACK);
		expect(objects([bare, line('Archer', 1)], null)).toMatchObject([
			{ Nickname: 'Archer', CustomDeck: { 1: { BackURL: 'https://example.org/Archer.jpg' } } },
		]);
		expect(objects([bare], null)).toBeUndefined();
	});
});

describe('an image’s kind', () => {
	const frame = (colours, marker = 'c0') => `ff${marker}0011080058003f0${colours}`;
	const withThumbnail = (colours) => `ffe1000effd8${frame(colours)}`;

	it.each([
		['a PNG', '89504e470d0a1a0a', 'readable'],
		['an RGB JPEG', `ffd8${frame(3)}`, 'readable'],
		['a grey one', `ffd8${frame(1)}`, 'readable'],
		['a CMYK one', `ffd8${frame(4)}`, 'cmyk'],
		['a progressive one, after a table and padding', `ffd8ffc4000300ff${frame(4, 'c2')}`, 'cmyk'],
		['one with an RGB thumbnail', `ffd8${withThumbnail(3)}${frame(4)}`, 'cmyk'],
		['one with a long profile', `ffd8ffe20102${'00'.repeat(256)}${frame(4)}`, 'cmyk'],
		['one that breaks off', 'ffd8ffe1', 'readable'],
		['an SVG', '3c737667', 'other'],
	])('is read from %s', (_, hex, kind) => {
		expect(kindOfImage(Buffer.from(hex, 'hex'))).toBe(kind);
	});

	it('is otherwise guessed from the address', () => {
		const addresses = ['/a.WEBP', '/a.svg?v=1', '/a.jpg', '/a', '/a.png?from=b.svg'];
		expect(addresses.filter((one) => kindOfAddress(one) === 'other')).toEqual(
			addresses.slice(0, 2),
		);
	});
});

describe('paper', () => {
	it.each([
		[[63, 88], 'A4', 3, 3, 210],
		[[63, 88], 'Letter', 3, 3, 215.9],
		[[44, 68], 'A4', 4, 4, 210],
		[[88, 63], 'A4', 3, 3, 297],
		[[250, 100], 'A4', 1, 2, 297],
	])('lays %j on %s as %i by %i', (size, paper, columns, rows, width) => {
		expect(layOut(size, paper)).toMatchObject({ columns, rows, page: { 0: width } });
	});

	it('has no layout for a card larger than the page', () => {
		expect(layOut([205, 205], 'A4')).toBe(null);
	});

	it('fills each page before the next', () => {
		const pages = paginate([{ quantity: 8 }, { quantity: 11 }], layOut([63, 88], 'A4'));
		expect(pages.map((page) => page.length)).toEqual([9, 9, 1]);
	});

	it('starts with Letter where that is usual', () => {
		expect(['en-US', 'fr-CA', 'en-GB', 'ca'].map(usualPaper)).toEqual([
			'Letter',
			'Letter',
			'A4',
			'A4',
		]);
	});
});
