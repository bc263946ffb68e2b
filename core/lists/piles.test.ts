import { describe, expect, it } from 'vitest';
import { isWhole, readList } from './read.ts';
import { brief, FEN, PLAIN, SECTIONED } from './testing/fen.ts';

const read = (text, settings = SECTIONED, options?) =>
	readList(text.replaceAll(' | ', '\n'), FEN, settings, options);

function expectRead(text, expected, settings?) {
	const list = read(text, settings);
	expect([brief(list), list.unknown]).toEqual([expected, []]);
}

describe('a section', () => {
	it.each([
		'Bench',
		'side',
		'Spares',
		'Sideboard',
		'Side deck (3)',
		'## BENCH',
		'//Sideboard',
		'[b]Bench[/b]',
		'Bench: 3',
		'!side',
	])('starts at %j', (heading) =>
		expectRead(`2 Ebb | ${heading} | 3 Ebb`, ['2 Ebb', '3 Ebb > side']),
	);

	it.each([
		'SB: 3 Ebb',
		'Bench: 3 Ebb',
		'3 Ebb [Sideboard]',
		'3x Ebb (fen) 22 [Draw,Sideboard{noDeck}]',
	])('takes only the line %j', (line) => expectRead(`${line} | 2 Ebb`, ['3 Ebb > side', '2 Ebb']));

	it('lasts through types, gaps and unknown headings, until another starts', () => {
		const text = 'Bench | Units (1) | 1 Bog Witch |  | Tricks (2) | 2 Ebb | Host | 1 Ebb';
		expectRead(text, ['1 Bog Witch > side', '2 Ebb > side', '1 Ebb']);
	});

	it('is where a suggestion for one of its lines goes', () => {
		const { unknown } = read('2 Eb | Bench | 1 Bog Wich');
		expect(unknown.map(({ section }) => section)).toEqual([undefined, 'side']);
	});

	it('is that of the starting format, unless another is given', () => {
		const formats = ['long', 'short'].map((key) => ({ key, label: key, budget: null }));
		const sections = [{ key: 'side', label: 'Side', byChoice: true, formats: ['long'] }];
		const game = { ...PLAIN, formats, sections, startFormat: 'long' };
		expect(brief(read('SB: 2 Ebb', game))).toEqual(['2 Ebb > side']);
		expect(brief(read('SB: 2 Ebb', game, { formatKey: 'short' }))).toEqual(['2 Ebb']);
	});

	it.each([
		['4 Ebb |  | 1 Bog Witch', 'the deck is not whole'],
		['10 Ebb |  | 5 Bog Witch', 'the block is too large'],
		['5 Ebb |  | 5 Ebb |  | 1 Bog Witch', 'there are more blocks'],
	])('is not implied by the gap in %j, since %s', (text) => {
		expect(read(text).entries.map(({ section }) => section)).toEqual([undefined, undefined]);
	});
});

describe('a maybe pile', () => {
	const TEXT =
		'1 Ebb | Considering | Units | 2 Bog Witch | 1 Dragon | Deck | 1 Reed Archer [Draw{noDeck}]';

	it('goes to a section that nothing counts or sees', () => {
		expect(brief(read(TEXT))).toEqual(['1 Ebb', '2 Bog Witch > ideas', '1 Reed Archer > ideas']);
	});

	it('is otherwise left out, with the reason', () => {
		const list = read(TEXT, { ...SECTIONED, sections: SECTIONED.sections.slice(0, 3) });
		expect([brief(list), list.unknown]).toEqual([['1 Ebb'], []]);
		expect(
			list.skipped.filter(({ reason }) => reason?.includes('maybe')).map(({ line }) => line),
		).toEqual([4, 5, 7]);
	});
});

describe('a leader', () => {
	it.each([
		...[
			'Orin | 2 Ebb',
			'Orin |  | 2 Ebb',
			'Fen Rush |  | Orin (OAK) | Deck | 2 Ebb',
			'Identity: Orin | 2 Ebb',
		],
		...[
			'Hero (Orin) | 2 Ebb',
			'1 Orin (Commander) | 2 Ebb (Commander)',
			'Chief | 1 Orin | 2 Ebb',
			'Commander (1) | 1 Orin | Spells (2) | 2 Ebb',
		],
	])('leads in %j', (text) => expectRead(text, ['1 Orin > chief', '2 Ebb']));

	it('may have a partner, but a gap ends them', () => {
		const both = ['1 Orin > chief', '1 Mira, Fen Warden > chief', '2 Ebb'];
		expectRead('Commander | 1 Orin | 1 Mira, Fen Warden |  | 2 Ebb', both);
		expectRead('Orin | Mira, Fen Warden |  | 2 Ebb', both);
		expectRead('Commander | 1 Orin |  | 1 Mira, Fen Warden', [both[0], '1 Mira, Fen Warden']);
	});

	it('is not made of a counted first line', () =>
		expectRead('1 Orin | 2 Ebb', ['1 Orin', '2 Ebb']));

	it.each(['Orin |  | Commander | 1 Mira, Fen Warden', 'Orin |  | Mira, Fen Warden |  | 2 Ebb'])(
		'is only a title in %j, which has another',
		(text) => {
			const list = read(text);
			expect(brief(list)[0]).toBe('1 Mira, Fen Warden > chief');
			expect([list.unknown.map(({ line }) => line), isWhole(list)]).toEqual([[1], true]);
		},
	);

	it('needs no section of its own where it goes there by itself', () => {
		const sections = [
			{ key: 'id', label: 'Identity', cards: 'type=Hero', leads: true },
			{ key: 'deck', label: 'Deck' },
		];
		expectRead('Orin |  | 2 Ebb', ['1 Orin', '2 Ebb'], { ...PLAIN, sections });
		const leader = [{ field: 'number', values: [7] }];
		expectRead('Bog Witch |  | 2 Ebb', ['1 Bog Witch', '2 Ebb'], { ...PLAIN, leader });
	});
});
