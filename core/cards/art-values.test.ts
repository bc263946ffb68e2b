import { expect, it } from 'vitest';
import { convertCards } from '../settings/convert.ts';
import { card, SETTINGS } from '../testing/cards.ts';
import { changedSinceArt, noteValues } from './art-values.ts';

const TEXT = 'Has +1 power while another Grunt is next to its target.';
const PLAIN = card('Grunt', { gold: 10, power: 0, mana: null, text: TEXT });
const GRUNT = { ...PLAIN, _image: ['7', '/g.png'], _printed: noteValues(PLAIN, SETTINGS) };
const changes = (one, settings = SETTINGS) => Object.fromEntries(changedSinceArt(one, settings));

it.each([
	[{}, {}],
	[{ gold: 9 }, { gold: '10' }],
	[
		{ power: null, mana: 0 },
		{ power: '0', mana: '' },
	],
	[{ name: 'Brute' }, { name: 'Grunt' }],
	[{ text: TEXT.replace('1', '2') }, { text: null }],
	[{ text: TEXT.replace(' ', '\r\n') }, {}],
	[{ gold: 9, _printed: null }, {}],
	[{ gold: 9, _image: null }, {}],
	[{ gold: 9, _printed: ['2', 'gold=10'] }, {}],
])('after %j, the art shows %j', (patch, expected) =>
	expect(changes({ ...GRUNT, ...patch })).toEqual(expected),
);

it('says nothing of a field that came later, or was removed and added again', () => {
	const without = { ...SETTINGS, fields: SETTINGS.fields.filter(({ key }) => key !== 'power') };
	const [converted] = convertCards([{ ...GRUNT, gold: 9 }], SETTINGS, without);
	expect(changes({ ...converted, power: 5 })).toEqual({ gold: '10' });
});

it('stays small for a wide sheet with long texts, and keeps the cost', () => {
	const fields = Array.from({ length: 60 }, (_, n) => ({ key: `f${n}`, type: 'text' }));
	const wide = { ...PLAIN, ...Object.fromEntries(fields.map(({ key }) => [key, TEXT])) };
	const note = noteValues(wide, { ...SETTINGS, fields: [...fields, ...SETTINGS.fields] });
	expect(note).toContain('gold=10');
	expect(JSON.stringify(note).length).toBeLessThan(250);
});
