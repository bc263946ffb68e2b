import { expect, it } from 'vitest';
import { readList } from './read.ts';
import { brief, FEN, PLAIN, SECTIONED } from './testing/fen.ts';

const read = (text, settings = SECTIONED) => readList(text, FEN, settings);
const lackey = (name) => `<card><name id="x">${name}</name><set>OAK</set></card>`;

it.each([
	[
		`<deck version="0.8"><meta><game>Ebb</game></meta><superzone name="Deck">${lackey('Marsh Knight').repeat(2)}</superzone></deck>`,
		['2 Marsh Knight 12'],
	],
	[
		`\ufeff<?xml version="1.0"?>\r\n<deck game="g"><section name="Identity"><card qty="1" id="u">Orin</card></section><section name="Main"><card qty='2' id='u'>\n Bog Witch\n</card></section><notes><![CDATA[2 Ebb]]></notes></deck>`,
		['1 Orin > chief', '2 Bog Witch'],
	],
	[
		'<cockatrice_deck version="1"><deckname>Orin</deckname><zone name="main"><card number="1" name="Marsh Knight" setShortName="FEN" collectorNumber="286"/></zone><zone name="side"><card number="2" name="Ebb &#47;/ Surge"/></zone><zone name="tokens"><card number="1" name="Frog"/></zone></cockatrice_deck>',
		['1 Marsh Knight 286', '2 Ebb // Surge > side'],
	],
	[
		'<Deck><Cards Quantity="4" Sideboard="false" Name="Ebb"/><Cards Quantity="1" Sideboard="true" Name="Ebb"/></Deck>',
		['4 Ebb', '1 Ebb > side'],
	],
])('reads deck file %#', (text, entries) => {
	const list = read(text);
	expect([brief(list), list.unknown]).toEqual([entries, []]);
});

it('puts the side in the army of a game without one', () => {
	const text =
		'<cockatrice_deck><zone name="side"><card number="2" name="Ebb"/></zone></cockatrice_deck>';
	expect(brief(read(text, PLAIN))).toEqual(['2 Ebb']);
});

it('asks once about an unknown card, at its line, and refuses a bad count', () => {
	const cards = [
		lackey('Bog Wich'),
		lackey('Bog Wich'),
		'<card qty="0">Ebb</card>',
		'<card qty="two">Frog</card>',
	];
	expect(
		read(`<deck>\n<superzone name="Sideboard">\n${cards.join('\n')}</superzone></deck>`).unknown,
	).toMatchObject([
		{
			line: 3,
			text: '2 Bog Wich [OAK]',
			quantity: 2,
			section: 'side',
			suggestions: [{ id: 'c7' }],
		},
		{ line: 5, quantity: 0 },
		{ line: 6, suggestions: [] },
	]);
});

it.each([
	['<!DOCTYPE deck [<!ENTITY a "Ebb">]><deck><card>&a;</card></deck>', 'defines entities'],
	['<deck><card>Ebb</card>', 'cut off'],
	['<deck><card>Ebb</deck>', 'damaged'],
	['<?xml version="1.0"?><svg/>', 'no cards'],
	[`<deck>${'<a>'.repeat(20)}`, 'more than 20 levels'],
	[`<deck>${'<card>Ebb</card>'.repeat(5001)}</deck>`, 'more than 5,000 cards'],
	[`<deck>${' '.repeat(2e6)}</deck>`, 'far too long'],
])('refuses file %#, and says why', (text, message) => expect(() => read(text)).toThrow(message));

it('leaves an entity that it does not know as it is', () => {
	const text = '<!DOCTYPE deck SYSTEM "deck.dtd"><deck><card>&witch;</card></deck>';
	expect(read(text).unknown).toMatchObject([{ text: '1 &witch;' }]);
});
