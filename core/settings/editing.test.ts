import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { PRESETS } from '../../presets/index.ts';
import { convertCards } from './convert.ts';
import {
	applyPreset,
	conversionsOf,
	describeChanges,
	describeLosses,
	fieldsProblems,
	followFields,
	rulesProblems,
	withLabel,
	withoutField,
	withoutFormat,
	withType,
} from './index.ts';

const ALLURE = PRESETS['legacys-allure'];
const FLEETS = JSON.parse(
	readFileSync(new URL('../../tests/fixtures/preset-v1.json', import.meta.url), 'utf8'),
);
const field = (settings, key) => settings.fields.find((one) => one.key === key);
const edited = (settings, key, edit) => ({
	...settings,
	fields: settings.fields.map((one) => (one.key === key ? edit(one) : one)),
});
const retyped = (settings, key, type) => edited(settings, key, (one) => withType(one, type, one));
const types = ({ rules }) => rules.map(({ type }) => type).join(' ');

describe('references', () => {
	it('go with a removed field', () => {
		expect(withoutField(FLEETS, 'points').costField).toBeNull();
		expect(types(withoutField(FLEETS, 'points'))).toBe('exactly atLeast copies match');
		expect(withoutField(FLEETS, 'class').leader).toBeUndefined();
		expect(types(withoutField(FLEETS, 'class'))).toBe('atMost atLeast copies sum');
		expect(withoutField(FLEETS, 'code').idField).toBeNull();
		expect(withoutField(FLEETS, 'art').imageField).toBeNull();
		expect(withoutField(FLEETS, 'navy').imagePattern).toBe('');
		expect(withoutField(FLEETS, 'name')).toEqual(FLEETS);
	});

	it('follow a change of type', () => {
		const settings = followFields(FLEETS, retyped(FLEETS, 'points', 'choice'));
		expect(settings.costField).toBeNull();
		expect(types(settings)).toBe('exactly atMost atLeast copies match');
		expect(settings.rules[1].where).toEqual([{ field: 'points', values: ['0', null] }]);
	});

	it('go with a removed format', () => {
		expect(withoutFormat(FLEETS, 'armada').formats).toEqual([
			{ key: 'patrol', label: 'Patrol', budget: 200, draftedFrom: null },
		]);
		const { rules } = withoutFormat(FLEETS, 'patrol');
		expect(rules[2]).toEqual({ type: 'atLeast', amount: 3, where: [], off: true });
	});
});

it('keeps only the published label as an alias, however the new one was typed', () => {
	const mana = field(ALLURE, 'mana');
	const type = (...labels) => labels.reduce((now, label) => withLabel(now, label, mana), mana);
	expect(type('Man', 'Ma', '', 'Magic').aliases).toEqual(['Mana']);
	expect(type('Man', 'Mana')).toEqual(mana);
});

it('converts cards, and says what is lost', () => {
	const cards = [
		{ id: 'a', name: 'A', text: '007', mana: 2, _edited: ['mana'], _aliases: ['Old'] },
		{ id: 'b', name: 'B', text: 'N/A', mana: 0, _image: ['7', '/b.png'] },
		{ id: 'c', name: 'C', text: 'Fly', mana: null },
	];
	const next = withoutField(retyped(ALLURE, 'text', 'number'), 'mana');
	const converted = convertCards(cards, ALLURE, next);
	expect(converted).toMatchObject([
		{ text: 7, _edited: null, _aliases: ['Old'] },
		{ text: null, _image: ['7', '/b.png'] },
		{ text: 'Fly' },
	]);
	expect(converted[0]).not.toHaveProperty('mana');
	expect(describeLosses(cards, conversionsOf(ALLURE, next), ALLURE)).toEqual([
		'Text: 1 value becomes empty: “N/A”.',
		'Text: 1 value is rewritten: “007” becomes “7”.',
		'Text: 1 value is not a number: “Fly”. It stays as typed and counts as nothing.',
		'Mana is removed, with its values on 2 cards.',
	]);
});

describe('problems', () => {
	it.each([
		[{ label: '' }, 'label', /Give the field a label/],
		[{ label: 'POWER' }, 'label', /Another field is called “Power”/],
		[{ label: 'Cost' }, 'label', /headed “Cost” already fills the field Gold/],
		[{ aliases: ['Card'] }, 'aliases', /headed “Card” already fills the field Name/],
		[{ range: [6, 1] }, 'range', /backwards/],
		[{ range: [1, NaN] }, 'range', /whole number/],
	])('are found in %j', (parts, part, message) => {
		const settings = edited(ALLURE, 'mana', (one) => ({ ...one, ...parts }));
		expect(fieldsProblems(settings, ALLURE)).toMatchObject([
			{ at: `fields.mana.${part}`, message: expect.stringMatching(message) },
		]);
	});

	it('are not made of twin columns that a sheet brought', () => {
		const live = edited(ALLURE, 'mana', (one) => ({ ...one, label: 'Power' }));
		const settings = edited(live, 'mana', (one) => withLabel(one, 'Second power', one));
		expect(fieldsProblems(structuredClone(live), live)).toEqual([]);
		expect(fieldsProblems(settings, live)).toEqual([]);
	});

	it('are found in a ring of drafts, and in a match with no leader', () => {
		const formats = [{ ...FLEETS.formats[0], draftedFrom: 'patrol' }, FLEETS.formats[1]];
		expect(rulesProblems({ ...FLEETS, formats, leader: [] }).map(({ at }) => at)).toEqual([
			'formats.armada.draftedFrom',
			'formats.patrol.draftedFrom',
			'rules.5',
		]);
	});
});

describe('applyPreset', () => {
	it('matches by key, then by label or alias, and keeps the rest', () => {
		const settings = applyPreset({ ...ALLURE, withdrawn: ['spy'] }, FLEETS);
		expect(settings.fields.map(({ key }) => key).join(' ')).toBe(
			'name code gold type faction icons text art power range movement health mana owner slots',
		);
		expect(field(settings, 'gold').aliases).toEqual(['Gold', 'Cost', 'Gold cost']);
		expect(settings).toMatchObject({
			title: ALLURE.title,
			withdrawn: ['spy'],
			costField: 'gold',
			imagePattern: '/ships/{faction}/{name}.png',
			leader: [{ field: 'type' }],
		});
		expect(settings.rules[5]).toMatchObject({ field: 'faction', leaderField: 'faction' });
		expect(rulesProblems(settings)).toEqual([]);
	});

	it('changes nothing when the preset is the database’s own', () => {
		expect(applyPreset(FLEETS, FLEETS)).toEqual(FLEETS);
		expect(describeChanges(ALLURE, applyPreset(ALLURE, ALLURE))).toEqual([]);
	});

	it('does not take two columns for one because they stood in one place', () => {
		const game = (label) => ({
			...ALLURE,
			fields: [ALLURE.fields[0], { key: 'column_2', label, type: 'text' }],
		});
		expect(applyPreset(game('色'), game('力')).fields.slice(1)).toMatchObject([
			{ key: 'column_2_2', label: '力' },
			{ key: 'column_2', label: '色' },
		]);
	});

	it('leaves the demo its mark and its art', () => {
		const demo = { ...ALLURE, demo: true, imagePattern: '/demo/{name}.svg' };
		expect(applyPreset(demo, FLEETS)).toMatchObject({
			demo: true,
			imagePattern: demo.imagePattern,
		});
	});
});
