import { describe, expect, it } from 'vitest';
import { card, SETTINGS } from '../../testing/cards.ts';
import { matchFiles } from './match.ts';

/** For each path, its cards' ids or why it has none. */
function outcome(paths, cards, settings = {}) {
	const { matches, misses } = matchFiles(paths, cards, { ...SETTINGS, ...settings });
	return Object.fromEntries([
		...matches.map(({ path, cards: found }) => [path, found.map(({ id }) => id).join('+')]),
		...misses.map(({ path, reason }) => [path, reason]),
	]);
}

const CARDS = [
	card('Ogre’s Club', { id: 'club' }),
	card('Mr. Big', { id: 'big' }),
	card('Épée / Dague', { id: 'epee' }),
	card('火球', { id: 'c1' }),
	card('???', { id: 'c2' }),
	card('Bolt 12', { id: 'bolt' }),
	card('Warlord', { id: 'LA-007', _aliases: ['War Chief'] }),
	card('Snatch', { id: 'snatch', faction: 'Red', type: 'Attack', gold: 1 }),
	card('Snatch', { id: 'snatch-x9', faction: 'Blue', type: 'Instant', gold: 2 }),
	card('10,000 Years', { id: 'years' }),
	card('Fire Ball', { id: 'f1' }),
	card('Fire-Ball', { id: 'f2' }),
];

it.each([
	["art/Ogre's Club.png", 'club'],
	['Ogres-Club.PNG', 'club'],
	['ogre_s_club.jpeg', 'club'],
	['OgresClub.webp', 'club'],
	['Mr.Big_.png', 'big'],
	['E\u0301pe\u0301e _ Dague.jpg', 'epee'],
	['火球.png', 'c1'],
	['???.png', 'c2'],
	['___.png', 'no-card'],
	['.png', 'no-card'],
	['bolt12.png', 'bolt'],
	['Bolt 1-2.png', 'no-card'],
	['war_chief.png', 'LA-007'],
	['la007.png', 'LA-007'],
	['Snatch (Red).png', 'snatch'],
	['snatch_blue.png', 'snatch-x9'],
	['snatch-instant.png', 'snatch-x9'],
	['snatch-x9.png', 'snatch-x9'],
	['snatch.png', 'ambiguous'],
	['Snatch (1).png', 'no-card'],
	['fire ball.png', 'f1'],
	['fire-ball.png', 'f2'],
	['fire_ball.png', 'f1'],
	['fireball.png', 'ambiguous'],
	['10000 years.png', 'years'],
	['Warlord.psd', 'not-an-image'],
	['art/._Warlord.png', undefined],
	['art/Thumbs.db', undefined],
])('%s is %s', (path, expected) => expect(outcome([path], CARDS)[path]).toBe(expected));

it('gives a card the file that names it best, and lists the other', () => {
	expect(outcome(['a/war chief.png', 'b/Warlord+.png', 'c/Warlord.png'], CARDS)).toEqual({
		'a/war chief.png': 'taken',
		'b/Warlord+.png': 'taken',
		'c/Warlord.png': 'LA-007',
	});
});

it('follows the image column, which may give several cards one file', () => {
	const cards = [
		card('A', { text: 'one/001.png' }),
		card('B', { text: 'two\\001.png' }),
		card('C', { text: 'https://cdn.test/x/the%20back.png?sig=1' }),
		card('D', { text: 'token' }),
		card('E', { text: 'token' }),
	];
	const paths = ['art/one/001.jpg', 'art/two/001.png', '001.png', 'the back.png', 'art/token.png'];
	const found = outcome(paths, cards, { imageField: 'text' });
	expect(paths.map((path) => found[path])).toEqual(['a', 'b', 'ambiguous', 'c', 'd+e']);
});

it('follows a folder that is laid out like the pattern', () => {
	const cards = [card('A', { faction: 'Gath', gold: 1 }), card('B', { faction: 'Elf', gold: 1 })];
	const imagePattern = '/sets/{faction}/{gold}.jpg';
	expect(outcome(['x/Elf/1.jpg', '1.jpg'], cards, { imagePattern })).toEqual({
		'x/Elf/1.jpg': 'b',
		'1.jpg': 'ambiguous',
	});
});

describe('backs', () => {
	const cards = ['Grunt', 'Fight', 'Fight Back', 'Fall', 'Back Stab', 'Stab', 'Plan', 'Plan B'].map(
		(name, place) => card(name, { id: `0${place}` }),
	);
	const sides = (paths, some = cards, settings = {}) =>
		matchFiles(paths, some, { ...SETTINGS, ...settings }).matches.map(
			({ cards: [{ name }], back }) => (back ? `${name}: back` : name),
		);

	it.each([
		...['Grunt back', 'grunt_back', 'Grunt - Back', 'Grunt (back)', 'Grunt[Back]', 'GruntBack'],
		...['Grunt.back', 'back_Grunt', 'Grunt-b', '00b', 'Grunt reverse', 'Grunt back side'],
		...['art/Backs/Grunt', 'card backs/Grunt back', 'Backs/Core/Grunt', 'Back images/Grunt'],
		...['Grunt back ', 'Grunt–back', 'Grunt — Back', 'Grunt\u00a0back', 'BACKS\\GRUNT'],
	])('reads %s as a back', (stem) => expect(sides([`${stem}.png`])).toEqual(['Grunt: back']));

	it.each([
		['Fight Back', 'Fight Back'],
		['fight_back', 'Fight Back'],
		['FightBack', 'Fight Back'],
		['Fight Back back', 'Fight Back: back'],
		['backs/Fight Back', 'Fight Back: back'],
		['Fight (back)', 'Fight: back'],
		['back-stab', 'Back Stab'],
		['plan_b', 'Plan B'],
		['Grunt front', 'Grunt'],
		['Fallback', undefined],
		['back', undefined],
	])('reads %s as %s', (stem, side) => expect(sides([`${stem}.png`])[0]).toBe(side));

	it('gives a card one file for each side', () => {
		const paths = ['Grunt back.jpg', 'Grunt back.png', 'Grunt.png'];
		expect(sides(paths)).toEqual(['Grunt: back', 'Grunt']);
	});

	it('takes a front from a folder that may hold backs only if there is no other', () => {
		const paths = ['Unit backs/Grunt.png', 'Unit fronts/Grunt.png', 'Strike Back/Fall.png'];
		expect(outcome(paths, cards)).toEqual({
			'Unit backs/Grunt.png': 'taken',
			'Unit fronts/Grunt.png': '00',
			'Strike Back/Fall.png': '03',
		});
		expect(sides(paths)).toEqual(['Fall', 'Grunt']);
	});

	it('follows the backs’ column and address', () => {
		const some = [card('A', { text: 'x9.png' }), card('C')];
		const settings = { backField: 'text', backPattern: '/other/{name}.jpg' };
		const paths = ['C.png', 'other/C.png', 'x9.png'];
		expect(sides(paths, some, settings)).toEqual(['C', 'C: back', 'A: back']);
	});
});
