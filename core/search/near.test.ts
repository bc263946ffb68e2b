import { expect, it } from 'vitest';
import { makeCards } from '../lists/testing/cards.ts';
import { finish } from '../shared/steps.ts';
import { nearNames, nearNamesInSteps } from './near.ts';

const NAMES = [
	...['Grunt', 'Archer', 'Knight', 'Pikeman', 'Scout', 'Élan Rider', 'Kaar’thul', 'Frost Giant'],
	...['Chain Lightning 3', 'Chain Lightning 1', 'Chain Lightning 2', 'Snatch', 'snatch'],
	...['Archery Captain of the Northern March', '火焰弓箭手'],
];
const search = nearNames(makeCards(...NAMES, { name: 'Ogre', text: 'Dragon slayer' }));
const near = (query, most?) => search(query, most).map(({ name }) => name);

it.each([
	['Grnut', 'Grunt'],
	['grunts', 'Grunt'],
	['Archr', 'Archer'],
	['Knihgt', 'Knight'],
	['night', 'Knight'],
	['Pikemen', 'Pikeman'],
	['elan ridr', 'Élan Rider'],
	['kaarthul', 'Kaar’thul'],
	['Giant Frost', 'Frost Giant'],
	['Elite Archer', 'Archer'],
	['chain lightening 2', 'Chain Lightning 2'],
	['火焰弓手', '火焰弓箭手'],
])('finds %s nearest to %s', (query, name) => {
	expect(near(query)[0]).toBe(name);
});

it.each([
	'',
	' ',
	'a',
	'zzzz',
	'Dragon',
	'Wizard',
	'12345',
	'My summer list',
	'archer '.repeat(2) + 'quick brown fox jumps over the lazy dog',
])('suggests nothing for "%s"', (query) => expect(near(query)).toEqual([]));

it('gives one card a name, equally near ones in order, and no more than asked', () => {
	expect(near('snach')).toEqual(['Snatch']);
	expect(near('chain lightnin', 2)).toEqual(['Chain Lightning 1', 'Chain Lightning 2']);
});

it('finds a name among 30,000 that resemble it', () => {
	const many = Array.from({ length: 30000 }, (_, id) => ({
		id: `${id}`,
		name: `Frost Guard ${id}`,
	}));
	const found = nearNames([...many, { id: 'giant', name: 'Frost Giant' }])('frost gaint');
	expect(found[0].id).toBe('giant');
});

it('pauses while it reads many names, and misses none', () => {
	const cards = Array.from({ length: 2500 }, (_, id) => ({ id: `${id}`, name: `Guard ${id}` }));
	const steps = nearNamesInSteps(cards);
	expect([steps.next().done, steps.next().done]).toEqual([false, false]);
	const find = finish(steps);
	for (const id of ['999', '1000', '2499']) expect(find(`guardd ${id}`)[0].id).toBe(id);
});

it('does not take a faint likeness to part of a long name for a near spelling', () => {
	expect(nearNames(makeCards('Olympia, Prized Fighter'))('pizza')).toEqual([]);
});

it('leaves the cards alone until the first query', () => {
	let reads = 0;
	const card = {
		id: 'a',
		get name() {
			reads++;
			return 'Grunt';
		},
	};
	const find = nearNames([card]);
	expect(reads).toBe(0);
	expect(find('grunts')[0]).toBe(card);
});
