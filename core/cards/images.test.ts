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
