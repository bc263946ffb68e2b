import { expect, it } from 'vitest';
import { card, catalog, SETTINGS } from '../../testing/cards.ts';
import { toEntry } from './army.ts';
import { byType, typeFieldOf } from './by-type.ts';
import { toRoster } from './roster.ts';

const field = (label, type = 'choice', more = {}) => ({ key: label, label, type, ...more });

it.each([
	['the owner’s choice', [field('Type'), field('Clan')], 'Clan', 'Clan'],
	['the plainest name', [field('Damage type'), field('Types', 'list')], undefined, 'Types'],
	['a likely name', [field('Subtypes', 'list'), field('Unit kind')], null, 'Unit kind'],
	['a main field', [field('Set'), field('Art', 'choice', { column: true })], 'gone', 'Art'],
	['nothing', [field('Type', 'text'), field('Set')], undefined, undefined],
])('groups by %s', (_, fields, typeField, label) => {
	expect(typeFieldOf({ ...SETTINGS, fields, typeField })?.label).toBe(label);
});

it('counts a card of several types once, and puts those of none last', () => {
	const held = [
		[card('Fog', { gold: 'X' }), 1],
		[card('Feint', { type: ['Combat', 'Action'], gold: 0.1 }), 3],
		[card('Hunt', { type: ['Action'], gold: 2 }), 2],
		[card('Dodge', { type: ['action', 'combat'], gold: 4 }), 1],
		[card('Haven', { type: ['Master'], gold: 5 }), 1],
	];
	const cards = catalog(held.map(([one]) => one));
	const { lines } = toRoster(
		held.map(([one, copies]) => toEntry(one, copies)),
		cards,
	);
	const groups = byType(lines, { key: 'type', type: 'list', options: ['Master'] }, SETTINGS);
	expect(groups.map(({ types, size, total }) => [`${types}`, size, total])).toEqual([
		['Master', 1, 5],
		['Action', 2, 4],
		['Combat,Action', 4, 4.3],
		['', 1, 0],
	]);
});

it('takes only the listed options for types, where a card has any', () => {
	const held = [
		card('Smash', { type: ['Brute', 'Attack'] }),
		card('Jab', { type: ['Attack', 'Monk'] }),
		card('Idol', { type: ['Monk', 'Relic'] }),
	];
	const { lines } = toRoster(
		held.map((one) => toEntry(one, 1)),
		catalog(held),
	);
	const groups = byType(lines, { key: 'type', type: 'list', options: ['Attack'] }, SETTINGS);
	expect(groups.map(({ types, size }) => [`${types}`, size])).toEqual([
		['Attack', 2],
		['Monk,Relic', 1],
	]);
});
