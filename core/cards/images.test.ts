import { expect, it } from 'vitest';
import { card, database } from '../testing/cards.ts';
import { imageAddresses } from './images.ts';

const addresses = (name, imagePattern = '/images/{name}.jpg', values = {}) =>
	imageAddresses(card(name, values), database([], { imagePattern }).manifest);

it('encodes the name and adds the revision', () => {
	expect(addresses('Hit/Run #2?')).toEqual(['/images/Hit%2FRun%20%232%3F.jpg?v=r1']);
});

it('tries a curly apostrophe as a plain one too', () => {
	expect(addresses('Kaar’thul')).toEqual([
		'/images/Kaar%E2%80%99thul.jpg?v=r1',
		"/images/Kaar'thul.jpg?v=r1",
	]);
});

it('joins a query that the pattern already has', () => {
	expect(addresses('Grunt', '/art.php?card={Name}')).toEqual(['/art.php?card=Grunt&v=r1']);
});

it('has no address without a pattern, or where the card lacks a value that it needs', () => {
	expect(addresses('Grunt', '')).toEqual([]);
	expect(addresses('Grunt', '/{faction}/{name}.jpg')).toEqual([]);
	expect(addresses('Grunt', '/{constructor}.jpg')).toEqual([]);
	expect(addresses('Grunt', '/{gold}.jpg', { gold: 0 })).toEqual(['/0.jpg?v=r1']);
});

const COLUMN = { imagePattern: '', imageField: 'text', imageFolder: '/art' };
const fromColumn = (text, settings = {}) =>
	imageAddresses(card('Grunt', { text }), database([], { ...COLUMN, ...settings }).manifest);

it('tries the media library, then the column, then the pattern', () => {
	const { manifest } = database([], { ...COLUMN, imagePattern: '/{id}.jpg' });
	const grunt = card('Grunt', { text: 'g.png', _image: ['7', '/up/g.png', '/up/g-320.png'] });
	const rest = ['/up/g.png', '/art/g.png?v=r1', '/grunt.jpg?v=r1'];
	expect(imageAddresses(grunt, manifest)).toEqual(rest);
	expect(imageAddresses(grunt, manifest, 'thumbnail')).toEqual(['/up/g-320.png', ...rest]);
	const small = { ...grunt, _image: ['7', '/up/g.png'] };
	expect(imageAddresses(small, manifest, 'thumbnail')).toEqual(rest);
});

it.each(['https://cdn.test/a%20b.png?sig=x%2By&e=1', 'HTTP://cdn.test/a', '/other/a b.png'])(
	'leaves the column’s address %s intact',
	(address) => expect(fromColumn(address)).toEqual([address]),
);

it('puts a file name or a path after the folder, encoded by segment', () => {
	expect(fromColumn('Set 1/50% #2.png')).toEqual(['/art/Set%201/50%25%20%232.png?v=r1']);
	expect(fromColumn('core\\a%2Fb.png')).toEqual(['/art/core/a%252Fb.png?v=r1']);
	expect(fromColumn('Ward: Fire.jpg')).toEqual(['/art/Ward%3A%20Fire.jpg?v=r1']);
	expect(fromColumn('a.png', { imageFolder: '/get?f=' })).toEqual(['/get?f=a.png&v=r1']);
	expect(fromColumn(0)).toEqual(['/art/0?v=r1']);
	expect(fromColumn('a.png', { imageFolder: '' })).toEqual([]);
	expect(fromColumn(null)).toEqual([]);
});

it.each(['javascript:alert(1)', 'data:image/png;base64,AA', 'ftp://x.test/a.png', 'C:\\a.png'])(
	'never gives the address %s',
	(address) => {
		expect(fromColumn(address)).toEqual([]);
		expect(fromColumn('a.png', { imageFolder: address })).toEqual([]);
		expect(addresses('Grunt', '', { _image: ['7', address] })).toEqual([]);
	},
);

it('tries the former names after the present one, the latest first', () => {
	const _aliases = ['Peon', 'Orc Grunt'];
	expect(addresses('Grunt', '/{name}.jpg', { _aliases })).toEqual([
		'/Grunt.jpg?v=r1',
		'/Orc%20Grunt.jpg?v=r1',
		'/Peon.jpg?v=r1',
	]);
	expect(addresses('Grunt', '/{id}.jpg', { _aliases })).toEqual(['/grunt.jpg?v=r1']);
});

it('reads <card-name> as the name', () => {
	expect(addresses('Grunt', '/images/<card-name>.jpg')).toEqual(['/images/Grunt.jpg?v=r1']);
});
