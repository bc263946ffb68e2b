import { describe, expect, it } from 'vitest';
import { isWhole, readList } from './read.ts';
import { makeCards, SETTINGS } from './testing/cards.ts';
import { brief, FEN, PLAIN, SECTIONED } from './testing/fen.ts';

const read = (text, settings = PLAIN) => readList(text.replaceAll(' | ', '\n'), FEN, settings);
const asked = ({ unknown }) => unknown.map(({ suggestions }) => suggestions.map(({ id }) => id));

function expectRead(text, expected, settings?) {
	const list = read(text, settings);
	expect([brief(list), list.unknown]).toEqual([expected, []]);
}

it.each([
	['2 Ebb // Surge (FEN) 23', '2 Ebb // Surge'],
	['2 Ebb (FEN) 22', '2 Ebb'],
	['4 Night Courier', '4 Night Courier // Last Letter'],
	['4 Night Courier (FEN) 30 *F*', '4 Night Courier // Last Letter'],
	['2 Marsh Knight (FEN) 286', '2 Marsh Knight 286'],
	['2 Marsh Knight (fen) 090', '2 Marsh Knight 90'],
	['Units: 2 | 2 Marsh Knight OAK 12', '2 Marsh Knight 12'],
	['2 Marsh Knight OAK 12 PH', '2 Marsh Knight 12'],
	['2 Bog Witch (OAK) 7†', '2 Bog Witch'],
	['2 Bog Witch (2 copies)', '2 Bog Witch'],
	['Marsh Knight OAK 12', '1 Marsh Knight 12'],
	['2 Bog Witch PR-SV 112', '2 Bog Witch'],
	['1 [FEN#90] Marsh Knight', '1 Marsh Knight 90'],
	['Deck | 3 Reed Archer | Maybeboard | 2 Bog Witch', '3 Reed Archer'],
	['1 Ebb | 2x Bog Witch (oak) 7 [Maybeboard{noDeck}{noPrice},Magic]', '1 Ebb'],
	['About | Name Fen Rush | Deck | 2 Ebb', '2 Ebb'],
	['2x Bog Witch (Oak) ●●', '2 Bog Witch'],
	['2x Bog Witch (Oak) ••', '2 Bog Witch'],
	['2x Bog Witch●●○', '2 Bog Witch'],
	['* 3x [Reed Archer](https://example.com/41) _(Fen)_', '3 Reed Archer'],
	['2x Marsh Knight   3  Unit  OAK:12', '2 Marsh Knight 12'],
	['1x Old Oak, The -- too dear', '1 The Old Oak'],
	['2 Bog Witch - 8 gold', '2 Bog Witch'],
	['2 The Old Oak - 20', '2 The Old Oak'],
	['The Old Oak - 3', '3 The Old Oak'],
	['Reed Archer (3 copies)', '3 Reed Archer'],
	['Reed Archer,2', '2 Reed Archer'],
	['Hero (Orin)', '1 Orin'],
	['Hero: Mira, Fen Warden', '1 Mira, Fen Warden'],
])('reads %j as %s', (text, entry) => expectRead(text, [entry]));

it('reads a row of cards, also where a name has a comma', () => {
	expectRead('Army: Reed Archer, Mira, Fen Warden, 2 Bog Witch', [
		'1 Reed Archer',
		'1 Mira, Fen Warden',
		'2 Bog Witch',
	]);
	const list = read('Army: Reed Archer, Bog Wich');
	expect([brief(list), asked(list)]).toEqual([['1 Reed Archer'], [['c7']]]);
});

it.each([
	['The Old Oak - 10', 1, ['c8']],
	['Reed Archer: 2', 1, ['c6']],
	['Reed Archer 41', 1, ['c6']],
	['2 Marsh Knight', 2, ['c3', 'c4', 'c5']],
	['2 Marsh Knight - 12', 2, ['c3', 'c4', 'c5']],
	['2 Marsh Knight (FEN)', 2, ['c3', 'c4']],
	['2 Marsh Knight (OAK) 286', 2, ['c3', 'c4', 'c5']],
	['2 Ebb // Surgg (FEN) 23', 2, ['c0', 'c1']],
	['**Bog Wich**', 1, ['c7']],
])('asks about %j', (text, quantity, ids) => {
	const list = read(`1 Orin | ${text}`);
	expect([brief(list), asked(list), list.unknown[0].quantity]).toEqual([
		['1 Orin'],
		[ids],
		quantity,
	]);
	expect(isWhole(list)).toBe(false);
});

it('asks about a whole column of numbers that are mostly costs', () => {
	const list = read('Reed Archer,2 | Bog Witch,4 | The Old Oak,9');
	expect([list.entries, asked(list)]).toEqual([[], [['c6'], ['c7'], ['c8']]]);
});

it('takes them for counts under a header that says so', () =>
	expectRead('Name,Quantity | Reed Archer,2 | Bog Witch,4', ['2 Reed Archer', '4 Bog Witch']));

it.each(['Reed Archr (2)', 'Reed Archr: 2'])('takes %j amid the cards for no heading', (text) =>
	expect(asked(read(`2 Ebb | ${text} | 3 Bog Witch`))).toEqual([['c6']]),
);

describe('a second card on a line', () => {
	it.each([
		['1 Orin (Bog Witch)', [[1, 'c7']]],
		['1 Orin (with 2 Bog Witch)', [[2, 'c7']]],
		['1 Orin [Mira, Fen Warden]', [[1, 'c10']]],
		[
			'1 Orin [Bog Witch, Ebb]',
			[
				[1, 'c7'],
				[1, 'c0'],
			],
		],
		['Orin\tBog Witch', [[1, 'c7']]],
	])('is offered in %j, and the list is whole without it', (text, offers) => {
		const list = read(text);
		const offered = list.unknown.map(({ quantity, suggestions }) => [quantity, suggestions[0].id]);
		expect([brief(list), offered, isWhole(list)]).toEqual([['1 Orin'], offers, true]);
	});

	it('is offered once, and not where it is the first card’s own value', () => {
		expect(asked(read('2x Ebb (Orin) | 1x Bog Witch (Orin)'))).toEqual([['c9']]);
		const cards = makeCards({ name: 'Ebb', color: 'Orin' }, 'Orin');
		expect(readList('2x Ebb (Orin)', cards, SETTINGS).unknown).toEqual([]);
	});
});

describe('the text above and below the cards', () => {
	it.each([
		['Fen Rush | 2 Ebb', ['2 Ebb']],
		['Class: Spell | Hero: Orin', ['1 Orin']],
		['Mira |  | Mira, Fen Warden |  | 2 Ebb', ['1 Mira, Fen Warden', '2 Ebb']],
		['Fen Rush | Orin | 2 Ebb', ['1 Orin', '2 Ebb']],
		['Fen Rush | Sam |  | 2 Orin |  | Sideboard (1 card) | 1 Ebb', ['2 Orin', '1 Ebb']],
		['Fen Rush | Sam |  | Units (2) | 2 Orin |  | Extra deck (1) | 1 Ebb', ['2 Orin', '1 Ebb']],
	])('skips only the text in %j', (text, entries) => expectRead(text, entries));

	it('asks about a title that names a card, and skips the details', () => {
		const list = read('Bog Witch | Sometown | 14 players | Deck (2 cards) | 2x Ebb');
		expect([brief(list), asked(list), isWhole(list)]).toEqual([['2 Ebb'], [['c7']], true]);
		expect(list.skipped.map(({ line }) => line)).toEqual([2, 3, 4]);
	});

	it('takes no card from an event’s name or report', () => {
		const list = read(
			'Ebb 2024 | 9 Mill Lane | Sometown | 3R+F | Notes: | I should cut an Ebb. | 1x Bog Witch -- weak |  | Deck (2 cards) | 2x Ebb',
		);
		expect([brief(list), asked(list)]).toEqual([['2 Ebb'], [['c0'], ['c7']]]);
		expect(list.skipped.find(({ line }) => line === 6).question.suggestions).toEqual([
			{ id: 'c0', label: 'Ebb' },
		]);
	});

	it.each([
		['Bog Witch | 2 Ebb', ['1 Bog Witch', '2 Ebb']],
		['2 Ebb |  | Bog Witch', ['2 Ebb', '1 Bog Witch']],
		['Bog Witch | Reed Archer |  | 2 Ebb', ['1 Bog Witch', '1 Reed Archer', '2 Ebb']],
		['My army |  | Units | Bog Witch |  | 2 Ebb', ['1 Bog Witch', '2 Ebb']],
		['Bog Witch |  | Reed Archer |  | 2 Ebb', ['1 Bog Witch', '1 Reed Archer', '2 Ebb']],
		['Orin |  | 2 Ebb', ['1 Orin', '2 Ebb']],
	])('counts the bare names in %j', (text, entries) => expectRead(text, entries));

	it.each([
		'Orim |  | 2 Ebb',
		'Bog Wich | 2 Ebb',
		'2 Dragon |  | 2 Ebb',
		'2 Ebb |  | Dragon',
		'Dragon | Bog Witch | 2 Ebb',
		'Dragon | Wyrm | Bog Witch | Ebb',
		'Captain (Orin) | 2 Ebb',
		'Fen Rush |  | Mira |  | 2 Ebb',
		'Units | Dragon |  | 2 Ebb',
	])('does not take the unknown card in %j for a title or a footer', (text) =>
		expect(isWhole(read(text))).toBe(false),
	);
});

describe('whole exports', () => {
	const LED = ['1 Orin > chief', '2 Ebb', '3 Reed Archer'];
	const SIDED = [...LED, '1 Bog Witch > side'];
	const link = (name) => `[${name}](https://example.com/card/1)`;
	const url = (name) => `[url=https://example.com/card/1]${name}[/url]`;
	const FOOTER =
		'4 favour spent (max 15, available 11) | 5 cards (min 45) | Cards up to The Far Shore | ';

	it.each([
		[
			'Arena',
			SIDED,
			'About | Name Fen Rush |  | Commander | 1 Orin (OAK) 1 |  | Companion | 1 Bog Witch (OAK) 7 |  | Deck | 2 Ebb (FEN) 22 | 3 Reed Archer (FEN) 41 |  | Sideboard | 1 Bog Witch (OAK) 7',
		],
		[
			'MTGO',
			['7 Ebb', '3 Reed Archer', '1 Bog Witch > side'],
			'7 Ebb | 3 Reed Archer |  | 1 Bog Witch',
		],
		['MTGO with a leader', ['9 Ebb', '1 Orin > chief'], '9 Ebb |  | 1 Orin'],
		[
			'MTGO with a leader after the side',
			['9 Ebb', '1 Bog Witch > side', '1 Orin > chief'],
			'9 Ebb |  | SIDEBOARD: | 1 Bog Witch |  | 1 Orin',
		],
		[
			'Moxfield',
			SIDED,
			'1 Orin (OAK) 1 *CMDR* | 2 Ebb (FEN) 22 *F* #Draw | 3 Reed Archer (PLST) FEN-41 |  | SIDEBOARD: | 1 Bog Witch (OAK) 7★',
		],
		[
			'Archidekt',
			[...LED.slice(0, 2), '2 Bog Witch > ideas', LED[2]],
			'Commander | 1x Orin (oak) 1 [Commander{top}] |  | Draw | 2x Ebb (fen) 22 *F* [Draw] ^Have,#37d67a^ |  | Maybeboard | 2x Bog Witch (oak) 7 [Maybeboard{noDeck}{noPrice},Magic] |  | Ramp | 3x Reed Archer (fen) 41 [Ramp]',
		],
		[
			'Deckstats',
			SIDED,
			'//Main | 1 [OAK#1] Orin # !Commander | 2 [FEN] Ebb #!Foil | 3 Reed Archer |  | //Sideboard | SB: 1 [OAK#7] Bog Witch',
		],
		[
			'Pokémon Live',
			['2 Marsh Knight 12', '2 Ebb'],
			'Beasts: 2 | 2 Marsh Knight OAK 12 |  | Trainer: 2 | 2 Ebb FEN 22 |  | Total Cards: 4',
		],
		[
			'NetrunnerDB',
			LED,
			`Fen Rush |  | Orin |  | Spell (2) | 2x Ebb (Fen) ●● |  | Code Gate (3) | 3x Reed Archer (Fen) |  | ${FOOTER} | Deck built on https://example.com.`,
		],
		[
			'its Markdown',
			LED,
			`## Fen Rush |  | ${link('Orin')} _(Oak)_ |  | ###Spell (2) | * 2x ${link('Ebb')} _(Fen)_ ●● |  | ###Code Gate (3) | * 3x ${link('Reed Archer')} _(Fen)_ |  | ${FOOTER} | Deck built on ${link('the site')}.`,
		],
		[
			'its BBCode',
			LED,
			`[b]Fen Rush[/b] |  | ${url('Orin')} (Oak) |  | [b]Spell (2)[/b] | 2x ${url('Ebb')} [i](Fen)[/i] [color=#FF4500]●●[/color] |  | [b]Code Gate (3)[/b] | 3x ${url('Reed Archer')} [i](Fen)[/i] | ${FOOTER} | Deck built on ${url('the site')}.`,
		],
		[
			'ArkhamDB',
			LED,
			'Fen Rush |  | Orin |  | Packs: From First Realm (2) to The Far Shore |  | Spells |  | 2x Ebb [2] (First Realm) |  | Units |  | 3x Reed Archer (The Far Shore)',
		],
		[
			'FaBrary',
			LED,
			'Name: Fen Rush | Hero: Orin | Format: Classic |  | Arena cards | 2x Ebb |  | Deck cards | 3x Reed Archer (fen) |  | Made with care at the library | See the full deck @ https://example.com/decks/1',
		],
		[
			'the VTES archive',
			['2 Marsh Knight 90', '1 The Old Oak'],
			'Spring Open | Sometown, Someland | March 3rd 2020 | 3R+F | 14 players |  | -- 1GW6 + 4vp in final |  | Crypt (2 cards, min=4, max=25, avg=3.75) | ------ | 2x Marsh Knight  3  aus DOM  2 votes  FEN:90  -- not 286 |  | Library (1 cards) | Master (1; 1 trifle) | 1x Old Oak, The',
		],
	])('reads %s', (_, entries, text) => expectRead(text, entries, SECTIONED));
});

describe('names', () => {
	const fields = [
		...SETTINGS.fields,
		{ key: 'aka', label: 'Aka', type: 'text' },
		{ key: 'adv', label: 'Adv', type: 'choice' },
	];
	const settings = { ...SETTINGS, fields, otherNamesField: 'aka', unlisted: 'type=Token' };
	const cards = makeCards(
		...['Vortex™ Loves You', 'Gate, The', 'An Old Pact', 'Claw — Left', 'Acme(TM) Rocket'],
		{ name: 'Pikeman', aka: 'Spearman; The Pike, Gate' },
		{ name: 'Keep, North', aka: 'Fort, North' },
		...[
			{ name: 'Wolf', type: 'Token' },
			{ name: 'Wolf', type: 'Unit' },
		],
		...[
			{ name: 'Sage', adv: 'Advanced', gold: 6 },
			{ name: 'Sage', gold: 6 },
		],
	);
	const ids = (text, game = settings) => readList(text, cards, game).entries.map(({ id }) => id);

	it.each([
		...[
			['Vortex(TM) Loves You', 0],
			['Vortex Loves You', 0],
			['The Gate', 1],
			['Old Pact, An', 2],
		],
		...[
			['Claw -- Left', 3],
			['Acme™ Rocket', 4],
			['Spearman', 5],
			['Pike, The', 5],
			['Fort, North', 6],
		],
		...[
			['Wolf', 8],
			['Wolf (Token)', 7],
			['Sage (ADV)  6', 9],
			['Sage (Advanced)', 9],
			['Sage  6', 10],
		],
	])('finds %s', (name, place) => expect(ids(`2x ${name}`)).toEqual([`c${place}`]));

	it('asks where a number fits both a card’s value and another version’s name', () => {
		const levels = makeCards({ name: 'Scout', gold: 1, color: 'Red' }, 'Scout (Level 1)');
		expect(asked(readList('2x Scout [1] (Core)', levels, SETTINGS))).toEqual([['c0', 'c1']]);
		expect(readList('2x Scout (Red)', levels, SETTINGS).entries).toMatchObject([{ id: 'c0' }]);
	});

	it.each([
		['- "Hold the line!"', 'c0'],
		['* 1x “Pell” Dunn (Core)', 'c1'],
		['Guild: New Dawn (Core)', 'c2'],
		['Guild: New Dawn,1', 'c2'],
	])('takes the punctuation in %j for part of the name', (text, id) => {
		const marked = makeCards('"Hold the line!"', '“Pell” Dunn', {
			name: 'Guild: New Dawn',
			color: 'Guild',
		});
		expect(readList(text, marked, SETTINGS)).toMatchObject({ entries: [{ id }], unknown: [] });
	});

	it('takes other names only from the marked field, and only whole', () => {
		expect(ids('2 Spearman', { ...settings, otherNamesField: null })).toEqual([]);
		expect(ids('2 North')).toEqual([]);
	});

	it('does not let a flag that is not about versions choose', () => {
		const flagged = makeCards({ name: 'Sage', adv: 'Banned' }, 'Sage', {
			name: 'Ogre',
			adv: 'Banned',
		});
		expect(asked(readList('2 Sage', flagged, settings))).toEqual([['c0', 'c1']]);
	});

	it('tells a value that two fields hold from one that one does', () => {
		const twins = makeCards(
			{ name: 'Sage', gold: 6, color: '2' },
			{ name: 'Sage', gold: 6, color: '6' },
		);
		expect(readList('1x Sage  6  Clan:6', twins, settings).entries).toMatchObject([{ id: 'c1' }]);
	});

	it.each(['1 Knight (FEN) 3', '1 Knight FEN 3', '1 [FEN#3] Knight'])(
		'takes the number in %j for a collector’s, not a cost',
		(text) => {
			const knights = makeCards(
				...[2, 3, 4].map((number) => ({ name: 'Knight', set: 'FEN', number, gold: 3 })),
			);
			expect(readList(text, knights, PLAIN).entries).toMatchObject([{ id: 'c1' }]);
		},
	);

	it('does not ask which printing of one card, but takes the one described', () => {
		const game = { ...PLAIN, sameCard: ['name'] };
		expectRead(
			'2 Marsh Knight | 1 Marsh Knight (OAK)',
			['2 Marsh Knight 90', '1 Marsh Knight 12'],
			game,
		);
		expect(asked(read('2 Marsh Knight', { ...PLAIN, sameCard: ['name', 'set'] }))).toHaveLength(1);
	});

	it('looks at each of many namesakes a fixed number of times, and offers a few', () => {
		const looksFor = (size) => {
			let looks = 0;
			const many = Array.from({ length: size }, (_, number) => ({
				name: 'Knight',
				set: 'FEN',
				number,
			}));
			const watched = makeCards(...many).map(
				(card) => new Proxy(card, { get: (target, key) => (looks++, target[key]) }),
			);
			const text = many.map(({ number }) => `1 Knight (FEN) ${number}\n1 Knight (FEN)`).join('\n');
			const { entries, unknown } = readList(text, watched, PLAIN);
			expect([entries.length, unknown.length, unknown[0].suggestions.length]).toEqual([
				size,
				size,
				20,
			]);
			return looks;
		};
		expect(looksFor(400) / looksFor(40)).toBeLessThan(11);
	});
});
