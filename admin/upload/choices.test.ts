import { expect, it } from 'vitest';
import { SETTINGS } from '../../core/testing/cards.ts';
import {
	choiceFor,
	fitRecipe,
	freshKey,
	nameIndexOf,
	NO_CHOICES,
	withColumn,
	withoutKeys,
} from './choices.ts';

const SHEET = { header: ['Title', 'Cost', 'Notes', 'cost'] };
const choose = (...changes) =>
	changes.reduce((recipe, change) => withColumn(recipe, SHEET, ...change), NO_CHOICES);
const each = (recipe, property) =>
	SHEET.header.map((_, index) => choiceFor(recipe, SHEET, index)?.[property]);

it('tells apart two columns with one heading', () => {
	const recipe = choose([3, { leaveOut: true }]);
	expect(each(recipe, 'leaveOut')).toEqual([undefined, undefined, undefined, true]);
});

it('frees a field that another column takes', () => {
	const recipe = choose([1, { key: 'gold' }], [2, { key: 'gold' }]);
	expect(each(recipe, 'key')).toEqual([undefined, undefined, 'gold', undefined]);
});

it('keeps a chosen type until the column goes to another field', () => {
	const typed = [1, { type: 'text' }];
	expect(each(choose(typed, [1, { leaveOut: false }]), 'type')[1]).toBe('text');
	expect(each(choose(typed, [1, { key: 'gold' }]), 'type')[1]).toBeUndefined();
});

it.each([0, 1, 3])('finds column %i again as the names, and no longer leaves it out', (index) => {
	const recipe = choose([index, { leaveOut: true }], [index, { key: 'name' }]);
	expect(nameIndexOf(recipe, SHEET)).toBe(index);
	expect(each(recipe, 'leaveOut')[index]).toBeUndefined();
});

it('finds no names in a column that a later file lacks', () => {
	expect(nameIndexOf(choose([0, { key: 'name' }]), { header: ['Name'] })).toBe(-1);
});

it('keeps a column private under another preset, and forgets its field', () => {
	const recipe = withoutKeys(choose([1, { key: 'gold' }], [2, { leaveOut: true }]));
	expect([each(recipe, 'key')[1], each(recipe, 'leaveOut')[2]]).toEqual([undefined, true]);
});

it('gives a new field a key that no other has', () => {
	expect(['Rarity', 'Power'].map((header) => freshKey(header, SETTINGS))).toEqual([
		'rarity',
		'power_2',
	]);
});

it.each([
	['Name;Gold\nK\x94nig;4\n', 'latin1', { encoding: 'cp850' }, { encoding: 'cp850' }],
	['Name;Gold\nKönig;4\n', 'utf8', { encoding: 'cp850' }, {}],
	['Name,Gold\nImp,4\n', 'utf8', { delimiter: ';' }, undefined],
	['Name,Gold\nImp,4\nOrc,2\n', 'utf8', { headerRow: 2 }, undefined],
])('fits to %j in %s the earlier choice %j', async (text, encoding, sheetOptions, kept) => {
	const recipe = { format: 1, sheet: 'Units', sheetOptions };
	const fitted = await fitRecipe(recipe, [{ name: 'a.csv', bytes: Buffer.from(text, encoding) }], {
		settings: SETTINGS,
	});
	expect(fitted).toEqual({ format: 1, sheetOptions: kept });
});
