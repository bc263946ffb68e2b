import { expect, it } from 'vitest';
import { patternByName, patternProblem, withPlaces } from './image-address.ts';

const FIELDS = [
	{ key: 'name', label: 'Title', type: 'text' },
	{ key: 'set_code', label: 'Edition', type: 'choice' },
];

it.each([
	['/images/<card-name>.jpg', '/images/{name}.jpg'],
	['/<Edition>/%3Ccard%20name%3E.png', '/{set_code}/{name}.png'],
	['/{Card Name}-<id>', '/{name}-{id}'],
	['/{Name}/<rarity>', '/{Name}/<rarity>'],
])('writes %s as %s', (typed, pattern) => expect(withPlaces(typed, FIELDS)).toBe(pattern));

it('names a place in angle brackets that is no field', () => {
	expect(patternProblem('/<rarity>.jpg', FIELDS)).toMatch(/^<rarity> .* not a field/);
	expect(patternProblem('/<card-name>.jpg', FIELDS)).toBeUndefined();
});

it.each([
	['/images/', '/images/{name}.jpg'],
	['https://art.test', 'https://art.test/{name}.jpg'],
	['/art/Grunt.PNG?w=300', '/art/{name}.PNG?w=300'],
	['/get?card=', '/get?card={name}'],
	['/art/{id}.jpg', undefined],
	['', undefined],
])('takes %j to mean %s', (pattern, meant) => expect(patternByName(pattern)).toBe(meant));
